package isoterra.cli.gate;

import isoterra.gen.terrain.ChunkGenerator;
import isoterra.gen.terrain.Terrain;
import isoterra.gen.tuned.Kernels;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A terrain as the gate sees it.
 *
 * @param sights a few chunks that show every feature between them; even the slowest engine generates these
 */
record GatedTerrain(
        Terrain terrain, List<Stage> stages, Function<Kernels, ChunkGenerator> tuned, List<ChunkPosition> sights) {
    String name() {
        return terrain.name();
    }

    /** A new generator for each Java path, by the path's name, the plain one first. */
    Map<String, ChunkGenerator> newPaths() {
        Map<String, ChunkGenerator> paths = new LinkedHashMap<>();
        paths.put(Stage.PLAIN, terrain.newPlainGenerator());
        for (Kernels kernels : Kernels.available()) paths.put(Stage.tunedPath(kernels), tuned.apply(kernels));
        return paths;
    }
}
