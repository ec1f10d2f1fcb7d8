package isoterra.client.stream;

import isoterra.sim.world.PackedPos;
import org.jspecify.annotations.Nullable;

/** The columns around the eye, in a square that wraps: a look-up is one read, and moving shifts nothing. */
final class ColumnGrid {
    private static final int SIDE = 128;

    static final int SLOTS = SIDE * SIDE;

    private final @Nullable Column[] slots = new Column[SLOTS];

    /**
     * Whether a chunk at an offset from the eye's is within {@code margin} chunks, along each axis, of one that may hold
     * a point nearer than the view distance.
     */
    static boolean inRange(int offsetX, int offsetZ, int viewDistance, int margin) {
        long x = Math.max(0, Math.abs(offsetX) - 1 - margin);
        long z = Math.max(0, Math.abs(offsetZ) - 1 - margin);
        return x * x + z * z < (long) viewDistance * viewDistance;
    }

    @Nullable
    Column get(int chunkX, int chunkZ) {
        Column column = slots[slot(chunkX, chunkZ)];
        return column != null && column.chunkX == chunkX && column.chunkZ == chunkZ ? column : null;
    }

    void add(Column column) {
        assert slots[slot(column.chunkX, column.chunkZ)] == null;
        slots[slot(column.chunkX, column.chunkZ)] = column;
    }

    void remove(Column column) {
        slots[slot(column.chunkX, column.chunkZ)] = null;
    }

    /** Returns the column that a job's result is for, or null if it has been dropped since. */
    @Nullable
    Column get(ColumnKey key) {
        Column column = get(key.chunkX(), key.chunkZ());
        return column != null && column.key.id() == key.id() ? column : null;
    }

    /** Whether a column and its eight neighbours are lit. Beyond the world's limit there is nothing to wait for. */
    boolean isLitAround(Column middle) {
        for (int i = 0; i < 9; i++) {
            int chunkX = middle.chunkX + i % 3 - 1;
            int chunkZ = middle.chunkZ + i / 3 - 1;
            Column column = get(chunkX, chunkZ);
            if (column == null ? PackedPos.isValidChunk(chunkX, chunkZ) : column.light == null) return false;
        }
        return true;
    }

    static int slot(int chunkX, int chunkZ) {
        return (chunkZ & (SIDE - 1)) * SIDE + (chunkX & (SIDE - 1));
    }
}
