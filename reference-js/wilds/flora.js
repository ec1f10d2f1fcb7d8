// What grows where.

import { hash, perlin2, white } from '../seeded.js';
import {
  BEACH,
  COOL,
  DESERT,
  FOREST,
  HOT,
  MOUNTAINS,
  RAINFOREST,
  SAVANNA,
  SWAMP,
  TAIGA,
  TUNDRA,
  ramp,
} from './biomes.js';
import { cellAt, putSoft } from './canvases.js';
import { Dice } from './dice.js';
import { PLANTS, TREES } from './fields.js';
import { topBlock } from './ground.js';
import { OPEN_GLADE, SEA_LEVEL } from './land.js';
import {
  AIR,
  CACTUS,
  CORNFLOWER,
  DANDELION,
  DEAD_BUSH,
  FERN,
  GRASS,
  LEAVES,
  MOSSY_COBBLESTONE,
  MUD,
  PODZOL,
  POPPY,
  REEDS,
  SAND,
  SNOW,
  STONE,
  TALL_GRASS,
} from './palette.js';
import { TREE_REACH, acacia, birch, boulder, bush, greatOak, kapok, limb, oak, palm, spruce, willow } from './trees.js';
import { isBuiltNear } from './villages.js';

/** @typedef {import('./canvases.js').Canvas} Canvas */
/** @typedef {import('./land.js').Column} Column */
/** @typedef {import('./villages.js').Village} Village */

/** By biome, the chance that a square of 4 by 4 blocks has a tree, a bush or a boulder. */
const TREE_CHANCES = [0, 0.03, 0, 0.012, 0.035, 0.045, 0.38, 0.6, 0.1, 0.38, 0.02, 0.13];
/** By biome, the chance that a block of turf has a small plant. */
const PLANT_CHANCES = [0, 0, 0, 0.17, 0, 0.24, 0.09, 0.2, 0.14, 0.1, 0.05, 0.06];

const FLOWERS = [POPPY, DANDELION, CORNFLOWER];

/** @param {Column} column */
function treeChance(column) {
  return TREE_CHANCES[column.biome] * (1.15 - 1.15 * ramp(column.glade, 0, OPEN_GLADE));
}

/**
 * Squares are visited in one order throughout the world, so chunks agree on which of two crowns has a cell.
 * @param {Canvas} canvas
 * @param {Village} village
 */
export function plantTrees(canvas, village) {
  const world = canvas.world;
  for (let k = (canvas.north - TREE_REACH) >> 2; k <= (canvas.north + 15 + TREE_REACH) >> 2; k++) {
    for (let i = (canvas.west - TREE_REACH) >> 2; i <= (canvas.west + 15 + TREE_REACH) >> 2; i++) {
      const dice = new Dice(hash(world.seeds[TREES], i, 0, k));
      const x = 4 * i + dice.between(0, 2);
      const z = 4 * k + dice.between(0, 2);
      const column = world.column(x, z);
      if (dice.roll() >= treeChance(column) || column.height < SEA_LEVEL - 1 || isBuiltNear(village, x, z)) continue;
      growTree(canvas, dice, x, z, column);
    }
  }
}

/**
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} z
 * @param {Column} column
 */
function growTree(canvas, dice, x, z, column) {
  const y = column.height + 1;
  const top = topBlock(canvas.world, x, z, column);
  const biome = column.biome;
  const pick = dice.roll();
  if (biome === SWAMP) {
    willow(canvas, dice, x, y, z);
  } else if (y <= SEA_LEVEL || column.chill > -8) {
    return;
  } else if (top === SAND) {
    if (column.temperature > HOT && y < SEA_LEVEL + 4) palm(canvas, dice, x, y, z);
    else if (biome === DESERT) limb(canvas, x, y, z, 0, dice.between(1, 3), 0, CACTUS);
  } else if (top !== GRASS && top !== PODZOL && top !== SNOW) {
    return;
  } else if (biome === TUNDRA) {
    if (pick < 0.4) boulder(canvas, dice, x, y, z, STONE);
    else spruce(canvas, dice, x, y, z, dice.between(4, 7));
  } else if (biome === TAIGA || biome === MOUNTAINS) {
    if (pick < 0.03) boulder(canvas, dice, x, y, z, MOSSY_COBBLESTONE);
    else spruce(canvas, dice, x, y, z, pick > 0.8 && biome === TAIGA ? dice.between(14, 20) : dice.between(7, 12));
  } else if (pick < (biome === FOREST ? 0.07 : 0.35)) {
    bush(canvas, dice, x, y, z, LEAVES);
  } else if (biome === SAVANNA) {
    acacia(canvas, dice, x, y, z);
  } else if (biome === RAINFOREST && pick > 0.88) {
    kapok(canvas, dice, x, y, z);
  } else if (pick > (biome === FOREST ? 0.88 : 0.72)) {
    greatOak(canvas, dice, x, y, z);
  } else if (biome === FOREST && pick < 0.15 + 1.6 * perlin2(canvas.world.seeds[TREES], x / 120, z / 120)) {
    birch(canvas, dice, x, y, z);
  } else {
    oak(canvas, dice, x, y, z);
  }
}

/**
 * Sows a column whose surface is still there and has nothing on it.
 * @param {Canvas} canvas
 * @param {number} x
 * @param {number} z
 */
export function sow(canvas, x, z) {
  const column = canvas.world.column(x, z);
  const y = column.height + 1;
  const top = canvas.blocks[cellAt(canvas, x, y - 1, z)];
  if (y <= SEA_LEVEL || canvas.blocks[cellAt(canvas, x, y, z)] !== AIR) return;
  const seed = canvas.world.seeds[PLANTS];
  const roll = white(seed, x, 0, z);
  const biome = column.biome;
  const turf = top === GRASS || top === PODZOL;
  if (
    column.level < SEA_LEVEL + 0.55 &&
    biome !== BEACH &&
    column.temperature > COOL &&
    (turf || top === SAND || top === MUD)
  ) {
    if (roll < 0.7 * column.grain) putSoft(canvas, x, y, z, REEDS);
  } else if (biome === DESERT) {
    if (top === SAND && roll < 0.006) putSoft(canvas, x, y, z, DEAD_BUSH);
  } else if (turf && roll < PLANT_CHANCES[biome] * (1 + 2 * column.grain)) {
    putSoft(canvas, x, y, z, smallPlant(seed, x, z, biome));
  }
}

/**
 * @param {number} seed
 * @param {number} x
 * @param {number} z
 * @param {number} biome
 */
function smallPlant(seed, x, z, biome) {
  const pick = white(seed, x, 1, z);
  if (biome === TAIGA || biome === RAINFOREST) return pick < 0.6 ? FERN : TALL_GRASS;
  if (biome === TUNDRA || biome === SAVANNA) return pick < 0.04 ? DEAD_BUSH : TALL_GRASS;
  if (biome === SWAMP || pick > 0.03 + 1.5 * Math.max(0, perlin2(seed, x / 34, z / 34) - 0.2)) return TALL_GRASS;
  // Flowers grow in drifts of one kind.
  return FLOWERS[Math.floor(3 * white(seed, (x + (z & 7)) >> 5, 2, (z + (x & 7)) >> 5))];
}
