// The block ids and the fluids.

export const AIR = 0;
export const GRASS = 1;
export const DIRT = 2;
export const STONE = 3;
export const SAND = 4;
export const SANDSTONE = 5;
export const GRAVEL = 6;
export const SNOW = 7;
export const ICE = 8;
export const MUD = 9;
export const PODZOL = 10;
export const TERRACOTTA = 11;
export const BEDROCK = 12;
export const COAL_ORE = 13;
export const IRON_ORE = 14;
export const LOG = 15;
export const SPRUCE_LOG = 16;
export const BIRCH_LOG = 17;
export const CACTUS = 18;
export const MOSSY_COBBLESTONE = 19;
export const PATH = 20;
export const COBBLESTONE = 21;
export const STONE_BRICKS = 22;
export const BRICKS = 23;
export const PLANKS = 24;
export const PLASTER = 25;
export const THATCH = 26;
export const GLASS = 27;
export const BOOKSHELF = 28;
export const FURNACE = 29;
export const TORCH = 30;
/** From here on, blocks give way to a trunk. */
export const LEAVES = 31;

export const SPRUCE_LEAVES = 32;
export const BIRCH_LEAVES = 33;
export const TALL_GRASS = 34;
export const FERN = 35;
export const POPPY = 36;
export const DANDELION = 37;
export const CORNFLOWER = 38;
export const DEAD_BUSH = 39;
export const REEDS = 40;
export const WHEAT = 41;

export const WATER_SOURCE = 9;
export const LAVA_SOURCE = 19;
