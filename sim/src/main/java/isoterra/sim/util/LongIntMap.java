package isoterra.sim.util;

import java.util.Arrays;

/** A map that lists its entries in the order in which they came, and keeps its memory when cleared. */
public final class LongIntMap {
    private long[] keys = new long[8];
    private int[] values = new int[8];
    /** Open addressing: one more than an entry's number, or 0 for a free slot. */
    private int[] slots = new int[16];

    private int size;

    public int size() {
        return size;
    }

    public long keyAt(int entry) {
        return keys[entry];
    }

    public int valueAt(int entry) {
        return values[entry];
    }

    public int get(long key, int absent) {
        int held = slots[slotOf(key)];
        return held == 0 ? absent : values[held - 1];
    }

    /** Sets a key's value, and returns whether the key is new. */
    public boolean put(long key, int value) {
        if (size == keys.length) grow();
        int slot = slotOf(key);
        boolean added = slots[slot] == 0;
        if (added) {
            keys[size] = key;
            slots[slot] = ++size;
        }
        values[slots[slot] - 1] = value;
        return added;
    }

    /** Takes time by the count of entries, however large the map once was. */
    public void clear() {
        if (size > slots.length / 32) {
            Arrays.fill(slots, 0);
            size = 0;
        }
        // Newest first, so that the way to each entry's slot is still as it was when the entry came.
        while (size > 0) slots[slotOf(keys[--size])] = 0;
    }

    private int slotOf(long key) {
        int mask = slots.length - 1;
        long mixed = key * Hashing.GOLDEN;
        int slot = (int) (((mixed ^ mixed >>> 32) * Hashing.GOLDEN) >>> 32) & mask;
        while (slots[slot] != 0 && keys[slots[slot] - 1] != key) slot = (slot + 1) & mask;
        return slot;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, size * 2);
        values = Arrays.copyOf(values, size * 2);
        slots = new int[size * 4];
        for (int entry = 0; entry < size; entry++) slots[slotOf(keys[entry])] = entry + 1;
    }
}
