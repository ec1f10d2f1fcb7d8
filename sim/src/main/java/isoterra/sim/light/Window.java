package isoterra.sim.light;

import isoterra.sim.block.Cell;
import isoterra.sim.block.Face;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.Section;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The blocks and light of 3 × 3 chunks, addressed by a <i>spot</i>, high to low: y + 16 (11) | z (6) | x (6), where the
 * middle chunk has x and z in 16…31. Light travels at most 14 cells, so nothing that starts in the middle chunk leaves
 * the window. Missing chunks, and a layer above and below the world, are opaque and dark: no step needs a bounds check.
 */
final class Window {
    static final int STEP_X = 1;
    static final int STEP_Z = 1 << 6;
    static final int STEP_Y = 1 << 12;

    private static final Section VOID = Section.uniform(Cell.UNLOADED);
    private static final int WRITTEN = 1 << 6;
    /** For each index of a section, {@link #WRITTEN} and a bit for each face that the cell lies on. */
    private static final byte[] MARKS = marks();

    private final @Nullable ChunkLight[] owners = new ChunkLight[16];
    // These are indexed by slot, high to low: section y + 1 (7) | chunk z (2) | chunk x (2).
    private final Section[] blocks;
    private final byte[][] light;
    private final byte[] marks;

    Window(int sectionCount) {
        blocks = new Section[(sectionCount + 2) * 16];
        light = new byte[blocks.length][];
        marks = new byte[blocks.length];
        Arrays.fill(blocks, VOID);
        Arrays.fill(light, ChunkLight.DARK);
    }

    /** The spot of a cell, with x and z counted from the middle chunk's corner. */
    static int spot(int localX, int y, int localZ) {
        return (y + 16) * STEP_Y + (localZ + 16) * STEP_Z + localX + 16;
    }

    /** Puts a chunk at an offset of −1…1 from the middle; with either part null, the place is void. */
    void place(int offsetX, int offsetZ, @Nullable Chunk chunk, @Nullable ChunkLight chunkLight) {
        int column = (offsetZ + 1) << 2 | (offsetX + 1);
        owners[column] = chunk == null ? null : chunkLight;
        for (int sectionY = 0, slot = 16 + column; slot < blocks.length - 16; sectionY++, slot += 16) {
            blocks[slot] = chunk == null || chunkLight == null ? VOID : chunk.section(sectionY);
            light[slot] = chunk == null || chunkLight == null ? ChunkLight.DARK : chunkLight.sections[sectionY];
        }
    }

    int cell(int spot) {
        return blocks[slot(spot)].cell(index(spot));
    }

    Section section(int spot) {
        return blocks[slot(spot)];
    }

    /** The light of the whole section that holds a spot, for reading. */
    byte[] sectionLight(int spot) {
        return light[slot(spot)];
    }

    int level(int spot, int shift) {
        return light[slot(spot)][index(spot)] >> shift & 15;
    }

    void setLevel(int spot, int shift, int level) {
        int slot = slot(spot);
        int index = index(spot);
        if (marks[slot] == 0) takeForWriting(slot);
        marks[slot] |= MARKS[index];
        byte[] section = light[slot];
        section[index] = (byte) ((section[index] & ~(15 << shift)) | level << shift);
    }

    /** Ends an update, and tells the listener what it wrote. */
    void finish(LightListener listener) {
        for (int slot = 16; slot < marks.length - 16; slot++) {
            if (marks[slot] == 0) continue;
            int borders = marks[slot] & ~WRITTEN;
            marks[slot] = 0;
            ChunkLight owner = owner(slot);
            listener.lightChanged(owner.chunkX(), (slot >> 4) - 1, owner.chunkZ(), borders);
        }
    }

    private void takeForWriting(int slot) {
        light[slot] = owner(slot).writableSection((slot >> 4) - 1);
    }

    private ChunkLight owner(int slot) {
        ChunkLight owner = owners[slot & 15];
        if (owner == null) throw new IllegalStateException("light entered a chunk that is not there");
        return owner;
    }

    private static int slot(int spot) {
        return (spot >> 12 & 0x7F0) | (spot >> 8 & 0xC) | (spot >> 4 & 3);
    }

    private static int index(int spot) {
        return (spot >> 4 & 0xF00) | (spot >> 2 & 0xF0) | (spot & 15);
    }

    private static byte[] marks() {
        byte[] marks = new byte[Section.CELLS];
        for (int index = 0; index < marks.length; index++) {
            marks[index] = (byte) (WRITTEN
                    | borders(index & 15, Face.EAST, Face.WEST)
                    | borders(index >> 8, Face.UP, Face.DOWN)
                    | borders(index >> 4 & 15, Face.SOUTH, Face.NORTH));
        }
        return marks;
    }

    private static int borders(int local, Face high, Face low) {
        return (local == 15 ? 1 << high.ordinal() : 0) | (local == 0 ? 1 << low.ordinal() : 0);
    }
}
