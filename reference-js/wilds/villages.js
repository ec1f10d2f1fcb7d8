// The plan of a village: a square, roads that an L-system grows from it, and lots along the roads.

import { hash } from '../seeded.js';
import { DESERT, PLAINS, SAVANNA, TAIGA, TUNDRA } from './biomes.js';
import { Dice } from './dice.js';
import { VILLAGES } from './fields.js';
import { SEA_LEVEL } from './land.js';

/** @typedef {import('../wilds.js').World} World */

/** Each region of this side may have one village, which stays well inside it. */
const VILLAGE_REGION = 320;
/** Nothing is built further than this from the centre, along x or z. */
export const VILLAGE_REACH = 70;

export const SQUARE_REACH = 5;

export const LIBRARY = 0;
export const TOWN_HOUSE = 1;
export const COTTAGE = 2;
export const HUT = 3;
export const FARM = 4;
/** By kind of building, the blocks from its door to a side wall. */
export const HALF_WIDTHS = [4, 3, 3, 2, 3];
/** By kind of building, the blocks from front to back. */
export const DEPTHS = [11, 7, 5, 5, 7];

/**
 * Blocks from one corner to the other, both included.
 * @typedef {object} Area
 * @property {number} west
 * @property {number} north
 * @property {number} east
 * @property {number} south
 */

/**
 * A road, three blocks wide, whose middle runs from a block for a length. Of length 0 it is a bud, yet to grow.
 * @typedef {object} Road
 * @property {number} x
 * @property {number} z
 * @property {number} dx
 * @property {number} dz
 * @property {number} length
 */

/**
 * A building and the strip round it. It is entered from the block at x and z, going along dx and dz.
 * @typedef {object} Lot
 * @property {number} kind
 * @property {number} x
 * @property {number} z
 * @property {number} dx
 * @property {number} dz
 * @property {number} floor
 * @property {number} seed
 */

/**
 * A village with no lots is none.
 * @typedef {object} Village
 * @property {number} x
 * @property {number} z
 * @property {number} floor
 * @property {number} biome
 * @property {Road[]} roads
 * @property {Lot[]} lots
 * @property {Area[]} taken
 * @param {number} block
 */
export function regionOf(block) {
  return Math.floor(block / VILLAGE_REGION);
}

/**
 * Where a region's village would have its centre, along x (axis 0) or z (axis 1).
 * @param {World} world
 * @param {number} regionX
 * @param {number} regionZ
 * @param {number} axis
 */
export function siteOf(world, regionX, regionZ, axis) {
  const offset = 96 + (hash(world.seeds[VILLAGES], regionX, axis, regionZ) & 127);
  return VILLAGE_REGION * (axis === 0 ? regionX : regionZ) + offset;
}

/** @returns {Village} */
export function noVillage() {
  return { x: 0, z: 0, floor: 0, biome: 0, roads: [], lots: [], taken: [] };
}

/**
 * @param {World} world
 * @param {number} regionX
 * @param {number} regionZ
 * @returns {Village}
 */
export function planVillage(world, regionX, regionZ) {
  const x = siteOf(world, regionX, regionZ, 0);
  const z = siteOf(world, regionX, regionZ, 1);
  const centre = world.column(x, z);
  const biome = centre.biome;
  const open = biome === PLAINS || biome === SAVANNA || biome === DESERT || biome === TAIGA || biome === TUNDRA;
  const square = { west: x - SQUARE_REACH, north: z - SQUARE_REACH, east: x + SQUARE_REACH, south: z + SQUARE_REACH };
  if (!open || !isLevel(world, square, centre.height, 1)) return noVillage();

  /** @type {Village} */
  const village = { x, z, floor: centre.height, biome, roads: [], lots: [], taken: [] };
  village.taken.push(square);
  const dice = new Dice(hash(world.seeds[VILLAGES], regionX, 2, regionZ));
  growRoads(world, dice, village);
  for (const road of village.roads) {
    for (let step = 1; step <= road.length; step++) {
      tryLot(world, dice, village, road, step, 1);
      tryLot(world, dice, village, road, step, -1);
    }
  }
  const whole = countOf(village, LIBRARY) > 0 && countOf(village, TOWN_HOUSE) > 0 && countOf(village, COTTAGE) > 0;
  return whole && village.lots.length >= 8 ? village : noVillage();
}

/**
 * @param {Village} village
 * @param {number} kind
 */
function countOf(village, kind) {
  let count = 0;
  for (const lot of village.lots) {
    if (lot.kind === kind) count++;
  }
  return count;
}

/**
 * The L-system. Its axiom is four buds at the sides of the square, and each generation rewrites every bud B as
 * road [left B] [right B] B, where each new bud appears by chance. A bud whose road would be too short dies.
 * @param {World} world
 * @param {Dice} dice
 * @param {Village} village
 */
function growRoads(world, dice, village) {
  /** @type {Road[]} */
  let buds = [];
  for (let sign = -1; sign <= 1; sign += 2) {
    buds.push({ x: village.x + sign * SQUARE_REACH, z: village.z, dx: sign, dz: 0, length: 0 });
    buds.push({ x: village.x, z: village.z + sign * SQUARE_REACH, dx: 0, dz: sign, length: 0 });
  }
  for (let generation = 0; generation < 3; generation++) {
    /** @type {Road[]} */
    const next = [];
    for (const bud of buds) {
      const dx = bud.dx;
      const dz = bud.dz;
      const from = generation === 0 ? village.floor : world.column(bud.x, bud.z).height;
      const length = clearRun(world, village, bud, from, dice.between(19, 28) - 5 * generation);
      if (length < 8) continue;
      village.roads.push({ x: bud.x, z: bud.z, dx, dz, length });
      village.taken.push(strip(bud.x, bud.z, dx, dz, 1, length + 1, 1));
      const x = bud.x + length * dx;
      const z = bud.z + length * dz;
      if (dice.roll() < 0.5) next.push({ x, z, dx: dz, dz: -dx, length: 0 });
      if (dice.roll() < 0.5) next.push({ x, z, dx: -dz, dz: dx, length: 0 });
      if (dice.roll() < 0.6) next.push({ x, z, dx, dz, length: 0 });
    }
    buds = next;
  }
}

/**
 * The constraints: a road ends before water, a step too high to climb, the village's edge or another road.
 * @param {World} world
 * @param {Village} village
 * @param {Road} bud
 * @param {number} fromHeight
 * @param {number} wanted
 */
function clearRun(world, village, bud, fromHeight, wanted) {
  let previous = fromHeight;
  for (let step = 1; step <= wanted; step++) {
    const x = bud.x + step * bud.dx;
    const z = bud.z + step * bud.dz;
    const height = world.column(x, z).height;
    if (height <= SEA_LEVEL || Math.abs(height - previous) > 1 || distanceSquared(village, x, z) > 52 * 52)
      return step - 1;
    // The first steps are still beside the roads of the junction that this one leaves.
    if (step > 2 && isTaken(village, strip(x, z, bud.dx, bud.dz, 0, 5, 6))) return step - 1;
    previous = height;
  }
  return wanted;
}

/**
 * @param {World} world
 * @param {Dice} dice
 * @param {Village} village
 * @param {Road} road
 * @param {number} step
 * @param {number} side
 */
function tryLot(world, dice, village, road, step, side) {
  const dx = -side * road.dz;
  const dz = side * road.dx;
  const x = road.x + step * road.dx + 2 * dx;
  const z = road.z + step * road.dz + 2 * dz;
  const pick = dice.roll();
  const kind = kindAt(village, distanceSquared(village, x, z), dice.roll());
  const area = strip(x, z, dx, dz, 0, DEPTHS[kind] + 1, HALF_WIDTHS[kind] + 1);
  if (pick < 0.72 || isTaken(village, strip(x, z, dx, dz, 0, DEPTHS[kind] + 3, HALF_WIDTHS[kind] + 3))) return;
  // The floor is level with the side of the road, so the door can be reached from its middle.
  const floor = world.column(x - dx, z - dz).height;
  if (Math.abs(floor - world.column(x - 2 * dx, z - 2 * dz).height) > 1 || !isLevel(world, area, floor, 3)) return;
  village.lots.push({ kind, x, z, dx, dz, floor, seed: dice.between(0, 255) });
  village.taken.push(area);
}

/**
 * The library and tall houses stand near the square, cottages further out, and huts and fields at the edge.
 * @param {Village} village
 * @param {number} squared
 * @param {number} pick
 */
function kindAt(village, squared, pick) {
  if (squared < 22 * 22) return countOf(village, LIBRARY) === 0 ? LIBRARY : TOWN_HOUSE;
  if (squared < 35 * 35) return COTTAGE;
  return pick < 0.5 && village.biome !== TUNDRA ? FARM : HUT;
}

/**
 * @param {Village} village
 * @param {number} x
 * @param {number} z
 */
function distanceSquared(village, x, z) {
  return (x - village.x) * (x - village.x) + (z - village.z) * (z - village.z);
}

/**
 * The blocks from one step to another along a direction, and up to a half width to each side.
 * @param {number} x
 * @param {number} z
 * @param {number} dx
 * @param {number} dz
 * @param {number} from
 * @param {number} to
 * @param {number} half
 * @returns {Area}
 */
export function strip(x, z, dx, dz, from, to, half) {
  const west = x + Math.min(from * dx, to * dx) - half * Math.abs(dz);
  const east = x + Math.max(from * dx, to * dx) + half * Math.abs(dz);
  const north = z + Math.min(from * dz, to * dz) - half * Math.abs(dx);
  const south = z + Math.max(from * dz, to * dz) + half * Math.abs(dx);
  return { west, north, east, south };
}

/**
 * @param {Village} village
 * @param {Area} area
 */
function isTaken(village, area) {
  for (const other of village.taken) {
    if (area.west <= other.east && area.east >= other.west && area.north <= other.south && area.south >= other.north)
      return true;
  }
  return false;
}

/**
 * Whether the crown of a tree here could reach a road or a lot.
 * @param {Village} village
 * @param {number} x
 * @param {number} z
 */
export function isBuiltNear(village, x, z) {
  return isTaken(village, { west: x - 6, north: z - 6, east: x + 6, south: z + 6 });
}

/**
 * Whether the corners of an area are dry, and within a tolerance of a floor.
 * @param {World} world
 * @param {Area} area
 * @param {number} floor
 * @param {number} tolerance
 */
function isLevel(world, area, floor, tolerance) {
  for (let corner = 0; corner < 4; corner++) {
    const height = world.column(
      (corner & 1) === 0 ? area.west : area.east,
      corner < 2 ? area.north : area.south,
    ).height;
    if (height <= SEA_LEVEL || Math.abs(height - floor) > tolerance) return false;
  }
  return true;
}
