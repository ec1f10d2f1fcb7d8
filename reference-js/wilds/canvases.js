// Drawing in world coordinates. A feature draws all of itself, and each chunk keeps the part that is its own.

import { AIR, LEAVES } from './palette.js';

/** @typedef {import('../wilds.js').World} World */

export const HEIGHT = 256;

/**
 * 16 by 16 columns being made. For each, the ceilings hold the highest y that a cave may take.
 * @typedef {object} Canvas
 * @property {World} world
 * @property {number} west
 * @property {number} north
 * @property {Uint8Array} blocks
 * @property {Uint8Array} fluid
 * @property {Int32Array} ceilings
 * @param {Canvas} canvas
 * @param {number} x
 * @param {number} z
 * @param {number} reach
 */
export function touches(canvas, x, z, reach) {
  return Math.abs(x - canvas.west - 7.5) < 8 + reach && Math.abs(z - canvas.north - 7.5) < 8 + reach;
}

/**
 * @param {Canvas} canvas
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function cellAt(canvas, x, y, z) {
  return x - canvas.west + 16 * (z - canvas.north) + 256 * y;
}

/**
 * @param {Canvas} canvas
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function holds(canvas, x, y, z) {
  return ((x - canvas.west) | (z - canvas.north)) >> 4 === 0 && y < HEIGHT;
}

/**
 * Replaces whatever is in a cell, which the canvas must hold.
 * @param {Canvas} canvas
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} block
 */
export function put(canvas, x, y, z, block) {
  const cell = cellAt(canvas, x, y, z);
  canvas.blocks[cell] = block;
  canvas.fluid[cell] = 0;
}

/**
 * Replaces only air, water and foliage.
 * @param {Canvas} canvas
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} block
 */
export function putWood(canvas, x, y, z, block) {
  if (!holds(canvas, x, y, z)) return;
  const old = canvas.blocks[cellAt(canvas, x, y, z)];
  if (old === AIR || old >= LEAVES) put(canvas, x, y, z, block);
}

/**
 * Replaces only dry air.
 * @param {Canvas} canvas
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} block
 */
export function putSoft(canvas, x, y, z, block) {
  if (!holds(canvas, x, y, z)) return;
  const cell = cellAt(canvas, x, y, z);
  if (canvas.blocks[cell] === AIR && canvas.fluid[cell] === 0) canvas.blocks[cell] = block;
}
