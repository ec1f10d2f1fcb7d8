package isoterra.server.avatar;

import isoterra.server.bytes.ByteReader;
import isoterra.server.bytes.ByteWriter;
import isoterra.server.changes.CellPos;
import isoterra.sim.block.Cell;
import isoterra.sim.block.Fluids;
import isoterra.sim.item.Items;
import isoterra.sim.rules.Happening;
import org.jspecify.annotations.Nullable;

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

    /** What the simulation will report of this edit, if it is made with an item on a cell. */
    public @Nullable Happening happening(int playerId, int item, int cell) {
        if (action == Action.IGNITE) return null;
        if (action == Action.MINE) return report(Happening.Kind.BROKE, playerId, Cell.state(cell));
        if (item != Items.BUCKET) {
            return report(Items.get(item).isBlock() ? Happening.Kind.PLACED : Happening.Kind.POURED, playerId, item);
        }
        return report(Happening.Kind.SCOOPED, playerId, Fluids.isLava(cell) ? Items.LAVA_BUCKET : Items.WATER_BUCKET);
    }

    /** Whether {@link #happening} gives this kind, so that it is not sent to the player who caused it. */
    public static boolean predicts(Happening.Kind kind) {
        return switch (kind) {
            case BROKE, PLACED, POURED, SCOOPED -> true;
            default -> false;
        };
    }

    private Happening report(Happening.Kind kind, int playerId, int item) {
        return Happening.inCell(kind, at.x(), at.y(), at.z(), playerId, item);
    }

    public static Edit read(ByteReader in) {
        return new Edit(in.choice(Action.values()), CellPos.read(in));
    }

    public void write(ByteWriter out) {
        at.write(out.choice(action));
    }
}
