package isoterra.bench.terrains;

import isoterra.gen.terrain.Terrain;
import isoterra.gen.terrain.Terrains;

/** The ground of the host, mesh and frame benchmarks and of the flight soak. */
public final class BenchTerrain {
    public static final String NAME = System.getenv().getOrDefault("BENCH_TERRAIN", "craft");

    private BenchTerrain() {}

    public static Terrain get() {
        return Terrains.named(NAME, 0);
    }
}
