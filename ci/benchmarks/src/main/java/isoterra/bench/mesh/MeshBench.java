package isoterra.bench.mesh;

import isoterra.client.mesh.BlockLooks;
import isoterra.client.mesh.GreedyMesher;
import isoterra.client.mesh.LitChunk;
import isoterra.client.mesh.Mesher;
import isoterra.client.mesh.Passages;
import isoterra.client.mesh.PlainMesher;
import isoterra.client.mesh.SectionMesh;
import isoterra.client.mesh.Snapshot;
import isoterra.client.mesh.SnapshotTaker;
import isoterra.client.texture.Tiles;
import isoterra.gen.terrain.Terrain;
import isoterra.gen.terrain.Terrains;
import isoterra.sim.light.ChunkLight;
import isoterra.sim.light.LightEngine;
import isoterra.sim.light.LightListener;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.ChunkMaker;
import isoterra.sim.world.World;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToLongFunction;

/**
 * The game's mesher beside the oracle, on the section that holds the ground at each point of a grid over {@code craft}.
 * Both read the same snapshots, and take turns so that a busy machine slows them alike.
 */
public final class MeshBench {
    private static final int SITES_PER_SIDE = 16;
    private static final int SITE_SPACING_CHUNKS = 17;
    private static final int VOXELS = 4096;

    private record Site(List<LitChunk> around, int sectionY, Snapshot snapshot) {}

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final List<Site> sites = new ArrayList<>();
    private final SnapshotTaker taker = new SnapshotTaker();
    private final BlockLooks looks = new BlockLooks(new Tiles());
    private final SectionMesh mesh = new SectionMesh();
    private long lastTotal;

    private MeshBench() {
        Terrain terrain = Terrains.named("craft", 0);
        ChunkMaker maker = new ChunkMaker(terrain);
        for (int i = 0; i < SITES_PER_SIDE * SITES_PER_SIDE; i++) {
            int chunkX = (i % SITES_PER_SIDE - SITES_PER_SIDE / 2) * SITE_SPACING_CHUNKS;
            int chunkZ = (i / SITES_PER_SIDE - SITES_PER_SIDE / 2) * SITE_SPACING_CHUNKS;
            int sectionY = terrain.surfaceHeight(chunkX * 16 + 8, chunkZ * 16 + 8) >> 4;
            Site site = new Site(litAround(maker, terrain.height(), chunkX, chunkZ), sectionY, new Snapshot(looks));
            taker.take(site.around, sectionY, site.snapshot);
            sites.add(site);
        }
    }

    public static void main(String[] args) {
        new MeshBench().run(List.of(args).contains("--quick") ? 60 : 400);
    }

    private void run(int rounds) {
        Passages passages = new Passages();
        Snapshot scratch = new Snapshot(looks);
        List<ToLongFunction<Site>> steps = List.of(
                meshing(new PlainMesher()), meshing(new GreedyMesher()), site -> passages.of(site.snapshot), site -> {
                    taker.take(site.around, site.sectionY, scratch);
                    return 0;
                });
        double[][] nanos = new double[steps.size()][rounds];
        long[] totals = new long[steps.size()];
        for (int round = -40; round < rounds; round++) {
            for (int step = 0; step < steps.size(); step++) {
                nanos[step][Math.max(0, round)] = nanosPerVoxel(steps.get(step));
                totals[step] = lastTotal / sites.size();
            }
        }
        double plain = median(nanos[0]);
        double greedy = median(nanos[1]);
        print("%d surface sections of craft, with light and occlusion; medians of thread CPU time", sites.size());
        print("oracle    %6.2f ns per voxel, %5d quads per section", plain, totals[0]);
        print("mesher    %6.2f ns per voxel, %5d quads per section", greedy, totals[1]);
        print(
                "In neither: taking the snapshot %.2f, finding passages %.2f ns per voxel",
                median(nanos[3]), median(nanos[2]));
        print("mesh %.2f", plain / greedy);
    }

    private ToLongFunction<Site> meshing(Mesher mesher) {
        return site -> {
            mesher.mesh(site.snapshot, mesh);
            return mesh.quadCount();
        };
    }

    private double nanosPerVoxel(ToLongFunction<Site> step) {
        lastTotal = 0;
        long start = threads.getCurrentThreadCpuTime();
        for (Site site : sites) lastTotal += step.applyAsLong(site);
        return (double) (threads.getCurrentThreadCpuTime() - start) / sites.size() / VOXELS;
    }

    private static List<LitChunk> litAround(ChunkMaker maker, int height, int chunkX, int chunkZ) {
        World world = new World(height);
        LightEngine light = new LightEngine(world, LightListener.NONE);
        List<LitChunk> around = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            Chunk chunk = maker.make(chunkX + i % 3 - 1, chunkZ + i / 3 - 1);
            world.add(chunk);
            light.add(ChunkLight.of(chunk));
            around.add(new LitChunk(chunk, Objects.requireNonNull(light.chunk(chunk.chunkX(), chunk.chunkZ()))));
        }
        return around;
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
