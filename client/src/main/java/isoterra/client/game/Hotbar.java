package isoterra.client.game;

import isoterra.sim.rules.Rules;
import java.util.List;

/** Nine items, one of which is in the hand. An item that a world does not have shows as an empty slot there. */
public final class Hotbar {
    public static final int SLOTS = 9;

    private final List<String> savedNames;
    private final int[] items = new int[SLOTS];
    private int selected;
    private double wheel;

    Hotbar(List<String> savedNames, Rules rules) {
        this.savedNames = savedNames;
        for (int slot = 0; slot < SLOTS; slot++) items[slot] = ItemNames.find(savedNames.get(slot), rules);
    }

    public int item(int slot) {
        return items[slot];
    }

    public int selected() {
        return selected;
    }

    public int held() {
        return items[selected];
    }

    public void select(int slot) {
        selected = slot;
    }

    public void setHeld(int item) {
        items[selected] = item;
        savedNames.set(selected, ItemNames.of(item));
    }

    /** Selects the slot that has an item, or puts it in the selected one. */
    void pick(int item) {
        for (int slot = 0; slot < SLOTS; slot++) {
            if (items[slot] == item) selected = slot;
        }
        setHeld(item);
    }

    void scroll(double notches) {
        wheel += notches;
        selected = Math.floorMod(selected - (int) wheel, SLOTS);
        wheel %= 1;
    }
}
