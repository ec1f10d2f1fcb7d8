package isoterra.sim.light;

import isoterra.sim.block.Face;
import isoterra.sim.world.OpacityBits;

/** Masks of the 4 × 4 × 4 cells of a word of {@link OpacityBits}. */
final class Brick {
    // The cells on each face.
    static final long WEST = 0x1111_1111_1111_1111L;
    static final long EAST = WEST << 3;
    static final long NORTH = 0x000F_000F_000F_000FL;
    static final long SOUTH = NORTH << 12;
    static final long DOWN = 0xFFFFL;
    static final long UP = DOWN << 48;

    /** By {@link Face#ordinal}. */
    private static final long[] FACES = {EAST, WEST, UP, DOWN, SOUTH, NORTH};

    private static final byte[] OUTER_FACES = new byte[OpacityBits.WORDS];
    private static final char[] OFFSETS = new char[64];

    static {
        for (int i = 0; i < 64; i++) {
            OFFSETS[i] = (char) OpacityBits.index(i);
            // A word's number in its section has the same layout as a bit's in its word.
            for (int face = 0; face < 6; face++) OUTER_FACES[i] |= (byte) ((FACES[face] >>> i & 1) << face);
        }
    }

    private Brick() {}

    /** How far the section index of a mask's lowest cell is from that of its brick's first. */
    static int offsetOfLowest(long cells) {
        return OFFSETS[Long.numberOfTrailingZeros(cells) & 63];
    }

    /** A bit for each side of its section that some of a word's cells lie on, of those not {@code known} already. */
    static int borders(int word, long cells, int known) {
        int borders = 0;
        for (int faces = OUTER_FACES[word & 63] & ~known; faces != 0; faces &= faces - 1) {
            if ((cells & FACES[Integer.numberOfTrailingZeros(faces)]) != 0) borders |= faces & -faces;
        }
        return borders;
    }
}
