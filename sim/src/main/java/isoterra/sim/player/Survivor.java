package isoterra.sim.player;

import isoterra.sim.codec.ByteReader;
import isoterra.sim.codec.ByteWriter;
import isoterra.sim.item.Stack;
import isoterra.sim.panel.Inventory;
import isoterra.sim.rules.Rules;

/** What a world keeps of a player between visits, besides the body. */
public record Survivor(Inventory inventory, Vitals vitals, boolean creative) {
    public static Survivor newcomer(Rules rules) {
        return new Survivor(Inventory.starting(rules), Vitals.FULL, false);
    }

    public Survivor with(Inventory changed) {
        return new Survivor(changed, vitals, creative);
    }

    public Survivor with(Vitals changed) {
        return new Survivor(inventory, changed, creative);
    }

    public Survivor withCreative(boolean isCreative) {
        return new Survivor(inventory, vitals, isCreative);
    }

    /** After eating one of the {@link Inventory#foodSlot}. One who is full, or has no food, stays as they are. */
    public Survivor fed() {
        int slot = inventory.foodSlot();
        if (slot < 0 || vitals.hunger() == Vitals.MAX) return this;
        Stack food = inventory.get(slot);
        return new Survivor(
                inventory.with(slot, food.less(1)), vitals.plus(0, food.kind().food(), 0), creative);
    }

    public void write(ByteWriter out) {
        inventory.write(out);
        vitals.write(out);
        out.flag(creative);
    }

    public static Survivor read(ByteReader in) {
        return new Survivor(Inventory.read(in), Vitals.read(in), in.flag());
    }
}
