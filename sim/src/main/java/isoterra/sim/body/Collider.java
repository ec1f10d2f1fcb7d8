package isoterra.sim.body;

import isoterra.sim.block.Cell;
import isoterra.sim.world.BlockView;

/** A box that is being moved through the grid, one axis at a time. It notes whether it had to read an unloaded cell. */
final class Collider implements BlockView {
    static final int X = 0;
    static final int Y = 1;
    static final int Z = 2;

    private final BlockView view;
    private final double halfWidth;
    private final double[] low;
    private final double[] extent;
    private final int[] first = new int[3];
    private final int[] last = new int[3];
    private boolean metUnloaded;

    Collider(BlockView view, Size size, Body body) {
        this.view = view;
        halfWidth = size.halfWidth();
        low = new double[] {body.x() - halfWidth, body.y(), body.z() - halfWidth};
        extent = new double[] {2 * halfWidth, size.height(), 2 * halfWidth};
    }

    @Override
    public int cell(int x, int y, int z) {
        int cell = view.cell(x, y, z);
        metUnloaded |= cell == Cell.UNLOADED;
        return cell;
    }

    boolean metUnloaded() {
        return metUnloaded;
    }

    /** The centre of the feet, along an axis. */
    double position(int axis) {
        return axis == Y ? low[Y] : low[axis] + halfWidth;
    }

    double low(int axis) {
        return low[axis];
    }

    double high(int axis) {
        return low[axis] + extent[axis];
    }

    /** Moves with no regard for blocks. */
    void shift(int axis, double distance) {
        low[axis] += distance;
    }

    boolean isInSolid() {
        cover();
        return anySolid();
    }

    /** Whether the box stands on a block. */
    boolean isSupported() {
        return reach(Y, -Fixed.STEP) == 0;
    }

    /** How much of a move along an axis is free. It looks at every layer of cells on the way, so it skips no wall. */
    double reach(int axis, double distance) {
        cover();
        if (distance > 0) {
            int end = Fixed.lastCell(high(axis) + distance);
            for (int layer = last[axis] + 1; layer <= end; layer++) {
                if (isSolidLayer(axis, layer)) return layer - high(axis);
            }
        } else {
            int end = Fixed.floor(low[axis] + distance);
            for (int layer = first[axis] - 1; layer >= end; layer--) {
                if (isSolidLayer(axis, layer)) return layer + 1 - low[axis];
            }
        }
        return distance;
    }

    /** Moves until it touches a block, and returns whether one cut the move short. */
    boolean sweep(int axis, double distance) {
        double free = reach(axis, distance);
        shift(axis, free);
        return free != distance;
    }

    private void cover() {
        for (int axis = X; axis <= Z; axis++) {
            first[axis] = Fixed.floor(low[axis]);
            last[axis] = Fixed.lastCell(high(axis));
        }
    }

    private boolean isSolidLayer(int axis, int layer) {
        first[axis] = layer;
        last[axis] = layer;
        return anySolid();
    }

    private boolean anySolid() {
        for (int y = first[Y]; y <= last[Y]; y++) {
            for (int z = first[Z]; z <= last[Z]; z++) {
                for (int x = first[X]; x <= last[X]; x++) {
                    if (Cell.block(cell(x, y, z)).solid()) return true;
                }
            }
        }
        return false;
    }
}
