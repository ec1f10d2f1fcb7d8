package isoterra.server.connection;

import isoterra.server.avatar.Edit;
import isoterra.server.avatar.PlayerState;
import isoterra.server.avatar.Verdict;
import isoterra.server.changes.CellPos;
import isoterra.server.changes.ChunkChanges;
import isoterra.server.changes.ChunkPos;
import isoterra.server.changes.TerrainCache;
import isoterra.server.protocol.Notice;
import isoterra.server.store.WorldInfo;
import isoterra.sim.rules.Happening;
import isoterra.sim.rules.Rules;
import org.jspecify.annotations.Nullable;

/** What {@link Connection#poll} reports. A tick is the host's latest that the client knew of at the time. */
public sealed interface Event {
    /** Comes once, before anything about the world. In process, the terrain's sections are shared with the host. */
    record Entered(WorldInfo world, TerrainCache terrain, Rules rules) implements Event {}

    /** The host has set the player's place, direction or mode: on joining, on rejoining, or by a command. */
    record Placed(PlayerState state) implements Event {}

    /**
     * A watched chunk is its generated terrain with these changes. It comes again, and then replaces all that was said
     * of the chunk before, if the chunk turns out to differ after reconnecting.
     */
    record ChunkArrived(long tick, ChunkPos chunk, ChunkChanges changes) implements Event {}

    /** A cell of a watched chunk that has arrived, whether the host changed it, or a prediction or its roll-back. */
    record CellChanged(long tick, int x, int y, int z, int cell) implements Event {}

    /** The host refused an edit that was predicted. The roll-back is a {@link CellChanged} of its own. */
    record EditRefused(long tick, Edit edit, Verdict verdict) implements Event {}

    record Exploded(long tick, CellPos centre) implements Event {}

    /** Something near, to be heard or seen. The player's own mining, placing and pouring come at once, as predicted. */
    record Happened(long tick, Happening what) implements Event {}

    /**
     * A line from a player, this one included, or from the host if the sender is empty.
     *
     * @param notice what the text is the English of, or null if somebody typed it
     */
    record Chat(
            long tick, String sender, String text, @Nullable Notice notice) implements Event {}
}
