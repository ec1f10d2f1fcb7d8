package isoterra.protocol.entity;

import isoterra.sim.event.DroppedItem;
import isoterra.sim.mob.ArrowView;
import isoterra.sim.mob.MobView;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The entities of one tick, each as its key and the fields of an {@link EntityState}. They lie in one array that is used
 * again in every tick, since a busy host has thousands.
 */
public final class EntityRows {
    static final int STRIDE = 1 + EntityState.MOST_FIELDS;

    long[] values = new long[16 * STRIDE];

    private int count;

    public void clear() {
        count = 0;
    }

    public int count() {
        return count;
    }

    /** Adds a creature, and returns its row. */
    public int add(MobView mob) {
        int at = reserve();
        EntityState.write(mob, values, at);
        return count - 1;
    }

    public int add(ArrowView arrow) {
        int at = reserve();
        EntityState.write(arrow, values, at);
        return count - 1;
    }

    public int add(DroppedItem drop) {
        int at = reserve();
        EntityState.write(drop, values, at);
        return count - 1;
    }

    public int chunkX(int row) {
        return (int) (values[row * STRIDE + 1] >> 12);
    }

    public int chunkZ(int row) {
        return (int) (values[row * STRIDE + 3] >> 12);
    }

    /** Players in one chunk share a list of rows, so most lists are in order already. */
    void sortByKey(IntArrayList rows) {
        for (int i = 1; i < rows.size(); i++) {
            if (key(rows.getInt(i - 1)) < key(rows.getInt(i))) continue;
            rows.unstableSort((one, other) -> Long.compare(key(one), key(other)));
            return;
        }
    }

    private long key(int row) {
        return values[row * STRIDE];
    }

    private int reserve() {
        int at = count++ * STRIDE;
        if (at == values.length) values = Arrays.copyOf(values, 2 * at);
        return at;
    }
}
