package isoterra.sim.world;

import isoterra.sim.block.Cell;
import java.util.Arrays;

/** Packs a terrain's bytes into {@link Section}s in one pass. It owns scratch memory, so each worker keeps its own. */
final class SectionPacker {
    private static final int NIBBLE_ENTRIES = 16;

    private final int[] cellOfId;
    /** By a cell's fluid byte and block id, its palette entry plus 1; 0 if the present section has not had it yet. */
    private final byte[] entryOfKey = new byte[1 << 16];

    private final int[] keysInUse = new int[256];
    private final int[] palette = new int[NIBBLE_ENTRIES];
    private final long[] nibbles = new long[Section.CELLS / 16];
    private int keyCount;
    private int paletteSize;

    SectionPacker(int[] cellOfId) {
        this.cellOfId = cellOfId;
    }

    /** Packs the {@link Section#CELLS} cells from index {@code start} on. */
    Section pack(byte[] blocks, byte[] fluid, int start) {
        if (isUniform(blocks, start) && isUniform(fluid, start)) {
            int cell = cellOf(key(blocks, fluid, start));
            return cell == Cell.AIR ? Section.AIR : Section.uniform(cell);
        }
        boolean fits = packNibbles(blocks, fluid, start);
        for (int i = 0; i < keyCount; i++) entryOfKey[keysInUse[i]] = 0;
        if (fits) return Section.ofPacked(Arrays.copyOf(palette, paletteSize), narrowed());
        int[] cells = new int[Section.CELLS];
        for (int index = 0; index < cells.length; index++) cells[index] = cellOf(key(blocks, fluid, start + index));
        return Section.of(cells);
    }

    /** They are all alike if each equals the next, which the JVM compares with vectors. */
    private static boolean isUniform(byte[] bytes, int start) {
        int end = start + Section.CELLS;
        return Arrays.equals(bytes, start, end - 1, bytes, start + 1, end);
    }

    /** Returns false if the section has too many different cells for four bits. */
    private boolean packNibbles(byte[] blocks, byte[] fluid, int start) {
        keyCount = 0;
        paletteSize = 0;
        byte[] entries = entryOfKey;
        for (int row = 0; row < nibbles.length; row++) {
            long word = 0;
            for (int x = 0, at = start + 16 * row; x < 16; x++) {
                int key = key(blocks, fluid, at + x);
                if (entries[key] == 0 && !addKey(key)) return false;
                word = word >>> 4 | (entries[key] - 1L) << 60;
            }
            nibbles[row] = word;
        }
        return true;
    }

    private boolean addKey(int key) {
        int entry = 0;
        while (entry < paletteSize && palette[entry] != cellOf(key)) entry++;
        if (entry == NIBBLE_ENTRIES || keyCount == keysInUse.length) return false;
        if (entry == paletteSize) palette[paletteSize++] = cellOf(key);
        keysInUse[keyCount++] = key;
        entryOfKey[key] = (byte) (entry + 1);
        return true;
    }

    /** Returns the words with as few bits for each cell as the palette allows. */
    private long[] narrowed() {
        if (paletteSize > 4) return nibbles.clone();
        if (paletteSize == 1) return new long[1];
        int rowBits = paletteSize > 2 ? 32 : 16;
        long[] words = new long[nibbles.length * rowBits / 64];
        for (int row = 0; row < nibbles.length; row++) {
            words[(row * rowBits) >> 6] |=
                    (rowBits == 32 ? twoBits(nibbles[row]) : oneBit(nibbles[row])) << (row * rowBits);
        }
        return words;
    }

    private static long twoBits(long row) {
        row = (row | row >>> 2) & 0x0F0F_0F0F_0F0F_0F0FL;
        row = (row | row >>> 4) & 0x00FF_00FF_00FF_00FFL;
        row = (row | row >>> 8) & 0x0000_FFFF_0000_FFFFL;
        return (row | row >>> 16) & 0xFFFF_FFFFL;
    }

    private static long oneBit(long row) {
        row = (row | row >>> 3) & 0x0303_0303_0303_0303L;
        row = (row | row >>> 6) & 0x000F_000F_000F_000FL;
        row = (row | row >>> 12) & 0x0000_00FF_0000_00FFL;
        return (row | row >>> 24) & 0xFFFF;
    }

    private static int key(byte[] blocks, byte[] fluid, int index) {
        return (fluid[index] & 0xFF) << 8 | (blocks[index] & 0xFF);
    }

    private int cellOf(int key) {
        return cellOfId[key & 0xFF] | key >> 8;
    }
}
