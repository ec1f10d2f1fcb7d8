package isoterra.gen.wilds;

/** The block ids and the fluids. */
final class Palette {
    static final int AIR = 0;
    static final int GRASS = 1;
    static final int DIRT = 2;
    static final int STONE = 3;
    static final int SAND = 4;
    static final int SANDSTONE = 5;
    static final int GRAVEL = 6;
    static final int SNOW = 7;
    static final int ICE = 8;
    static final int MUD = 9;
    static final int PODZOL = 10;
    static final int TERRACOTTA = 11;
    static final int BEDROCK = 12;
    static final int COAL_ORE = 13;
    static final int IRON_ORE = 14;
    static final int LOG = 15;
    static final int SPRUCE_LOG = 16;
    static final int BIRCH_LOG = 17;
    static final int CACTUS = 18;
    static final int MOSSY_COBBLESTONE = 19;
    static final int PATH = 20;
    static final int COBBLESTONE = 21;
    static final int STONE_BRICKS = 22;
    static final int BRICKS = 23;
    static final int PLANKS = 24;
    static final int PLASTER = 25;
    static final int THATCH = 26;
    static final int GLASS = 27;
    static final int BOOKSHELF = 28;
    static final int FURNACE = 29;
    static final int TORCH = 30;
    /** From here on, blocks give way to a trunk. */
    static final int LEAVES = 31;

    static final int SPRUCE_LEAVES = 32;
    static final int BIRCH_LEAVES = 33;
    static final int TALL_GRASS = 34;
    static final int FERN = 35;
    static final int POPPY = 36;
    static final int DANDELION = 37;
    static final int CORNFLOWER = 38;
    static final int DEAD_BUSH = 39;
    static final int REEDS = 40;
    static final int WHEAT = 41;

    static final int WATER_SOURCE = 9;
    static final int LAVA_SOURCE = 19;

    private Palette() {}
}
