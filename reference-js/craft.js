// The craft terrain. Each stage is exported, so that the gate can compare it on its own.

import {
  AIR, BEACH_TOP, DIRT, GRASS, SAND, SNOW, STONE, emptyChunk, flood, hasRoomForTree, hashChunk, index, plantTree,
} from './chunk.js';
import { SHORE, continent, forest, treeChance as forestChance, treeRoll } from './classic.js';
import { cave, ore } from './craft-underground.js';
import { fbm, hash2 } from './noise.js';

export { continent, forest };
export * from './craft-underground.js';

/** @typedef {import('./classic.js').Field} Field */

const SNOW_BIOME = 0;
const DESERT_BIOME = 1;
const FOREST_BIOME = 2;
const PLAINS_BIOME = 3;
const TREE_FACTORS = [0.5, 0, 1.2, 1];
const TREE_LINE = 36;
const FOOTHILLS = 0.42;

/** @type {Field} */
export const hills = (x, z) => fbm(x * 0.016, z * 0.016, 5);
/** @type {Field} */
export const mountains = (x, z) => fbm(x * 0.0015 + 1000, z * 0.0015 + 1000, 3);
/** @type {Field} */
export const ridges = (x, z) => fbm(x * 0.009 + 2000, z * 0.009 + 2000, 5);
/** @type {Field} */
export const rivers = (x, z) => fbm(x * 0.0035 + 5000, z * 0.0035 + 5000, 4);
/** @type {Field} */
export const warmth = (x, z) => fbm(x * 0.0009 + 8000, z * 0.0009 + 8000, 3);
/** @type {Field} */
export const wetness = (x, z) => fbm(x * 0.0009 + 9000, z * 0.0009 + 9000, 3);

/** @param {number} v */
const fold = (v) => 1 - Math.abs(2 * v - 1);

/** @param {number} valley the rivers, folded */
export function riverDepth(valley) {
  if (valley <= 0.86) return 0;
  const depth = (valley - 0.86) / 0.14;
  return depth * depth * 7;
}

/**
 * The height before rounding: above the shore on land, and below it, negated, at sea.
 * @param {number} c the continent
 * @param {number} h the hills
 * @param {number} m the mountains
 * @param {number} g the ridges
 * @param {number} v the rivers
 */
export function elevationFromNoise(c, h, m, g, v) {
  if (c < SHORE) return -((SHORE - c) / SHORE * 12);
  const inland = (c - SHORE) / 0.58;
  const ramp = Math.min(1, inland * 2);
  let relief = (0.15 + h * h) * 28;
  const range = (m - FOOTHILLS) / 0.58;
  if (range > 0) {
    const crest = fold(g);
    relief += range * (crest * 26 + crest * crest * 48);
  }
  return inland * 3 + relief * ramp - riverDepth(fold(v));
}

/**
 * The original rounds like this, which is not always Math.round.
 * @param {number} v
 */
export const roundHalfUp = (v) => Math.floor(v + 0.5);

/**
 * @param {number} c the continent
 * @param {number} e the elevation
 */
export function heightFromElevation(c, e) {
  if (c < SHORE) return Math.max(1, 14 - roundHalfUp(-e));
  return Math.max(1, Math.min(60, 15 + roundHalfUp(e)));
}

/**
 * Samples only the fields that the column needs.
 * @param {number} c the continent
 * @param {number} x
 * @param {number} z
 */
function elevationOn(c, x, z) {
  if (c < SHORE) return elevationFromNoise(c, 0, 0, 0, 0);
  const m = mountains(x, z);
  return elevationFromNoise(c, hills(x, z), m, m > FOOTHILLS ? ridges(x, z) : 0, rivers(x, z));
}

/** @type {Field} */
export const elevation = (x, z) => elevationOn(continent(x, z), x, z);

/** @type {Field} */
export function height(x, z) {
  const c = continent(x, z);
  return heightFromElevation(c, elevationOn(c, x, z));
}

/**
 * @param {number} t the warmth
 * @param {number} w the wetness
 */
export function biomeFromClimate(t, w) {
  if (t < 0.44) return SNOW_BIOME;
  if (t > 0.58 && w < 0.46) return DESERT_BIOME;
  return w > 0.56 ? FOREST_BIOME : PLAINS_BIOME;
}

/**
 * Added to the height, it frays the lines of rock and snow.
 * @type {Field}
 */
export const jitter = (x, z) => (hash2(x * 7 + 1, z * 7 + 2) - 0.5) * 7;

/**
 * @param {number} h the height
 * @param {number} jittered
 * @param {number} biome
 */
export function topBlock(h, jittered, biome) {
  if (h <= BEACH_TOP) return SAND;
  if (jittered >= 46) return SNOW;
  if (jittered >= TREE_LINE) return STONE;
  if (biome === DESERT_BIOME) return SAND;
  return biome === SNOW_BIOME ? SNOW : GRASS;
}

/**
 * @param {number} h the height
 * @param {number} jittered
 * @param {number} biome
 */
export function subsoil(h, jittered, biome) {
  if (h <= BEACH_TOP) return SAND;
  if (jittered >= TREE_LINE) return STONE;
  return biome === DESERT_BIOME ? SAND : DIRT;
}

/**
 * @param {number} h the height
 * @param {number} jittered
 */
export const bearsTrees = (h, jittered) => h > BEACH_TOP && jittered < TREE_LINE;

/**
 * @param {number} f the forest
 * @param {number} biome
 */
export const treeChance = (f, biome) => forestChance(f) * TREE_FACTORS[biome];

/**
 * @param {number} chunkX
 * @param {number} chunkZ
 */
export function chunk(chunkX, chunkZ) {
  const { blocks, water } = emptyChunk();
  for (let localX = 0; localX < 16; localX++) {
    for (let localZ = 0; localZ < 16; localZ++) {
      const x = 16 * chunkX + localX;
      const z = 16 * chunkZ + localZ;
      const h = height(x, z);
      const jittered = h + jitter(x, z);
      const biome = biomeFromClimate(warmth(x, z), wetness(x, z));
      const top = topBlock(h, jittered, biome);
      const under = subsoil(h, jittered, biome);

      blocks[index(localX, 0, localZ)] = STONE;
      for (let y = 1; y <= h; y++) {
        let block = y === h ? top : y >= h - 2 ? under : STONE;
        if (block === STONE) block = y >= 3 && cave(x, y, z) ? AIR : ore(x, y, z, h);
        blocks[index(localX, y, localZ)] = block;
      }
      flood(water, localX, localZ, h);
      if (bearsTrees(h, jittered) && hasRoomForTree(localX, localZ) && treeRoll(x, z) < treeChance(forest(x, z), biome)) {
        plantTree(blocks, localX, localZ, h);
      }
    }
  }
  return { blocks, water };
}

/**
 * @param {number} chunkX
 * @param {number} chunkZ
 */
export function chunkHash(chunkX, chunkZ) {
  return hashChunk(chunk(chunkX, chunkZ));
}
