// The ores and caves of the craft terrain.

import { COAL_ORE, IRON_ORE, STONE } from './chunk.js';
import { hash2, smoothstep } from './noise.js';

/** @typedef {(x: number, y: number, z: number) => number} Volume A value for the block at (x, y, z). */
/** @typedef {(value: number) => boolean} Test */

/** @type {Volume} */
export const spot = (a, b, c) => hash2(a + b * 1013, c - b * 1409);

/** @type {Test} */
export const isCoalVein = (roll) => roll < 0.03;
/** @type {Test} */
export const isCoal = (roll) => roll < 0.72;
/** @type {Test} */
export const isIronVein = (roll) => roll < 0.02;
/** @type {Test} */
export const isIron = (roll) => roll < 0.62;

/**
 * What stone becomes. A vein is a cube of four blocks a side, in which most stone is ore.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} h the height of the column
 */
export function ore(x, y, z, h) {
  const p = Math.floor(x / 4);
  const q = Math.floor(y / 4);
  const r = Math.floor(z / 4);
  if (y >= 5 && y <= h - 5 && isCoalVein(spot(p, q, r)) && isCoal(spot(2 * x + 1, 2 * y, 2 * z + 1))) return COAL_ORE;
  if (y >= 2 && y <= 30 && isIronVein(spot(p + 777, q, r)) && isIron(spot(2 * x, 2 * y + 1, 2 * z))) return IRON_ORE;
  return STONE;
}

/** @type {(low: number, high: number, t: number) => number} */
const mix = (low, high, t) => low + (high - low) * t;

/** @type {(a: number, b: number, c: number, salt: number) => number} */
const lattice = (a, b, c, salt) => hash2(a + c * 57 + salt, b * 131 - c * 19 - salt);

/**
 * 3D value noise.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} salt
 */
function noise3(x, y, z, salt) {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);
  const u = smoothstep(x - i);
  const v = smoothstep(y - j);
  const w = smoothstep(z - k);
  const near = mix(
    mix(lattice(i, j, k, salt), lattice(i + 1, j, k, salt), u),
    mix(lattice(i, j + 1, k, salt), lattice(i + 1, j + 1, k, salt), u),
    v,
  );
  const far = mix(
    mix(lattice(i, j, k + 1, salt), lattice(i + 1, j, k + 1, salt), u),
    mix(lattice(i, j + 1, k + 1, salt), lattice(i + 1, j + 1, k + 1, salt), u),
    v,
  );
  return mix(near, far, w);
}

/** @type {Volume} */
export const caverns = (x, y, z) => noise3(x * 0.04, y * 0.085, z * 0.04, 0);
/** @type {Volume} */
export const tunnelsA = (x, y, z) => noise3(x * 0.08, y * 0.08, z * 0.08, 7001);
/** @type {Volume} */
export const tunnelsB = (x, y, z) => noise3(x * 0.08, y * 0.08, z * 0.08, 43051);

/** @type {Test} */
export const isCavern = (value) => value > 0.835;
/** @param {number} value */
export const tunnelDistance = (value) => Math.abs(value - 0.5);
/** @type {Test} */
export const isTunnel = (distance) => distance < 0.06;

/**
 * Caverns lie where one field is high, and tunnels where two others are both near a half.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function cave(x, y, z) {
  if (isCavern(caverns(x, y, z))) return true;
  return isTunnel(tunnelDistance(tunnelsA(x, y, z))) && isTunnel(tunnelDistance(tunnelsB(x, y, z)));
}
