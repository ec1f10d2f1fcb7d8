package isoterra.server.craft.bridge;

import isoterra.server.craft.wire.Cell;
import isoterra.server.craft.wire.Furnace;
import isoterra.server.craft.wire.SavedPlayer;
import isoterra.server.craft.wire.Slot;
import isoterra.server.craft.wire.ToServer;
import isoterra.sim.block.Blocks;
import isoterra.sim.item.Items;
import isoterra.sim.item.Smelting;
import isoterra.sim.item.Stack;
import isoterra.sim.panel.Container;
import isoterra.sim.panel.Inventory;
import isoterra.sim.player.Survivor;
import isoterra.sim.player.Vitals;
import java.util.List;

/** Between Craft's slots and the simulation's stacks. Item ids below 256 are the same on both sides. */
final class Goods {
    private Goods() {}

    /** The original stores any id and count. Each becomes the nearest stack that a game could hold. */
    static List<Stack> stacks(List<Slot> slots) {
        return slots.stream()
                .map(slot -> slot.id() >= Blocks.CRAFT_IDS
                        ? Stack.EMPTY
                        : Stack.of(
                                slot.id(),
                                Math.min(slot.count(), Items.get(slot.id()).stackSize())))
                .toList();
    }

    static List<Slot> slots(List<Stack> stacks) {
        return stacks.stream()
                .map(stack -> Slot.of(stack.item(), stack.count()))
                .toList();
    }

    static Container chest(Cell cell, List<Slot> slots) {
        return Container.empty(Blocks.CHEST, cell.x(), cell.y(), cell.z()).withSlots(stacks(slots));
    }

    static Container furnace(Cell cell, Furnace furnace) {
        return Container.empty(Blocks.FURNACE, cell.x(), cell.y(), cell.z())
                .withSlots(stacks(furnace.slots()))
                .withTimers(
                        ticks(furnace.cook(), Smelting.COOK_TICKS),
                        ticks(furnace.burn(), Container.MAX_BURN_TICKS),
                        ticks(furnace.burnMax(), Container.MAX_BURN_TICKS));
    }

    static Cell cell(Container container) {
        return new Cell(container.x(), container.y(), container.z());
    }

    static ToServer get(Container container) {
        Cell cell = cell(container);
        return container.isFurnace() ? new ToServer.FurnaceGet(cell) : new ToServer.ChestGet(cell);
    }

    static ToServer set(Container container) {
        Cell cell = cell(container);
        List<Slot> slots = slots(container.slots());
        return container.isFurnace() ? new ToServer.FurnaceSet(cell, slots) : new ToServer.ChestSet(cell, slots);
    }

    static Survivor survivor(SavedPlayer saved, boolean creative) {
        Inventory inventory = Inventory.EMPTY.select(saved.repaired().selectedSlot());
        List<Stack> stacks = stacks(saved.slots());
        for (int slot = 0; slot < SavedPlayer.SLOTS; slot++) inventory = inventory.with(slot, stacks.get(slot));
        return new Survivor(inventory, new Vitals(saved.health(), saved.hunger(), Vitals.MAX_AIR), creative);
    }

    private static int ticks(float seconds, int most) {
        return Math.max(0, Math.min(most, Math.round(seconds * 20)));
    }
}
