package isoterra.protocol.entity;

import isoterra.sim.codec.ByteWriter;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Remembers which entities one client has been sent, and writes how they have changed. For each entity that has, it
 * writes the key and then 0 if it has gone. Otherwise it writes an odd number, whose higher bits say which fields
 * differ, and the difference of each of those. A newcomer differs from a row of zeros.
 */
public final class EntityEncoder {
    private static final long[] ZEROS = new long[EntityRows.STRIDE];
    private static final byte[] NO_CHANGES = {};

    /** Each entity's key and then its fields, in order of the keys. */
    private long[] sent = new long[0];

    private int sentLength;
    private final ByteWriter out = ByteWriter.compact();

    /**
     * Returns the changes that make the client's entities those of some rows, which are no bytes if it has them already.
     * It sorts the list.
     */
    public byte[] changesTo(EntityRows entities, IntArrayList rows) {
        entities.sortByKey(rows);
        long[] now = entities.values;
        int known = 0;
        for (int i = 0; i < rows.size(); i++) {
            int at = rows.getInt(i) * EntityRows.STRIDE;
            while (known < sentLength && sent[known] < now[at]) known = writeGone(known);
            if (known < sentLength && sent[known] == now[at]) {
                int mask = differences(sent, known, now, at);
                if (mask != 0) write(mask, sent, known, now, at);
                known += 1 + EntityState.fieldCount(now[at]);
            } else {
                write(differences(ZEROS, 0, now, at), ZEROS, 0, now, at);
            }
        }
        while (known < sentLength) known = writeGone(known);
        if (out.size() == 0) return NO_CHANGES;
        remember(now, rows);
        return out.take();
    }

    /** Returns where the next entity is. */
    private int writeGone(int known) {
        out.unsigned(sent[known]).unsigned(0);
        return known + 1 + EntityState.fieldCount(sent[known]);
    }

    private static int differences(long[] base, int baseAt, long[] now, int at) {
        int mask = 0;
        for (int field = EntityState.fieldCount(now[at]); field > 0; field--) {
            mask = mask << 1 | (now[at + field] == base[baseAt + field] ? 0 : 1);
        }
        return mask;
    }

    private void write(int mask, long[] base, int baseAt, long[] now, int at) {
        out.unsigned(now[at]).unsigned(mask << 1 | 1);
        for (int left = mask; left != 0; left &= left - 1) {
            int field = 1 + Integer.numberOfTrailingZeros(left);
            out.number(now[at + field] - base[baseAt + field]);
        }
    }

    private void remember(long[] now, IntArrayList rows) {
        if (sent.length < rows.size() * EntityRows.STRIDE) sent = new long[2 * rows.size() * EntityRows.STRIDE];
        sentLength = 0;
        for (int i = 0; i < rows.size(); i++) {
            int at = rows.getInt(i) * EntityRows.STRIDE;
            int length = 1 + EntityState.fieldCount(now[at]);
            System.arraycopy(now, at, sent, sentLength, length);
            sentLength += length;
        }
    }
}
