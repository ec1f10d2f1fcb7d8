package isoterra.client.scene;

import isoterra.client.mesh.FaceIndex;
import isoterra.client.texture.Grain;
import it.unimi.dsi.fastutil.floats.FloatArrayList;

/** A square of blocky clouds that repeats across the sky and drifts along x. */
public final class CloudField {
    /** A vertex is its cell's x and z, its own x, y and z in the cell, and its {@link FaceIndex}. */
    public static final int VERTEX_FLOATS = 6;

    public static final int CELLS = 96;
    private static final int CELL_BLOCKS = 12;
    private static final int THICKNESS = 5;

    public static final int WIDTH = CELLS * CELL_BLOCKS;
    /** The clouds' base, in blocks above the sea. */
    public static final int ALTITUDE = 88;

    public static final double BLOCKS_PER_SECOND = 0.9;

    private CloudField() {}

    /** Four vertices for each quad of a {@link #plan}, anticlockwise from outside: of the tops, or of all the others. */
    public static float[] vertices(byte[] plan, boolean tops) {
        FloatArrayList vertices = new FloatArrayList();
        for (int z = 0; z < CELLS; z++) {
            for (int x = 0; x < CELLS; x++) {
                if (!cloudy(plan, x, z)) continue;
                for (int face = 0; face < FaceIndex.COUNT; face++) {
                    if ((face == FaceIndex.UP) != tops) continue;
                    if (face >> 1 != 1 && cloudy(plan, x + FaceIndex.normal(face, 0), z + FaceIndex.normal(face, 2)))
                        continue;
                    for (int vertex = 0; vertex < 4; vertex++) {
                        vertices.add((float) (x * CELL_BLOCKS));
                        vertices.add((float) (z * CELL_BLOCKS));
                        vertices.add((float) (Cube.corner(face, vertex, 0) * CELL_BLOCKS));
                        vertices.add((float) (Cube.corner(face, vertex, 1) * THICKNESS));
                        vertices.add((float) (Cube.corner(face, vertex, 2) * CELL_BLOCKS));
                        vertices.add((float) face);
                    }
                }
            }
        }
        return vertices.toFloatArray();
    }

    /** The field from above, row by row along z: -1 for a cell of cloud and 0 for clear sky. */
    public static byte[] plan() {
        byte[] plan = new byte[CELLS * CELLS];
        double[] banks = Grain.blobMap(101, CELLS, 12, 16);
        double[] puffs = Grain.blobMap(102, CELLS, 36, 44);
        for (int i = 0; i < plan.length; i++) plan[i] = (byte) (0.6 * banks[i] + 0.4 * puffs[i] > 0.615 ? -1 : 0);
        return plan;
    }

    private static boolean cloudy(byte[] plan, int x, int z) {
        return plan[Math.floorMod(z, CELLS) * CELLS + Math.floorMod(x, CELLS)] != 0;
    }
}
