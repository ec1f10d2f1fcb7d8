package isoterra.sim.world;

import isoterra.sim.util.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A map from chunk positions, with open addressing so that a look-up allocates nothing. It lists in key order. */
public final class ChunkMap<T> {
    private long[] keys;
    private @Nullable Object[] values;
    private int size;

    public ChunkMap() {
        this(4);
    }

    /** Makes room for so many entries. */
    public ChunkMap(int expected) {
        keys = new long[4 * Integer.highestOneBit(Math.max(4, expected))];
        values = new Object[keys.length];
    }

    public int size() {
        return size;
    }

    public @Nullable T get(int chunkX, int chunkZ) {
        return valueAt(slotOf(PackedPos.chunkKey(chunkX, chunkZ)));
    }

    /** Returns the value that it replaces, if any. */
    public @Nullable T put(int chunkX, int chunkZ, T value) {
        if (size * 2 >= keys.length) grow();
        long key = PackedPos.chunkKey(chunkX, chunkZ);
        int slot = slotOf(key);
        T before = valueAt(slot);
        if (before == null) size++;
        keys[slot] = key;
        values[slot] = value;
        return before;
    }

    public T getOrAdd(int chunkX, int chunkZ, Supplier<T> ifAbsent) {
        T value = get(chunkX, chunkZ);
        if (value == null) {
            value = ifAbsent.get();
            put(chunkX, chunkZ, value);
        }
        return value;
    }

    public @Nullable T remove(int chunkX, int chunkZ) {
        int gap = slotOf(PackedPos.chunkKey(chunkX, chunkZ));
        T removed = valueAt(gap);
        if (removed == null) return null;
        // Move back each later entry of the run that the gap would cut off from its home.
        int mask = keys.length - 1;
        for (int slot = (gap + 1) & mask; values[slot] != null; slot = (slot + 1) & mask) {
            if (((slot - home(keys[slot])) & mask) >= ((slot - gap) & mask)) {
                keys[gap] = keys[slot];
                values[gap] = values[slot];
                gap = slot;
            }
        }
        values[gap] = null;
        size--;
        return removed;
    }

    /** A new list of the values, in ascending order of {@link PackedPos#chunkKey}. */
    public List<T> values() {
        long[] sorted = new long[size];
        for (int slot = 0, count = 0; slot < keys.length; slot++) {
            if (values[slot] != null) sorted[count++] = keys[slot];
        }
        Arrays.sort(sorted);
        List<T> list = new ArrayList<>(size);
        for (long key : sorted) list.add(valueAt(slotOf(key)));
        return list;
    }

    @SuppressWarnings("unchecked")
    private @Nullable T valueAt(int slot) {
        return (T) values[slot];
    }

    private int home(long key) {
        return (int) ((key * Hashing.GOLDEN) >>> Long.numberOfLeadingZeros(keys.length - 1L));
    }

    private int slotOf(long key) {
        int slot = home(key);
        while (keys[slot] != key && values[slot] != null) slot = (slot + 1) & (keys.length - 1);
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[oldKeys.length * 2];
        values = new Object[keys.length];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldValues[old] == null) continue;
            int slot = slotOf(oldKeys[old]);
            keys[slot] = oldKeys[old];
            values[slot] = oldValues[old];
        }
    }
}
