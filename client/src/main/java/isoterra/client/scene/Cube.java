package isoterra.client.scene;

/** The corners of the unit cube's faces. */
final class Cube {
    /**
     * For each face, its top left, bottom left, bottom right and top right corner as seen from outside. Each is an octal
     * digit whose bits, from the lowest, are x, y and z.
     */
    private static final int[] CORNERS = {0_2046, 0_7513, 0_4015, 0_2673, 0_3102, 0_6457};

    private Cube() {}

    /** 0 or 1: where along an axis a vertex of a face lies. */
    static int corner(int face, int vertex, int axis) {
        return CORNERS[face] >> (9 - 3 * vertex + axis) & 1;
    }
}
