package isoterra.cli.gate;

import isoterra.gen.terrain.ChunkGenerator;
import isoterra.gen.terrain.Terrain;
import isoterra.gen.tuned.Kernels;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A terrain as the gate sees it. One that has a seed has 0, which is also the reference's default.
 *
 * @param tunedPaths makes a new generator for each tuned path, by the path's name
 * @param sights a few chunks that show every feature between them
 */
record GatedTerrain(
        Terrain terrain,
        List<Stage> stages,
        Supplier<Map<String, ChunkGenerator>> tunedPaths,
        List<ChunkPosition> sights,
        Ration ration) {
    /** A terrain of small chunks, with a tuned path for each set of kernels. */
    GatedTerrain(
            Terrain terrain, List<Stage> stages, Function<Kernels, ChunkGenerator> tuned, List<ChunkPosition> sights) {
        this(terrain, stages, () -> byKernels(tuned), sights, Ration.SMALL_CHUNKS);
    }

    private static Map<String, ChunkGenerator> byKernels(Function<Kernels, ChunkGenerator> tuned) {
        Map<String, ChunkGenerator> paths = new LinkedHashMap<>();
        for (Kernels kernels : Kernels.available()) paths.put(Stage.tunedPath(kernels), tuned.apply(kernels));
        return paths;
    }

    String name() {
        return terrain.name();
    }

    /** A new generator for each Java path, by the path's name, the plain one first. */
    Map<String, ChunkGenerator> newPaths() {
        Map<String, ChunkGenerator> paths = new LinkedHashMap<>();
        paths.put(Stage.PLAIN, terrain.newPlainGenerator());
        paths.putAll(tunedPaths.get());
        return paths;
    }
}
