package isoterra.server.craft.bridge;

import isoterra.gen.terrain.Terrain;
import isoterra.server.changes.CellPos;
import isoterra.server.craft.save.EditTable;
import isoterra.server.craft.wire.Cell;
import isoterra.server.craft.wire.Edit;
import isoterra.server.craft.wire.Relayable;
import isoterra.server.craft.wire.ToServer;
import isoterra.server.host.BridgePort;
import isoterra.sim.block.Blocks;
import isoterra.sim.column.ExplosionSystem;
import isoterra.sim.engine.Input;
import isoterra.sim.world.Chunk;
import isoterra.sim.world.ChunkMaker;
import isoterra.sim.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Holds the host's cells to the relay's store: the terrain, with the last edit of each cell. */
final class WorldSync {
    private final Terrain terrain;
    private final LocalChanges local = new LocalChanges();
    private final OwnEdits own;
    /** The last edit applied to each cell, ours included, so that a rejoin touches only what has changed. */
    private EditTable applied = new EditTable();
    /** The cells that the current join has named. It is {@link #applied} itself when there is nothing to compare. */
    private EditTable stored = applied;

    WorldSync(Terrain terrain, OwnEdits own) {
        this.own = own;
        this.terrain = terrain;
    }

    LocalChanges local() {
        return local;
    }

    int cells() {
        return applied.size();
    }

    int unsettled() {
        return own.unsettled();
    }

    void welcomed() {
        stored = applied.size() == 0 ? applied : new EditTable();
    }

    void replayed(Edit edit, BridgePort host) {
        if (!own.isUnsent(edit.cell()) && !edit.equals(applied.get(edit.cell())))
            apply(edit, Input.Origin.REPLAYED, host);
        else if (stored != applied) stored.put(edit);
    }

    /** Gives back to the terrain each cell that the server no longer has, as after a crash of the original. */
    void joined(BridgePort host) {
        if (stored == applied) return;
        Map<Long, List<Cell>> forgotten = new TreeMap<>();
        applied.stream().forEach(edit -> {
            Cell cell = edit.cell();
            if (own.isUnsent(cell)) stored.put(edit);
            else if (stored.get(cell) == null)
                forgotten
                        .computeIfAbsent(Pos.chunkKey(cell.x() >> 4, cell.z() >> 4), key -> new ArrayList<>())
                        .add(cell);
        });
        applied = stored;
        ChunkMaker maker = new ChunkMaker(terrain);
        for (List<Cell> cells : forgotten.values()) {
            Chunk ground = maker.make(cells.get(0).x() >> 4, cells.get(0).z() >> 4);
            for (Cell cell : cells)
                set(cell, ground.cell(cell.x() & 15, cell.y(), cell.z() & 15), Input.Origin.REPLAYED, host);
        }
    }

    void live(Edit edit, boolean fromLowerId, BridgePort host) {
        if (own.admits(edit, fromLowerId)) apply(edit, Input.Origin.REMOTE, host);
    }

    /** An explosion that the simulation had to put off would destroy what was built since; its edits are enough. */
    void exploded(Cell centre, BridgePort host) {
        if (CellPos.exists(centre.x(), centre.y(), centre.z())
                && host.simulation().world().isLoadedAround(centre.x(), centre.z(), ExplosionSystem.RADIUS)) {
            host.apply(new Input.Explode(centre.x(), centre.y(), centre.z(), true));
        }
    }

    void answered(long token, BridgePort host) {
        own.answered(token, winner -> apply(winner, Input.Origin.REMOTE, host));
    }

    void lost() {
        own.lost();
    }

    void endTick(RelayLine line, boolean last, BridgePort host) {
        for (Cell opened : local.opened()) dropSandAbove(opened, host);
        for (ToServer message : local.take(last)) {
            if (message instanceof Edit edit) applied.put(edit);
            if (line.isOnline() || !(message instanceof Relayable.Boom)) own.add(message);
        }
        if (!line.isOnline()) return;
        if (last) own.sendAll(line);
        else own.sendSome(line);
    }

    // Craft leaves sand hanging over lit TNT, but whoever receives our edit for that cell lets it fall.
    private static void dropSandAbove(Cell opened, BridgePort host) {
        Cell above = new Cell(opened.x(), opened.y() + 1, opened.z());
        int value = host.simulation().world().cell(above.x(), above.y(), above.z());
        if (Cells.edit(above, value).block() == Blocks.SAND)
            host.apply(new Input.SetCell(above.x(), above.y(), above.z(), value));
    }

    private void apply(Edit edit, Input.Origin origin, BridgePort host) {
        Cell cell = edit.cell();
        if (!cell.inWorld() || !CellPos.exists(cell.x(), cell.y(), cell.z())) return;
        applied.put(edit);
        if (stored != applied) stored.put(edit);
        set(cell, Cells.value(edit), origin, host);
    }

    private void set(Cell cell, int value, Input.Origin origin, BridgePort host) {
        local.overwritten(cell);
        host.apply(new Input.SetCell(cell.x(), cell.y(), cell.z(), value, origin));
    }
}
