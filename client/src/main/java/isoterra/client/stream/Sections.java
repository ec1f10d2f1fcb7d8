package isoterra.client.stream;

import isoterra.client.mesh.FaceIndex;
import isoterra.client.mesh.SectionMesh;
import java.util.Arrays;

/** The sections to draw from some point of view. A subclass finds them. */
public abstract class Sections {
    // An entry is the first part of the section's record in the table, and then its facing.
    private static final int FACING = SectionTable.SHEER + 1;
    private static final int ENTRY_INTS = FACING + 1;

    private int[] entries = new int[256 * ENTRY_INTS];
    private int count;

    public final int count() {
        return count;
    }

    /** Where a group of a section's {@link SectionMesh} starts in the store, which is where the group before it ends. */
    public final int start(int index, int group) {
        return entries[index * ENTRY_INTS + group];
    }

    public final boolean hasSheerQuads(int index) {
        return entries[index * ENTRY_INTS + SectionTable.SHEER] != 0;
    }

    /** A bit for each {@link FaceIndex} that can be turned toward the viewer in a section. */
    public final int facing(int index) {
        return entries[index * ENTRY_INTS + FACING];
    }

    final void clear() {
        count = 0;
    }

    /** Adds a section, from its column's records in the {@link SectionTable}. */
    final void add(int[] records, int sectionY, int facing) {
        int at = count++ * ENTRY_INTS;
        if (at == entries.length) entries = Arrays.copyOf(entries, 2 * at);
        for (int i = 0; i < FACING; i++) entries[at + i] = records[sectionY * SectionTable.RECORD_INTS + i];
        entries[at + FACING] = facing;
    }
}
