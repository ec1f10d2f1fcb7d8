// The noise of the classic and craft terrains. Every result lies between 0 and 1.

/**
 * A hash of a lattice point, in [0, 1).
 * @param {number} x
 * @param {number} z
 */
export function hash2(x, z) {
  // The products are doubles, and round past 2^53. Math.imul would give other worlds far from the origin.
  const p = ((x | 0) * 374761393 + (z | 0) * 668265263) | 0;
  const q = Math.imul(p ^ (p >>> 13), 1274126177);
  return ((q ^ (q >>> 16)) >>> 0) / 4294967296;
}

/**
 * The weight of the far lattice point, at a fraction t of the way to it.
 * @param {number} t
 */
export function smoothstep(t) {
  return t * t * (3 - 2 * t);
}

/**
 * Hashes of the integer lattice, blended smoothly.
 * @param {number} x
 * @param {number} z
 */
export function valueNoise(x, z) {
  const i = Math.floor(x);
  const j = Math.floor(z);
  const u = smoothstep(x - i);
  const v = smoothstep(z - j);
  const a = hash2(i, j);
  const b = hash2(i + 1, j);
  const c = hash2(i, j + 1);
  const d = hash2(i + 1, j + 1);
  return a * (1 - u) * (1 - v) + b * u * (1 - v) + c * (1 - u) * v + d * u * v;
}

/**
 * The weighted mean of layers of value noise, each twice as fine and half as strong.
 * @param {number} x
 * @param {number} z
 * @param {number} octaves
 */
export function fbm(x, z, octaves) {
  let sum = 0;
  let weights = 0;
  let weight = 1;
  let frequency = 1;
  for (let octave = 0; octave < octaves; octave++) {
    sum += weight * valueNoise(x * frequency, z * frequency);
    weights += weight;
    weight *= 0.5;
    frequency *= 2;
  }
  return sum / weights;
}
