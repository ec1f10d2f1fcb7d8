package isoterra.sim.block;

import static isoterra.sim.block.ToolKind.NONE;
import static isoterra.sim.block.ToolKind.PICKAXE;
import static isoterra.sim.block.ToolKind.SHOVEL;
import static isoterra.sim.block.ToolKind.SWORD;

import java.util.List;

/** The rows of {@link Blocks} that biomes and villages brought. */
final class WildsBlocks {
    private WildsBlocks() {}

    static List<BlockRow> rows(int first) {
        return List.of(
                new BlockRow(first, "mud", 8, SHOVEL),
                new BlockRow(first + 1, "podzol", 8, SHOVEL).drops("dirt"),
                new BlockRow(first + 2, "path", 8, SHOVEL).drops("dirt"),
                new BlockRow(first + 3, "terracotta", 20, PICKAXE),
                new BlockRow(first + 4, "plaster", 16, PICKAXE),
                new BlockRow(first + 5, "thatch", 6, SWORD),
                new BlockRow(first + 6, "bookshelf", 14, NONE).textures("planks", "bookshelf", "planks"),
                new BlockRow(first + 7, "mossy_cobblestone", 24, PICKAXE),
                new BlockRow(first + 8, "spruce_log", 16, NONE).textures("log_top", "spruce_log_side", "log_top"),
                new BlockRow(first + 9, "birch_log", 16, NONE).textures("log_top", "birch_log_side", "log_top"),
                new BlockRow(first + 10, "cactus", 6, SWORD),
                new BlockRow(first + 11, "spruce_leaves", 4, SWORD).opacity(Opacity.LEAFY),
                new BlockRow(first + 12, "birch_leaves", 4, SWORD).opacity(Opacity.LEAFY),
                plant(first + 13, "tall_grass").tint(Tint.GRASS, Tint.GRASS, "").drops(""),
                plant(first + 14, "fern").tint(Tint.GRASS, Tint.GRASS, "").drops(""),
                plant(first + 15, "poppy"),
                plant(first + 16, "dandelion"),
                plant(first + 17, "cornflower"),
                plant(first + 18, "dead_bush").drops(""),
                plant(first + 19, "reeds"),
                plant(first + 20, "wheat"));
    }

    private static BlockRow plant(int state, String name) {
        return new BlockRow(state, name, 1, NONE)
                .shape(Shape.PLANT)
                .opacity(Opacity.CLEAR)
                .passable();
    }
}
