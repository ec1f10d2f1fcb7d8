package isoterra.server.avatar;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.changes.CellPos;

/** What a player wants to do to one cell. */
public record Edit(Action action, CellPos at) {
    /** The order is part of the protocol. */
    public enum Action {
        /** Takes the block that the player has been mining for long enough. */
        MINE,
        /** Places the held block, empties the held bucket, or fills an empty one. */
        USE,
        /** Lights TNT. */
        IGNITE
    }

    public static Edit read(ByteReader in) {
        return new Edit(in.choice(Action.values()), CellPos.read(in));
    }

    public void write(ByteWriter out) {
        at.write(out.choice(action));
    }
}
