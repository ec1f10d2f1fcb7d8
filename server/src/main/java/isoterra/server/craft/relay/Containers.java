package isoterra.server.craft.relay;

import isoterra.server.craft.save.Change;
import isoterra.server.craft.save.CraftWorld;
import isoterra.server.craft.wire.Cell;
import isoterra.server.craft.wire.Furnace;
import isoterra.server.craft.wire.Protocol;
import isoterra.server.craft.wire.Slot;
import isoterra.server.craft.wire.ToClient;
import isoterra.server.craft.wire.ToServer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Chests and furnaces. They are kept by cell, whatever block is there. */
final class Containers {
    private static final List<Slot> NO_ITEMS = Slot.empty(Protocol.CHEST_SLOTS);

    private final CraftWorld world;
    private final Audience audience;
    private final Admission admission;
    // Every furnace is up to date as of the last sweep, or of the later moment noted here.
    private final Map<Cell, Long> touchedNanos = new HashMap<>();
    private long sweptNanos;

    Containers(CraftWorld world, Audience audience, Admission admission, long nowNanos) {
        this.world = world;
        this.audience = audience;
        this.admission = admission;
        this.sweptNanos = nowNanos;
    }

    void handle(Peer sender, ToServer.ContainerRequest request, long nowNanos) {
        Cell cell = request.cell();
        boolean allowed = admission.may(sender, Settings.Right.CONTAINERS);
        if (request instanceof ToServer.ChestSet set) {
            if (allowed && cell.inWorld() && admission.fitsChest(sender, cell)) setChest(sender, set);
        } else if (request instanceof ToServer.FurnaceSet set) {
            if (allowed && cell.inWorld() && admission.fitsFurnace(sender, cell)) setFurnace(sender, set, nowNanos);
        } else if (request instanceof ToServer.ChestGet || request instanceof ToServer.ChestBreak) {
            boolean broken = request instanceof ToServer.ChestBreak;
            List<Slot> slots = allowed ? world.chests().getOrDefault(cell, NO_ITEMS) : NO_ITEMS;
            if (allowed && broken) audience.change(new Change.OfChest(cell, NO_ITEMS));
            audience.answer(sender, new ToClient.ChestContents(cell, broken, Slot.repairAll(slots)));
        } else {
            boolean broken = request instanceof ToServer.FurnaceBreak;
            Furnace furnace = allowed ? caughtUp(cell, nowNanos) : Furnace.EMPTY;
            if (allowed) store(cell, broken ? Furnace.EMPTY : furnace, nowNanos);
            audience.answer(sender, new ToClient.FurnaceContents(cell, broken, furnace));
        }
    }

    /** Brings every furnace up to date and reports the busy ones. */
    void sweep(long nowNanos) {
        for (Map.Entry<Cell, Furnace> entry : new LinkedHashMap<>(world.furnaces()).entrySet()) {
            Furnace before = entry.getValue();
            Furnace after = caughtUp(entry.getKey(), nowNanos);
            store(entry.getKey(), after, nowNanos);
            if (before.isBusy()
                    || after.isBusy()
                    || before.output().count() != after.output().count()) {
                audience.toAll(null, new ToClient.FurnaceContents(entry.getKey(), false, after));
            }
        }
        touchedNanos.clear();
        sweptNanos = nowNanos;
    }

    private void setChest(Peer sender, ToServer.ChestSet set) {
        List<Slot> slots = Slot.repairAll(set.slots());
        audience.change(new Change.OfChest(set.cell(), slots));
        audience.toOthers(sender, new ToClient.ChestContents(set.cell(), false, slots));
    }

    private void setFurnace(Peer sender, ToServer.FurnaceSet set, long nowNanos) {
        Furnace furnace = caughtUp(set.cell(), nowNanos).withSlots(Slot.repairAll(set.slots()));
        boolean spent = furnace.burn() <= 0 && furnace.slots().stream().allMatch(Slot::isEmpty);
        store(set.cell(), spent ? Furnace.EMPTY : furnace, nowNanos);
        audience.toAll(sender, new ToClient.FurnaceContents(set.cell(), false, furnace));
    }

    private Furnace caughtUp(Cell cell, long nowNanos) {
        double seconds = (nowNanos - touchedNanos.getOrDefault(cell, sweptNanos)) / 1e9;
        return Smelting.after(world.furnaces().getOrDefault(cell, Furnace.EMPTY), seconds);
    }

    private void store(Cell cell, Furnace furnace, long nowNanos) {
        touchedNanos.put(cell, nowNanos);
        if (!furnace.equals(world.furnaces().getOrDefault(cell, Furnace.EMPTY))) {
            audience.change(new Change.OfFurnace(cell, furnace));
        }
    }
}
