package isoterra.client.stream;

import isoterra.client.mesh.SectionMesh;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the searches of every frame need of the shown sections, in flat arrays. A frame starts with a cold cache, and
 * following references from each column to each section would be a quarter of its time.
 */
final class SectionTable {
    // A section's record is the starts of its groups in the store, and then these.
    static final int SHEER = SectionMesh.GROUPS + 1;
    private static final int PASSAGES = SHEER + 1;
    static final int RECORD_INTS = PASSAGES + 2;

    // A column's head. The last three have a bit for each section, or for the whole column.
    private static final int CHUNK_X = 0;
    private static final int CHUNK_Z = 1;
    private static final int OCCUPIED = 2;
    private static final int SUNLIT = 3;
    private static final int SHOWN = 4;
    private static final int HEAD_INTS = 5;

    private final int[] heads = new int[HEAD_INTS * ColumnGrid.SLOTS];
    private final int[] @Nullable [] records = new int[ColumnGrid.SLOTS][];

    /** A bit for each section that has quads or hides something. The others are as good as air. */
    int occupied(int chunkX, int chunkZ) {
        return read(chunkX, chunkZ, OCCUPIED);
    }

    /** A bit for each section that has a quad in the sky's light. */
    int sunlit(int chunkX, int chunkZ) {
        return read(chunkX, chunkZ, SUNLIT);
    }

    boolean isShown(int chunkX, int chunkZ) {
        return read(chunkX, chunkZ, SHOWN) != 0;
    }

    /** The records of a column that has an occupied section, from the lowest section up. */
    int[] records(int chunkX, int chunkZ) {
        return Objects.requireNonNull(records[ColumnGrid.slot(chunkX, chunkZ)]);
    }

    static long passages(int[] records, int sectionY) {
        int at = sectionY * RECORD_INTS + PASSAGES;
        return (long) records[at] << 32 | (records[at + 1] & 0xFFFFFFFFL);
    }

    static boolean hasQuads(int[] records, int sectionY) {
        return records[sectionY * RECORD_INTS + SectionMesh.GROUPS] > records[sectionY * RECORD_INTS];
    }

    /** Enters an occupied section, whose quads start at {@code firstQuad} in the store. */
    void put(Column column, int sectionY, int firstQuad, SectionMesh mesh) {
        int slot = claim(column);
        int[] into = records[slot];
        if (into == null) into = new int[RECORD_INTS * column.sections.length];
        records[slot] = into;
        int at = sectionY * RECORD_INTS;
        for (int group = 0; group <= SectionMesh.GROUPS; group++)
            into[at + group] = firstQuad + mesh.groupStarts()[group];
        into[at + SHEER] = mesh.hasSheerQuads() ? 1 : 0;
        into[at + PASSAGES] = (int) (mesh.passages() >> 32);
        into[at + PASSAGES + 1] = (int) mesh.passages();
        heads[HEAD_INTS * slot + OCCUPIED] |= 1 << sectionY;
        if (mesh.seesSky()) heads[HEAD_INTS * slot + SUNLIT] |= 1 << sectionY;
    }

    void remove(Column column, int sectionY) {
        int head = HEAD_INTS * claim(column);
        heads[head + OCCUPIED] &= ~(1 << sectionY);
        heads[head + SUNLIT] &= ~(1 << sectionY);
    }

    void markShown(Column column) {
        heads[HEAD_INTS * claim(column) + SHOWN] = 1;
    }

    /** Frees the slot of a column whose sections have been removed. */
    void forget(Column column) {
        int slot = claim(column);
        heads[HEAD_INTS * slot + SHOWN] = 0;
        records[slot] = null;
    }

    private int read(int chunkX, int chunkZ, int field) {
        int head = HEAD_INTS * ColumnGrid.slot(chunkX, chunkZ);
        return heads[head + CHUNK_X] == chunkX && heads[head + CHUNK_Z] == chunkZ ? heads[head + field] : 0;
    }

    private int claim(Column column) {
        int slot = ColumnGrid.slot(column.chunkX, column.chunkZ);
        heads[HEAD_INTS * slot + CHUNK_X] = column.chunkX;
        heads[HEAD_INTS * slot + CHUNK_Z] = column.chunkZ;
        return slot;
    }
}
