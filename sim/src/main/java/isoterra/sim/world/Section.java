package isoterra.sim.world;

import isoterra.sim.block.Cell;
import isoterra.sim.util.Hashing;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * 16³ {@link Cell}s, as a palette and 0, 1, 2, 4, 8 or 16 bits a cell. Only its {@link Chunk} writes to it, and never
 * once it is shared: a section of a {@link Chunk#copy} may be read by any thread for ever.
 */
public final class Section {
    public static final int CELLS = 4096;
    public static final Section AIR = uniform(Cell.AIR);

    private static final long[] WEIGHTS = new long[CELLS];

    static {
        Arrays.setAll(WEIGHTS, index -> Hashing.mix(~index) | 1);
    }

    private static final long TOTAL_WEIGHT = Arrays.stream(WEIGHTS).sum();

    private int[] palette;
    private int paletteSize;
    private long[] words;
    private int bits;
    private boolean shared;
    /** 0 until somebody asks. Volatile, since readers of a shared section may race to fill it in. */
    private volatile long hash;
    /** Likewise, null until somebody asks. */
    private volatile @Nullable OpacityBits opacityBits;

    private Section(int[] palette, int paletteSize, long[] words, int bits) {
        this.palette = palette;
        this.paletteSize = paletteSize;
        this.words = words;
        this.bits = bits;
    }

    /** A section with the same cell everywhere. */
    public static Section uniform(int cell) {
        return new Section(new int[] {cell}, 1, new long[1], 0).share();
    }

    /** A section of the {@link #CELLS} cells in an array, in {@link #index} order. */
    public static Section of(int[] cells) {
        Section section = new Section(new int[] {cells[0]}, 1, new long[1], 0);
        section.pack(cells);
        return section.share();
    }

    /** A section from the {@link #paletteCell}s and {@link #packedWords} of another. It keeps both arrays. */
    public static Section ofPacked(int[] palette, long[] words) {
        if (words.length == 1 && palette[0] == Cell.AIR) return AIR;
        return new Section(palette, palette.length, words, words.length / (CELLS / 64)).share();
    }

    /** Where a cell lies in its section; it takes world or local coordinates. High to low: y (4) | z (4) | x (4). */
    public static int index(int x, int y, int z) {
        return (y & 15) << 8 | (z & 15) << 4 | (x & 15);
    }

    public int cell(int index) {
        return palette[entry(index)];
    }

    /** How many different cells it may hold. Some of them may have been replaced since. */
    public int paletteSize() {
        return paletteSize;
    }

    public int paletteCell(int entry) {
        return palette[entry];
    }

    /** The width of each entry in {@link #packedWords}. */
    public int bitsPerCell() {
        return bits;
    }

    /** Each cell's palette entry in {@link #index} order, from the low bits of a word up. The caller must not write to it. */
    public long[] packedWords() {
        return words;
    }

    /** Whether all cells are known to be alike. Edits that happen to make them so are not noticed. */
    public boolean isUniform() {
        return bits == 0;
    }

    /** False if no cell passes the test. It reads only the palette, which may still list cells that were replaced. */
    public boolean mayContain(IntPredicate cellTest) {
        for (int entry = 0; entry < paletteSize; entry++) {
            if (cellTest.test(palette[entry])) return true;
        }
        return false;
    }

    /** Copies {@code count} cells, from index {@code from} on, to {@code out} at {@code offset}. */
    public void copyCells(int from, int count, int[] out, int offset) {
        if (bits == 0) {
            Arrays.fill(out, offset, offset + count, palette[0]);
            return;
        }
        int mask = (1 << bits) - 1;
        for (int i = 0, bit = from * bits; i < count; i++, bit += bits) {
            out[offset + i] = palette[(int) (words[bit >>> 6] >>> bit) & mask];
        }
    }

    /** A hash of blocks and fluid alone. It is a weighted sum, so after the first call each edit keeps it current. */
    public long hash() {
        long sum = hash;
        if (sum != 0) return sum;
        if (bits == 0) {
            sum = TOTAL_WEIGHT * Cell.hash(palette[0]);
        } else {
            long[] hashes = new long[paletteSize];
            for (int entry = 0; entry < paletteSize; entry++) hashes[entry] = Cell.hash(palette[entry]);
            int mask = (1 << bits) - 1;
            int index = 0;
            for (long word : words) {
                for (int bit = 0; bit < Long.SIZE; bit += bits)
                    sum += WEIGHTS[index++] * hashes[(int) (word >>> bit) & mask];
            }
        }
        hash = sum;
        return sum;
    }

    /** Which cells let light through. After the first call each edit keeps it current. */
    public OpacityBits opacityBits() {
        OpacityBits known = opacityBits;
        if (known == null) {
            known = OpacityBits.of(this);
            opacityBits = known;
        }
        return known;
    }

    Section share() {
        if (!shared) shared = true;
        return this;
    }

    /** Writes a cell, and returns the section that now holds it: this one, or a copy if this one is shared. */
    Section with(int index, int cell) {
        Section target = shared ? new Section(palette.clone(), paletteSize, words.clone(), bits) : this;
        long before = hash;
        if (before != 0) target.hash = before + WEIGHTS[index] * (Cell.hash(cell) - Cell.hash(cell(index)));
        OpacityBits known = opacityBits;
        if (known != null) {
            if (shared) {
                known = known.copy();
                target.opacityBits = known;
            }
            known.set(index, cell);
        }
        int entry = target.find(cell);
        if (entry < 0 && paletteSize == 1 << bits) {
            // Packing afresh also drops the palette's dead entries.
            int[] cells = new int[CELLS];
            copyCells(0, CELLS, cells, 0);
            cells[index] = cell;
            target.pack(cells);
        } else {
            target.put(index, entry < 0 ? target.append(cell) : entry);
        }
        return target;
    }

    private void pack(int[] cells) {
        char[] entries = new char[CELLS];
        paletteSize = 0;
        for (int index = 0, entry = 0; index < CELLS; index++) {
            if (index == 0 || cells[index] != cells[index - 1]) {
                entry = find(cells[index]);
                if (entry < 0) entry = append(cells[index]);
            }
            entries[index] = (char) entry;
        }
        // Never narrower than before, or a cell that keeps changing would have the section packed again and again.
        if (bits > 0 && bits < 8) bits *= 2;
        while (paletteSize > 1 << bits) bits = Math.max(1, bits * 2);
        words = new long[Math.max(1, CELLS / 64 * bits)];
        if (bits == 0) return;
        for (int index = 0, bit = 0; index < CELLS; index++, bit += bits) {
            words[bit >>> 6] |= (long) entries[index] << bit;
        }
    }

    /** For each palette entry, 1 if it passes a test and else 0. */
    byte[] testPalette(IntPredicate cellTest) {
        byte[] passes = new byte[paletteSize];
        for (int entry = 0; entry < paletteSize; entry++)
            passes[entry] = (byte) (cellTest.test(palette[entry]) ? 1 : 0);
        return passes;
    }

    int entry(int index) {
        int bit = index * bits;
        return (int) (words[bit >>> 6] >>> bit) & ((1 << bits) - 1);
    }

    private void put(int index, int entry) {
        int bit = index * bits;
        words[bit >>> 6] ^= (long) (entry(index) ^ entry) << bit;
    }

    private int find(int cell) {
        for (int entry = 0; entry < paletteSize; entry++) {
            if (palette[entry] == cell) return entry;
        }
        return -1;
    }

    private int append(int cell) {
        if (paletteSize == palette.length) palette = Arrays.copyOf(palette, paletteSize * 2);
        palette[paletteSize] = cell;
        return paletteSize++;
    }
}
