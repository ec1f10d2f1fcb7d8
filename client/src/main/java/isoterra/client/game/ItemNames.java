package isoterra.client.game;

import isoterra.sim.item.Items;

/** The names by which the renderer knows items. */
final class ItemNames {
    private ItemNames() {}

    /** The empty name is an empty hand, and an item that this game does not have. */
    static String of(int item) {
        return item == Items.NOTHING || !Items.exists(item)
                ? ""
                : Items.get(item).name();
    }
}
