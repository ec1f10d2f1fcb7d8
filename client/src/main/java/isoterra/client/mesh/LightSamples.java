package isoterra.client.mesh;

import isoterra.sim.world.Section;
import java.util.Arrays;

/**
 * Fills {@link Neighbourhood#samples}, but only for the rows that a face can read. A row is left out when it and the eight
 * around it are all air, all opaque or all still water.
 */
final class LightSamples {
    private static final int SIDE = Neighbourhood.SIDE;
    private static final int[] FACELESS_KINDS = {0, CellKind.OPAQUE, CellKind.WATER};
    /** By a cell's light, plus 256 if it is opaque. */
    private static final char[] SAMPLES = new char[512];

    static {
        for (int i = 0; i < SAMPLES.length; i++) SAMPLES[i] = Shade.sample(i >= 256, i & 0xFF);
    }

    final char[] samples = new char[Neighbourhood.CELLS];

    /** Nothing reads it, but the compiler must still do the loads that make it. */
    int prefetched;

    /** For each layer, a bit for each row that needs no samples. */
    private final int[] unread = new int[SIDE];

    private final int[] shaped = new int[KindRows.ROWS];
    private final int[] nearAbsorbing = new int[KindRows.ROWS];
    private final int[] shallow = new int[KindRows.ROWS];

    /** Takes the light of 27 sections in the order of {@link KindRows#read}, and the masks of the opaque cells. */
    void read(byte[][] light, KindRows kinds, int[] opaque) {
        Arrays.fill(unread, 0);
        for (int kind : FACELESS_KINDS) findUnread(kinds, kind);
        prefetch(light);
        for (int layer = 0; layer < SIDE; layer++) {
            for (int left = ~unread[layer] & KindRows.FULL_ROW; left != 0; left &= left - 1) {
                int across = Integer.numberOfTrailingZeros(left);
                int group = 9 * ((layer + 15) >> 4) + 3 * ((across + 15) >> 4);
                int row = layer * SIDE + across;
                readRow(light, group, Section.index(0, layer - 1, across - 1), opaque[row], row * SIDE);
            }
        }
    }

    /** Touches the light of each layer that will be read, so that the cache misses overlap. A line holds four rows. */
    private void prefetch(byte[][] light) {
        int touched = 0;
        for (int layer = 0; layer < SIDE; layer++) {
            if ((~unread[layer] & KindRows.FULL_ROW) == 0) continue;
            int from = Section.index(0, layer - 1, 0);
            int group = 9 * ((layer + 15) >> 4);
            for (int i = group; i < group + 3; i++) {
                byte[] beside = light[i + 3];
                touched += light[i][from + 248] + light[i + 6][from + 8];
                touched += beside[from + 8] + beside[from + 72] + beside[from + 136] + beside[from + 200];
            }
        }
        prefetched = touched;
    }

    /** Marks the samples of the cells that absorb light, and returns whether there are any. */
    boolean markAbsorbing(KindRows kinds) {
        kinds.masksOf(CellKind.SHAPED, shaped);
        kinds.masksOf(CellKind.SHALLOW, shallow);
        Arrays.fill(nearAbsorbing, 0);
        boolean any = false;
        for (int row = 0; row < KindRows.ROWS; row++) {
            int cells = shaped[row] & shallow[row];
            if (cells == 0) continue;
            any = true;
            for (int near = row - SIDE; near <= row + SIDE; near += SIDE) {
                for (int at = Math.max(0, near - 1); at <= Math.min(KindRows.ROWS - 1, near + 1); at++) {
                    nearAbsorbing[at] |= cells | cells << 1 | cells >> 1;
                }
            }
            for (; cells != 0; cells &= cells - 1) {
                samples[row * SIDE + Integer.numberOfTrailingZeros(cells)] |= (char) Shade.ABSORBING;
            }
        }
        return any;
    }

    /** Whether a cell may touch one that {@link #markAbsorbing} marked. */
    boolean isNearAbsorbing(int index) {
        return (nearAbsorbing[index / SIDE] >> index % SIDE & 1) != 0;
    }

    private void findUnread(KindRows kinds, int kind) {
        int below = -1;
        int here = inner(kinds.plainRows(0, kind));
        for (int layer = 0; layer < SIDE; layer++) {
            int above = layer + 1 < SIDE ? inner(kinds.plainRows(layer + 1, kind)) : -1;
            unread[layer] |= below & here & above;
            below = here;
            here = above;
        }
    }

    /** Keeps the rows whose neighbours in the layer are in the set too, or beyond the border. */
    private static int inner(int rows) {
        return rows & (rows << 1 | 1) & (rows >> 1 | 1 << (SIDE - 1));
    }

    private void readRow(byte[][] light, int group, int from, int opaque, int to) {
        char[] out = samples;
        if (opaque == KindRows.FULL_ROW) {
            for (int x = 0; x < SIDE; x++) out[to + x] = Shade.OPAQUE;
            return;
        }
        byte[] middle = light[group + 1];
        out[to] = SAMPLES[(light[group][from + 15] & 0xFF) | (opaque << 8 & 256)];
        readFour(middle, from, opaque << 7, out, to + 1);
        readFour(middle, from + 4, opaque << 3, out, to + 5);
        readFour(middle, from + 8, opaque >> 1, out, to + 9);
        readFour(middle, from + 12, opaque >> 5, out, to + 13);
        out[to + 17] = SAMPLES[(light[group + 2][from] & 0xFF) | (opaque >> 9 & 256)];
    }

    /** Bit 8 of {@code opaque} is for the first cell. Written out, the shifts are constants in every compiler. */
    private static void readFour(byte[] light, int from, int opaque, char[] out, int to) {
        out[to] = SAMPLES[(light[from] & 0xFF) | (opaque & 256)];
        out[to + 1] = SAMPLES[(light[from + 1] & 0xFF) | (opaque >> 1 & 256)];
        out[to + 2] = SAMPLES[(light[from + 2] & 0xFF) | (opaque >> 2 & 256)];
        out[to + 3] = SAMPLES[(light[from + 3] & 0xFF) | (opaque >> 3 & 256)];
    }
}
