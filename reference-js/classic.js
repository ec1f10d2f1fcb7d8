// The classic terrain. Each stage is exported, so that the gate can compare it on its own.

import {
  BEACH_TOP, DIRT, GRASS, SAND, STONE, emptyChunk, flood, hasRoomForTree, hashChunk, index, plantTree,
} from './chunk.js';
import { fbm, hash2 } from './noise.js';

/** @typedef {(x: number, z: number) => number} Field A value for the column at block (x, z). */

/** Below this value of the continent lies the sea. */
export const SHORE = 0.42;

/** @type {Field} */
export const continent = (x, z) => fbm(x * 0.004, z * 0.004, 4);
/** @type {Field} */
export const hills = (x, z) => fbm(x * 0.018, z * 0.018, 5);
/** @type {Field} */
export const forest = (x, z) => fbm(x * 0.012 + 500, z * 0.012 + 500, 3);

/**
 * The height before rounding: above the shore on land, and below it, negated, at sea.
 * @param {number} c the continent
 * @param {number} h the hills
 */
export function elevationFromNoise(c, h) {
  if (c < SHORE) return -((SHORE - c) / SHORE * 12);
  const inland = (c - SHORE) / 0.58;
  const ramp = Math.min(1, inland * 3);
  // h^2.5, with a square root because Math.pow is not rounded alike in all engines.
  const relief = h * h * Math.sqrt(h) * 55;
  return inland * 4 + relief * ramp;
}

/**
 * @param {number} c the continent
 * @param {number} h the hills
 */
export function heightFromNoise(c, h) {
  const e = elevationFromNoise(c, h);
  if (c < SHORE) return Math.max(1, 14 - Math.round(-e));
  return Math.max(1, Math.min(60, 15 + Math.round(e)));
}

/** @type {Field} */
export const elevation = (x, z) => elevationFromNoise(continent(x, z), hills(x, z));

/** @type {Field} */
export function height(x, z) {
  const c = continent(x, z);
  return heightFromNoise(c, c < SHORE ? 0 : hills(x, z));
}

/** @param {number} f the forest */
export function treeChance(f) {
  if (f > 0.6) return 0.09;
  return f > 0.45 ? 0.02 : 0;
}

/**
 * A tree stands where this is below its chance.
 * @type {Field}
 */
export const treeRoll = (x, z) => hash2(x * 131 + 7, z * 131 + 13);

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
      const top = h <= BEACH_TOP ? SAND : GRASS;

      blocks[index(localX, 0, localZ)] = STONE;
      for (let y = 1; y <= h; y++) blocks[index(localX, y, localZ)] = y === h ? top : y >= h - 2 ? DIRT : STONE;
      flood(water, localX, localZ, h);
      if (h > BEACH_TOP && hasRoomForTree(localX, localZ) && treeRoll(x, z) < treeChance(forest(x, z))) {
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
