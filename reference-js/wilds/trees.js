// The shapes of trees. Each is given the cell above its ground, and dice that no other tree shares.

import { white } from '../seeded.js';
import { holds, putSoft, putWood } from './canvases.js';
import { BIRCH_LEAVES, BIRCH_LOG, LEAVES, LOG, SPRUCE_LEAVES, SPRUCE_LOG } from './palette.js';

/** @typedef {import('./canvases.js').Canvas} Canvas */
/** @typedef {import('./dice.js').Dice} Dice */

/** No block of a tree is further than this from its foot, along x or z. */
export const TREE_REACH = 7;

/**
 * A ball of leaves with a ragged outline, cut short underneath.
 * @param {Canvas} canvas
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} radius
 * @param {number} tall
 * @param {number} leaves
 */
function crown(canvas, x, y, z, radius, tall, leaves) {
  const reach = Math.floor(radius);
  for (let dz = -reach; dz <= reach; dz++) {
    for (let dx = -reach; dx <= reach; dx++) {
      if (!holds(canvas, x + dx, 0, z + dz)) continue;
      const room = 1.1 - 0.3 * white(y, x + dx, 0, z + dz) - (dx * dx + dz * dz) / (radius * radius);
      if (room <= 0) continue;
      const half = tall * Math.sqrt(room);
      for (let dy = -Math.floor(0.65 * half); dy <= half; dy++) putSoft(canvas, x + dx, y + dy, z + dz, leaves);
    }
  }
}

/**
 * A straight run of wood from a cell to one at an offset from it.
 * @param {Canvas} canvas
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} dx
 * @param {number} dy
 * @param {number} dz
 * @param {number} wood
 */
export function limb(canvas, x, y, z, dx, dy, dz, wood) {
  const steps = Math.max(dy, Math.max(Math.abs(dx), Math.abs(dz)));
  for (let step = 0; step <= steps; step++) {
    const share = step / Math.max(1, steps);
    putWood(canvas, x + nearest(share * dx), y + nearest(share * dy), z + nearest(share * dz), wood);
  }
}

/** @param {number} value */
export function nearest(value) {
  return Math.floor(value + 0.5);
}

/**
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function oak(canvas, dice, x, y, z) {
  const trunk = dice.between(4, 6);
  limb(canvas, x, y, z, 0, trunk, 0, LOG);
  crown(canvas, x, y + trunk, z, 2.6 + 0.9 * dice.roll(), 2.6, LEAVES);
  crown(canvas, x + dice.between(-2, 2), y + trunk - 1, z + dice.between(-2, 2), 2.2, 1.8, LEAVES);
}

/**
 * Boughs spread round a trunk, each a little more than a quarter turn from the last, with a crown at its end.
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} count
 * @param {number} tall
 */
function boughs(canvas, dice, x, y, z, count, tall) {
  let dx = dice.roll() < 0.5 ? 3.2 : -3.2;
  let dz = 2.4 * dice.sway();
  for (let bough = 0; bough < count; bough++) {
    const from = y - dice.between(0, 3);
    const climb = dice.between(2, 3);
    limb(canvas, x, from, z, nearest(dx), climb, nearest(dz), LOG);
    crown(canvas, x + nearest(dx), from + climb + 1, z + nearest(dz), 2.6 + dice.roll(), tall, LEAVES);
    const turned = -0.28 * dx - 0.96 * dz;
    dz = 0.96 * dx - 0.28 * dz;
    dx = turned;
  }
}

/**
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function greatOak(canvas, dice, x, y, z) {
  const trunk = dice.between(8, 11);
  limb(canvas, x, y, z, 0, trunk, 0, LOG);
  crown(canvas, x, y + trunk + 1, z, 3.6, 2.8, LEAVES);
  boughs(canvas, dice, x, y + trunk - 3, z, dice.between(3, 5), 2.3);
}

/**
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function birch(canvas, dice, x, y, z) {
  const trunk = dice.between(6, 9);
  limb(canvas, x, y, z, 0, trunk, 0, BIRCH_LOG);
  crown(canvas, x, y + trunk - 1, z, 2.4, 3.7, BIRCH_LEAVES);
}

/**
 * Tiers that widen from the tip down.
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} trunk
 */
export function spruce(canvas, dice, x, y, z, trunk) {
  const bare = dice.between(1, 1 + (trunk >> 2));
  const spread = 0.17 + 0.07 * dice.roll();
  limb(canvas, x, y, z, 0, trunk - 1, 0, SPRUCE_LOG);
  putSoft(canvas, x, y + trunk + 1, z, SPRUCE_LEAVES);
  for (let down = 0; down <= trunk - bare; down++) {
    const radius = Math.min(4.2, 1.3 + spread * down) * ((down & 1) === 0 ? 1 : 0.58);
    crown(canvas, x, y + trunk - down, z, radius, 0.5, SPRUCE_LEAVES);
  }
}

/**
 * A forked trunk under flat crowns.
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function acacia(canvas, dice, x, y, z) {
  const fork = dice.between(2, 3);
  const dx = dice.between(-2, 2);
  const dz = dice.roll() < 0.5 ? 2 : -2;
  const climb = dice.between(4, 5);
  limb(canvas, x, y, z, 0, fork, 0, LOG);
  limb(canvas, x, y + fork, z, dx, climb, dz, LOG);
  crown(canvas, x + dx, y + fork + climb, z + dz, 4 + 0.9 * dice.roll(), 1.4, LEAVES);
  limb(canvas, x, y + fork, z, -dx, 2, -dz, LOG);
  crown(canvas, x - dx, y + fork + 2, z - dz, 2.9, 1.3, LEAVES);
}

/**
 * A rainforest giant, two blocks thick, whose crown stands over all the others.
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function kapok(canvas, dice, x, y, z) {
  const trunk = dice.between(15, 26);
  for (let corner = 0; corner < 4; corner++)
    limb(canvas, x + (corner & 1), y - 4, z + (corner >> 1), 0, trunk + 4, 0, LOG);
  crown(canvas, x, y + trunk + 1, z, 5.4 + dice.roll(), 2.4, LEAVES);
  boughs(canvas, dice, x, y + trunk - 5, z, 3, 1.6);
}

/**
 * A wide crown with strands that hang from its rim.
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function willow(canvas, dice, x, y, z) {
  const trunk = dice.between(5, 7);
  limb(canvas, x, y, z, 0, trunk, 0, SPRUCE_LOG);
  crown(canvas, x, y + trunk, z, 4.7, 2.4, LEAVES);
  for (let dz = -4; dz <= 4; dz++) {
    for (let dx = -4; dx <= 4; dx++) {
      const squared = dx * dx + dz * dz;
      if (squared < 9 || squared > 17 || ((dx + dz) & 1) === 0) continue;
      for (let down = dice.between(0, 4); down > 0; down--) putSoft(canvas, x + dx, y + trunk - down, z + dz, LEAVES);
    }
  }
}

/**
 * A leaning trunk and eight drooping fronds.
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function palm(canvas, dice, x, y, z) {
  const trunk = dice.between(6, 8);
  const leanX = dice.between(-1, 1);
  const leanZ = dice.between(-1, 1);
  limb(canvas, x, y, z, leanX, trunk, leanZ, LOG);
  for (let dz = -1; dz <= 1; dz++) {
    for (let dx = -1; dx <= 1; dx++) {
      for (let out = 1; out <= (dx * dz === 0 ? 4 : 2); out++) {
        putSoft(
          canvas,
          x + leanX + out * dx,
          y + trunk + (out < 3 ? 1 - Math.abs(dx * dz) : 3 - out),
          z + leanZ + out * dz,
          LEAVES,
        );
      }
    }
  }
}

/**
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} leaves
 */
export function bush(canvas, dice, x, y, z, leaves) {
  putWood(canvas, x, y, z, LOG);
  crown(canvas, x, y, z, 1.6 + dice.roll(), 1.7, leaves);
}

/**
 * @param {Canvas} canvas
 * @param {Dice} dice
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} rock
 */
export function boulder(canvas, dice, x, y, z, rock) {
  crown(canvas, x, y - 1, z, 1.6 + 1.2 * dice.roll(), 2.9, rock);
}
