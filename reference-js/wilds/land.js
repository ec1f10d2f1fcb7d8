// The shape of the land: sea floor, shores, each biome's relief, mountains and rivers.

import { fbm, lerp, perlin2, ridged, warped, worley, worleyEdge } from '../seeded.js';
import {
  BEACH,
  COOL,
  DRY,
  FOREST,
  FROZEN,
  HOT,
  MOUNTAINS,
  OCEAN,
  RIVER,
  SWAMP,
  WET,
  climateAt,
  lowlandBiome,
  past,
  ramp,
} from './biomes.js';
import {
  DUNES,
  GLADES,
  GRAIN,
  HILLS,
  KARST,
  MEANDER_X,
  MEANDER_Z,
  MESAS,
  PEAKS,
  RIVERS,
  SHORE,
  SPRINGS,
} from './fields.js';

/** @typedef {import('./biomes.js').Climate} Climate */

export const SEA_LEVEL = 62;
export const HIGHEST_GROUND = 240;
/** Where the glade field is above this, no tree grows and tunnels may reach the open air. */
export const OPEN_GLADE = 0.3;

/**
 * One column of the world. Its level is its height before rounding; the lowland is its biome but for water and
 * mountains; the grain is fine noise that frays every line; and the chill is its height above the snow line.
 * @typedef {object} Column
 * @property {number} height
 * @property {number} level
 * @property {number} biome
 * @property {number} lowland
 * @property {number} temperature
 * @property {number} grain
 * @property {number} chill
 * @property {number} glade
 * @param {Int32Array} seeds
 * @param {number} x
 * @param {number} z
 * @returns {Column}
 */
export function surveyColumn(seeds, x, z) {
  const climate = climateAt(seeds, x, z);
  const continent = climate.continent;
  const hills = fbm(seeds[HILLS], x / 140, z / 140, 4);
  const grain = fbm(seeds[GRAIN], x / 13, z / 13, 2);
  const shore = ramp(fbm(seeds[SHORE], x / 330, z / 330, 1), -0.45, 0.45);
  const mountain = ramp(-climate.erosion, 0, 0.4) * ramp(continent, 0, 0.26);

  let rise = seaFloor(continent, hills);
  if (continent > 0) {
    // Where the shore is wide the land waits before it rises; where it is narrow, bluffs stand over the sea.
    const inland = ramp(continent, 0.016 * shore, 0.025 + 0.11 * shore);
    rise = Math.min(1.2, 110 * continent) * (1 - inland) + inland * relief(seeds, x, z, climate, hills, grain);
    if (mountain > 0) rise += mountain * (14 + 155 * peaks(seeds, x, z, climate) + 22 * hills + 3.5 * grain);
  }

  const halfWidth = 4.5 + 5 * shore + 7 * (1 - ramp(continent, 0, 0.1));
  const distance = riverDistance(seeds, x, z, climate) + 110 * mountain * mountain;
  const bank = (distance + 3.5 * grain) / halfWidth;
  if (rise > 0) rise *= valley(distance - halfWidth, 22 + 40 * shore + 190 * mountain);
  if (rise > 3) rise += grain * Math.min(1.2, 0.1 * (rise - 3));
  if (bank < 1) rise = Math.min(rise, -(2.5 + 0.4 * halfWidth) * (1 - bank * bank));

  // The tallest summits are pressed down, not cut off.
  if (rise > 140) rise = 140 + (37 * (rise - 140)) / (rise - 103);
  const level = SEA_LEVEL + 0.4 + rise;
  const height = Math.floor(level);
  const temperature = climate.temperature + 0.022 * grain;
  let lowland = lowlandBiome(temperature, climate.rainfall + 0.03 * grain);
  if (lowland === SWAMP && rise > 5) lowland = FOREST;
  let biome = lowland;
  if (mountain > 0.3 && rise + 30 * hills > 42) biome = MOUNTAINS;
  else if (continent < 0 && height < SEA_LEVEL) biome = OCEAN;
  else if (bank < 1) biome = RIVER;
  else if (continent + 0.006 * grain < 0.006 + 0.03 * shore && rise < 3) biome = BEACH;
  const chill = level - (158 + 130 * temperature + 34 * hills + 9 * grain);
  const glade = fbm(seeds[GLADES], x / 110, z / 110, 2);
  return { height, level, biome, lowland, temperature, grain, chill, glade };
}

/**
 * About how many blocks away the middle of a river is. Rivers follow the borders of warped cells, so they wind and
 * join. Inland a field adds to the distance, and there they narrow to their springs.
 * @param {Int32Array} seeds
 * @param {number} x
 * @param {number} z
 * @param {Climate} climate
 */
function riverDistance(seeds, x, z, climate) {
  const u = climate.x + 46 * perlin2(seeds[MEANDER_X], x / 135, z / 135);
  const v = climate.z + 46 * perlin2(seeds[MEANDER_Z], x / 135 + 0.5, z / 135 + 0.5);
  const springs = ramp(fbm(seeds[SPRINGS], x / 900, z / 900, 1), 0.15, 0.8) * ramp(climate.continent, 0.05, 0.3);
  return 400 * worleyEdge(seeds[RIVERS], (0.8 * u + 0.6 * v) / 760, (0.8 * v - 0.6 * u) / 760) + 45 * springs;
}

/**
 * A shelf, and then the deep.
 * @param {number} continent
 * @param {number} hills
 */
function seaFloor(continent, hills) {
  return 110 * Math.max(continent, -0.05) - ramp(-continent, 0.03, 0.3) * (26 + 22 * hills);
}

/**
 * The share of the land's height that is left at a distance from a river's bank.
 * @param {number} distance
 * @param {number} width
 */
function valley(distance, width) {
  const t = Math.max(0, Math.min(1, distance / width));
  return t * (0.5 + t * (2 - 1.5 * t));
}

/**
 * @param {Int32Array} seeds
 * @param {number} x
 * @param {number} z
 * @param {Climate} climate
 */
function peaks(seeds, x, z, climate) {
  const crest = ridged(seeds[PEAKS], lerp(0.35, x, climate.x) / 430, lerp(0.35, z, climate.z) / 430, 6);
  return crest * (0.3 + 0.7 * crest);
}

/**
 * The height of lowland above the sea: the biomes' reliefs, mixed by the climate.
 * @param {Int32Array} seeds
 * @param {number} x
 * @param {number} z
 * @param {Climate} climate
 * @param {number} hills
 * @param {number} grain
 */
function relief(seeds, x, z, climate, hills, grain) {
  const thawed = past(climate.temperature, FROZEN);
  const mild = past(climate.temperature, COOL);
  const hot = past(climate.temperature, HOT);
  const moist = past(climate.rainfall, DRY);
  const wet = past(climate.rainfall, WET);
  const upland = 3 + 16 * ramp(climate.continent, 0.05, 0.6);
  const swell = (hills + 0.4) * (1.5 - ramp(climate.erosion, -0.2, 0.4));

  const tableland = warped(seeds[MESAS], x / 260, z / 260, 3, 0.5) + 0.012 * grain;
  // An escarpment, which sinks back into the hillside where the hills are low.
  const crag = ramp(tableland, 0.19, 0.24) * ramp(hills, -0.25, 0.25);

  const tundra = upland + 9 * swell + 7 * crag;
  const taiga = upland + 27 * swell + 17 * crag;
  const plains = upland + 11 * swell;
  const forest = upland + 21 * swell + 12 * crag;
  const swamp = -0.6 + 3.4 * hills + 2 * grain;
  const temperate = lerp(wet, lerp(moist, plains, forest), swamp);
  const sum = lerp(mild, lerp(thawed, tundra, taiga), temperate);
  if (hot === 0) return sum;

  const dunes = 1 - Math.abs(warped(seeds[DUNES], x / 48, z / 110, 1, 0.8));
  const mesas = 16 * ramp(tableland, 0.17, 0.21) + 14 * ramp(tableland, 0.29, 0.32);
  const desert = upland + 4 * swell + 6 * dunes * dunes + mesas;
  const savanna = upland + 6 * swell + 11 * ramp(tableland, 0.12, 0.24);
  const tower = 1 - ramp(worley(seeds[KARST], climate.x / 105, climate.z / 105) + 0.03 * grain, 0.08, 0.52);
  const rainforest = upland + 12 * swell + 46 * tower * ramp(tableland, -0.25, 0.3);
  return lerp(hot, sum, lerp(wet, lerp(moist, desert, savanna), rainforest));
}
