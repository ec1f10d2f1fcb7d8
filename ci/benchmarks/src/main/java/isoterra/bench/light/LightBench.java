package isoterra.bench.light;

import com.sun.management.ThreadMXBean;
import isoterra.gen.terrain.Terrain;
import isoterra.gen.terrain.Terrains;
import isoterra.sim.block.Blocks;
import isoterra.sim.block.Cell;
import isoterra.sim.light.ChunkLight;
import isoterra.sim.light.Light;
import isoterra.sim.light.LightEngine;
import isoterra.sim.light.LightListener;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.ChunkMaker;
import isoterra.sim.world.Pos;
import isoterra.sim.world.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Placing and removing a torch in the caves of {@code craft}, beside lighting the nine chunks around it anew. */
public final class LightBench {
    private static final int SITES = 40;
    private static final int TORCH = Cell.of(Blocks.TORCH);

    /** Nine chunks, and a dark spot on a cave's floor in the middle one. */
    private record Site(World world, LightEngine engine, int x, int y, int z) {
        void set(int cell) {
            engine.cellChanged(x, y, z, world.set(x, y, z, cell), cell);
        }
    }

    private LightBench() {}

    public static void main(String[] args) {
        int rounds = Arrays.asList(args).contains("--quick") ? 15 : 61;
        List<Site> sites = findSites();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] torchMicros = new double[rounds];
        double[] relightMicros = new double[rounds];
        double bytesPerTorch = 0;
        // The rounds before 0 warm up.
        for (int round = -10; round < rounds; round++) {
            long start = threads.getCurrentThreadCpuTime();
            for (int repeat = 0; repeat < 5; repeat++) {
                for (Site site : sites) relight(site.world);
            }
            long middle = threads.getCurrentThreadCpuTime();
            long allocated = threads.getCurrentThreadAllocatedBytes();
            for (int repeat = 0; repeat < 50; repeat++) {
                for (Site site : sites) {
                    site.set(TORCH);
                    site.set(Cell.AIR);
                }
            }
            bytesPerTorch = (threads.getCurrentThreadAllocatedBytes() - allocated) / (50.0 * SITES);
            torchMicros[Math.max(0, round)] = (threads.getCurrentThreadCpuTime() - middle) / (50e3 * SITES);
            relightMicros[Math.max(0, round)] = (middle - start) / (5e3 * SITES);
        }
        Arrays.sort(torchMicros);
        Arrays.sort(relightMicros);
        double cells =
                sites.stream().mapToInt(LightBench::cellsLitByTorch).average().orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "%d caves of craft; a torch lights %.0f cells on average; median of %d rounds%n",
                SITES,
                cells,
                rounds);
        System.out.printf(Locale.ROOT, "relight nine chunks (baseline) %8.1f us%n", relightMicros[rounds / 2]);
        System.out.printf(
                Locale.ROOT,
                "place and remove a torch       %8.1f us, %.1f bytes allocated%n",
                torchMicros[rounds / 2],
                bytesPerTorch);
        if (bytesPerTorch >= cells) throw new IllegalStateException("a light update allocates per cell");
        System.out.printf(Locale.ROOT, "light %.1f%n", relightMicros[rounds / 2] / torchMicros[rounds / 2]);
    }

    private static LightEngine relight(World world) {
        LightEngine engine = new LightEngine(world, LightListener.NONE);
        for (Chunk chunk : world.chunks()) engine.add(ChunkLight.of(chunk));
        return engine;
    }

    /** One spot at random from each chunk along a line that has any. */
    private static List<Site> findSites() {
        Terrain terrain = Terrains.named("craft", 0);
        ChunkMaker maker = new ChunkMaker(terrain);
        Random random = new Random(1);
        List<Site> sites = new ArrayList<>();
        for (int chunkX = 0; sites.size() < SITES; chunkX += 3) {
            World world = new World(terrain.height());
            for (int i = 0; i < 9; i++) world.add(maker.make(chunkX + i % 3 - 1, i / 3 - 1));
            LightEngine engine = relight(world);
            List<Long> spots = new ArrayList<>();
            for (int i = 0; i < terrain.cellCount(); i++) {
                int x = chunkX * 16 + (i & 15);
                int y = i >> 8;
                int z = i >> 4 & 15;
                boolean headroom = world.cell(x, y, z) == Cell.AIR && world.cell(x, y + 1, z) == Cell.AIR;
                if (headroom && world.state(x, y - 1, z) == Blocks.STONE && engine.light(x, y, z) == Light.DARK) {
                    spots.add(Pos.of(x, y, z));
                }
            }
            if (spots.isEmpty()) continue;
            long spot = spots.get(random.nextInt(spots.size()));
            sites.add(new Site(world, engine, Pos.x(spot), Pos.y(spot), Pos.z(spot)));
        }
        return sites;
    }

    /** It also checks that both ways of lighting agree, with the torch and without. */
    private static int cellsLitByTorch(Site site) {
        site.set(TORCH);
        boolean same = site.engine.hash() == relight(site.world).hash();
        int lit = 0;
        for (int i = 0; i < 29 * 29 * 29; i++) {
            int light = site.engine.light(site.x + i % 29 - 14, site.y + i / 841 - 14, site.z + i / 29 % 29 - 14);
            if (Light.glow(light) > 0) lit++;
        }
        site.set(Cell.AIR);
        if (!same || site.engine.hash() != relight(site.world).hash()) {
            throw new IllegalStateException("updated light differs from light from scratch");
        }
        return lit;
    }
}
