package isoterra.client.texture;

import java.util.function.BiConsumer;

/** Which sprite each item that is not a block has, by the item's name. */
final class ItemTiles {
    private ItemTiles() {}

    /** Those that are held by a grip. */
    static void addTools(BiConsumer<String, Tile> add) {
        addTier(add, "wooden", Ramp.TIMBER);
        addTier(add, "stone", Ramp.FLINT);
        addTier(add, "iron", Ramp.IRON);
        add.accept("stick", ToolTiles.stick());
    }

    static void addOthers(BiConsumer<String, Tile> add) {
        add.accept("bucket", CraftedTiles.bucket(Ramp.COAL));
        add.accept("water_bucket", CraftedTiles.bucket(Ramp.WATER));
        add.accept("lava_bucket", CraftedTiles.bucket(Ramp.FIRE));
        add.accept("porkchop", GoodsTiles.chop(Ramp.MEAT, Ramp.FAT));
        add.accept("cooked_pork", GoodsTiles.chop(Ramp.ROAST, Ramp.CRACKLING));
        add.accept("coal", GoodsTiles.lump(Ramp.COAL));
        add.accept("iron_ingot", GoodsTiles.ingot(Ramp.IRON));
        add.accept("iron_helmet", GoodsTiles.helmet(Ramp.IRON));
        add.accept("iron_chestplate", GoodsTiles.chestplate(Ramp.IRON));
        add.accept("iron_leggings", GoodsTiles.leggings(Ramp.IRON));
        add.accept("iron_boots", GoodsTiles.boots(Ramp.IRON));
    }

    private static void addTier(BiConsumer<String, Tile> add, String tier, Ramp head) {
        add.accept(tier + "_pickaxe", ToolTiles.pickaxe(head));
        add.accept(tier + "_shovel", ToolTiles.shovel(head));
        add.accept(tier + "_axe", ToolTiles.axe(head));
        add.accept(tier + "_sword", ToolTiles.sword(head));
    }
}
