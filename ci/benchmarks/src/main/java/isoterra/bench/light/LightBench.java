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
import isoterra.sim.world.Section;
import isoterra.sim.world.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;

/**
 * Placing and removing a torch in the caves of {@code craft}, beside lighting the nine chunks around it, torch and all,
 * from their blocks. Sections keep the opacity masks that lighting builds, so it also times a relight that has those.
 */
public final class LightBench {
    private static final int SITES = 200;
    /** Sites take turns in groups this large: both sides then find their chunks in cache, but no torch repeats at once. */
    private static final int GROUP = 10;

    private static final int TORCH_LAPS = 10;
    private static final int TORCH = Cell.of(Blocks.TORCH);

    /** A dark spot on a cave's floor. */
    private record Site(int x, int y, int z) {}

    private final Terrain terrain = Terrains.named("craft", 0);
    private final World world = new World(terrain.height());
    private final LightEngine engine = new LightEngine(world, LightListener.NONE);
    private final List<Site> sites = new ArrayList<>();

    /** Loads islands of nine chunks along a line, and picks one spot at random in each middle chunk that has any. */
    private LightBench() {
        ChunkMaker maker = new ChunkMaker(terrain);
        Random random = new Random(1);
        for (int chunkX = 0; sites.size() < SITES; chunkX += 4) {
            for (int i = 0; i < 9; i++) {
                Chunk chunk = maker.make(chunkX + i % 3 - 1, i / 3 - 1);
                world.add(chunk);
                engine.add(ChunkLight.of(chunk));
            }
            List<Site> spots = new ArrayList<>();
            for (int i = 0; i < terrain.cellCount(); i++) {
                int x = chunkX * 16 + (i & 15);
                int y = i >> 8;
                int z = i >> 4 & 15;
                boolean headroom = world.cell(x, y, z) == Cell.AIR && world.cell(x, y + 1, z) == Cell.AIR;
                if (headroom && world.state(x, y - 1, z) == Blocks.STONE && engine.light(x, y, z) == Light.DARK) {
                    spots.add(new Site(x, y, z));
                }
            }
            if (!spots.isEmpty()) sites.add(spots.get(random.nextInt(spots.size())));
        }
    }

    public static void main(String[] args) {
        new LightBench().run(Arrays.asList(args).contains("--quick") ? 15 : 75);
    }

    private void run(int rounds) {
        double cells = sites.stream().mapToInt(this::cellsLitByTorch).average().orElseThrow();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] relightMicros = new double[rounds];
        double[] maskedMicros = new double[rounds];
        double[] torchMicros = new double[rounds];
        double bytes = 0;
        // The rounds before 0 warm up.
        for (int round = -8; round < rounds; round++) {
            long[] nanos = new long[3];
            bytes = 0;
            for (int first = 0; first < SITES; first += GROUP) {
                List<Site> group = sites.subList(first, first + GROUP);
                List<World> worlds = group.stream().map(this::blocksWithTorch).toList();
                long start = threads.getCurrentThreadCpuTime();
                worlds.forEach(LightBench::relight);
                long again = threads.getCurrentThreadCpuTime();
                worlds.forEach(LightBench::relight);
                long torches = threads.getCurrentThreadCpuTime();
                long allocated = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < TORCH_LAPS * GROUP; i++) {
                    set(group.get(i % GROUP), TORCH);
                    set(group.get(i % GROUP), Cell.AIR);
                }
                bytes += (threads.getCurrentThreadAllocatedBytes() - allocated) / (double) (TORCH_LAPS * SITES);
                nanos[2] += threads.getCurrentThreadCpuTime() - torches;
                nanos[1] += torches - again;
                nanos[0] += again - start;
            }
            relightMicros[Math.max(0, round)] = nanos[0] / (1e3 * SITES);
            maskedMicros[Math.max(0, round)] = nanos[1] / (1e3 * SITES);
            torchMicros[Math.max(0, round)] = nanos[2] / (1e3 * TORCH_LAPS * SITES);
        }
        double torch = median(torchMicros);
        System.out.printf(
                Locale.ROOT,
                "%d caves of craft, in which a torch lights %.0f cells on average; medians of %d rounds%n"
                        + "relight nine chunks (baseline) %7.1f us%n"
                        + "  with opacity masks kept      %7.1f us, %.1f times the torch%n"
                        + "place and remove a torch       %7.1f us, %.1f bytes allocated%n",
                SITES,
                cells,
                rounds,
                median(relightMicros),
                median(maskedMicros),
                median(maskedMicros) / torch,
                torch,
                bytes);
        if (bytes >= cells) throw new IllegalStateException("a light update allocates per cell");
        System.out.printf(Locale.ROOT, "light %.1f%n", median(relightMicros) / torch);
    }

    private void set(Site site, int cell) {
        engine.cellChanged(site.x, site.y, site.z, world.set(site.x, site.y, site.z, cell), cell);
    }

    /** A copy of nine chunks that holds nothing of light's. Its hashes are worked out: that is no part of lighting. */
    private World blocksWithTorch(Site site) {
        World nine = new World(world.height());
        int[] cells = new int[Section.CELLS];
        for (int i = 0; i < 9; i++) {
            Chunk chunk = Objects.requireNonNull(world.chunk((site.x >> 4) + i % 3 - 1, i / 3 - 1));
            Section[] sections = new Section[chunk.sectionCount()];
            for (int sectionY = 0; sectionY < sections.length; sectionY++) {
                chunk.section(sectionY).copyCells(0, cells.length, cells, 0);
                sections[sectionY] = chunk.section(sectionY) == Section.AIR ? Section.AIR : Section.of(cells);
                sections[sectionY].hash();
            }
            nine.add(new Chunk(chunk.chunkX(), chunk.chunkZ(), sections));
        }
        nine.set(site.x, site.y, site.z, TORCH);
        return nine;
    }

    private static LightEngine relight(World nine) {
        LightEngine fresh = new LightEngine(nine, LightListener.NONE);
        for (Chunk chunk : nine.chunks()) fresh.add(ChunkLight.of(chunk));
        return fresh;
    }

    /** It also checks that both ways of lighting agree, and that removing the torch undoes it. */
    private int cellsLitByTorch(Site site) {
        long before = engine.hash();
        LightEngine scratch = relight(blocksWithTorch(site));
        set(site, TORCH);
        int lit = 0;
        for (int i = 0; i < 29 * 29 * 29; i++) {
            int x = site.x + i % 29 - 14;
            int y = site.y + i / (29 * 29) - 14;
            int z = site.z + i / 29 % 29 - 14;
            if (engine.light(x, y, z) != scratch.light(x, y, z)) throw new IllegalStateException("the torch is wrong");
            if (Light.glow(engine.light(x, y, z)) > 0) lit++;
        }
        set(site, Cell.AIR);
        if (engine.hash() != before) throw new IllegalStateException("the torch left light behind");
        return lit;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
