// The shape of a classic or craft chunk, and the steps that both take for a column.

export const HEIGHT = 64;
export const SEA_LEVEL = 16;
/** Ground up to this height is sand, and has no trees. */
export const BEACH_TOP = 17;

export const AIR = 0;
export const GRASS = 1;
export const DIRT = 2;
export const STONE = 3;
export const WOOD = 4;
export const LEAVES = 5;
export const SAND = 6;
export const SNOW = 14;
export const COAL_ORE = 15;
export const IRON_ORE = 16;

const WATER_SOURCE = 9;

/** @typedef {{blocks: Uint8Array, water: Uint8Array}} Chunk */

/** @returns {Chunk} */
export function emptyChunk() {
  return { blocks: new Uint8Array(256 * HEIGHT), water: new Uint8Array(256 * HEIGHT) };
}

/**
 * Where a cell lies in a chunk's arrays.
 * @param {number} localX
 * @param {number} y
 * @param {number} localZ
 */
export function index(localX, y, localZ) {
  return localX + 16 * localZ + 256 * y;
}

/**
 * @param {Uint8Array} water
 * @param {number} localX
 * @param {number} localZ
 * @param {number} height
 */
export function flood(water, localX, localZ, height) {
  for (let y = height + 1; y <= SEA_LEVEL; y++) water[index(localX, y, localZ)] = WATER_SOURCE;
}

/**
 * Whether a tree's crown would stay inside the chunk.
 * @param {number} localX
 * @param {number} localZ
 */
export function hasRoomForTree(localX, localZ) {
  return localX >= 2 && localX <= 13 && localZ >= 2 && localZ <= 13;
}

/**
 * @param {Uint8Array} blocks
 * @param {number} localX
 * @param {number} localZ
 * @param {number} height
 */
export function plantTree(blocks, localX, localZ, height) {
  for (let y = height + 1; y <= height + 4 && y < HEIGHT; y++) blocks[index(localX, y, localZ)] = WOOD;
  for (let y = height + 4; y <= height + 6 && y < HEIGHT; y++) {
    for (let dx = -2; dx <= 2; dx++) {
      for (let dz = -2; dz <= 2; dz++) {
        if (Math.abs(dx) === 2 && Math.abs(dz) === 2) continue;
        const cell = index(localX + dx, y, localZ + dz);
        if (blocks[cell] === AIR) blocks[cell] = LEAVES;
      }
    }
  }
}

/**
 * 32-bit FNV-1a over the blocks and then the water.
 * @param {Chunk} chunk
 */
export function hashChunk({ blocks, water }) {
  let hash = 2166136261 | 0;
  for (let i = 0; i < blocks.length; i++) hash = Math.imul(hash ^ blocks[i], 16777619);
  for (let i = 0; i < water.length; i++) hash = Math.imul(hash ^ water[i], 16777619);
  return hash >>> 0;
}
