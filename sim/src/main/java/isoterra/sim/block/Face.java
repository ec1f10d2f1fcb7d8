package isoterra.sim.block;

import java.util.List;

/** The six sides of a cell, in the order +X, −X, +Y, −Y, +Z, −Z. */
public enum Face {
    EAST(1, 0, 0),
    WEST(-1, 0, 0),
    UP(0, 1, 0),
    DOWN(0, -1, 0),
    SOUTH(0, 0, 1),
    NORTH(0, 0, -1);

    public static final List<Face> ALL = List.of(values());

    public final int dx;
    public final int dy;
    public final int dz;

    Face(int dx, int dy, int dz) {
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
    }
}
