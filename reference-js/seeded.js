// Noise with a 32-bit seed, the twin of isoterra.gen.noise.SeededNoise. Features are about one unit across. Both give
// the same bits while every octave's coordinates stay within ±2^31; each octave doubles them.

/** Sixteen directions, none along an axis, of length √2. Entry i + 4 is a quarter turn from entry i. */
const GRADIENTS = [
  1.387, 1.176, 0.786, 0.276, -0.276, -0.786, -1.176, -1.387, -1.387, -1.176, -0.786, -0.276, 0.276, 0.786, 1.176,
  1.387,
];

/**
 * 32 well-mixed bits for a lattice point.
 * @param {number} seed
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function hash(seed, x, y, z) {
  let h = seed ^ Math.imul(x, 0x9e3779b1);
  h = Math.imul((h ^ (h >>> 15)) + Math.imul(y, 0x7feb352d) + Math.imul(z, 0x846ca68b), 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 13), 0x297a2d39);
  return h ^ (h >>> 16);
}

/**
 * White noise in [0, 1).
 * @param {number} seed
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function white(seed, x, y, z) {
  return (hash(seed, x, y, z) >>> 8) / 16777216;
}

/**
 * Perlin's gradient noise in a plane, from −1 to 1.
 * @param {number} seed
 * @param {number} x
 * @param {number} z
 */
export function perlin2(seed, x, z) {
  const i = Math.floor(x);
  const k = Math.floor(z);
  const a = x - i;
  const c = z - k;
  const u = fade(a);
  return lerp(
    fade(c),
    lerp(u, slope2(hash(seed, i, 0, k), a, c), slope2(hash(seed, i + 1, 0, k), a - 1, c)),
    lerp(u, slope2(hash(seed, i, 0, k + 1), a, c - 1), slope2(hash(seed, i + 1, 0, k + 1), a - 1, c - 1)),
  );
}

/**
 * Perlin's gradient noise in space, from −1.5 to 1.5 and seldom beyond ±1.
 * @param {number} seed
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function perlin3(seed, x, y, z) {
  const floor = Math.floor(y);
  const b = y - floor;
  return lerp(fade(b), layer3(seed, x, floor, b, z), layer3(seed, x, floor + 1, b - 1, z));
}

/**
 * Worley's cellular noise: the distance to the nearest of points scattered one to a unit square.
 * @param {number} seed
 * @param {number} x
 * @param {number} z
 */
export function worley(seed, x, z) {
  return cellular(seed, x, z, false);
}

/**
 * The distance to the second nearest point of worley less that to the nearest: 0 on a cell's border.
 * @param {number} seed
 * @param {number} x
 * @param {number} z
 */
export function worleyEdge(seed, x, z) {
  return cellular(seed, x, z, true);
}

/**
 * Fractional Brownian motion, from −1 to 1: a mean of perlin2, each octave turned, finer and weaker.
 * @param {number} seed
 * @param {number} x
 * @param {number} z
 * @param {number} octaves
 */
export function fbm(seed, x, z, octaves) {
  let sum = 0;
  let weights = 0;
  let weight = 1;
  let u = x + offset(seed);
  let v = z + offset(seed >> 8);
  for (let octave = 0; octave < octaves; octave++) {
    sum += weight * perlin2(seed + octave, u, v);
    weights += weight;
    weight *= 0.5;
    const turned = 1.6 * u + 1.2 * v;
    v = 1.6 * v - 1.2 * u;
    u = turned;
  }
  return sum / weights;
}

/**
 * A ridged hybrid multifractal, from 0 to 1. Each octave folds perlin2 into crests and counts only as far
 * as the octave before stands high, so summits are jagged and valleys smooth.
 * @param {number} seed
 * @param {number} x
 * @param {number} z
 * @param {number} octaves
 */
export function ridged(seed, x, z, octaves) {
  let sum = 0;
  let weights = 0;
  let weight = 1;
  let gain = 1;
  let u = x + offset(seed);
  let v = z + offset(seed >> 8);
  for (let octave = 0; octave < octaves; octave++) {
    const crest = 1 - Math.abs(perlin2(seed + octave, u, v));
    const signal = crest * crest * gain;
    sum += weight * signal;
    weights += weight;
    weight *= 0.5;
    gain = Math.min(1, 1.5 * signal);
    const turned = 1.6 * u + 1.2 * v;
    v = 1.6 * v - 1.2 * u;
    u = turned;
  }
  return sum / weights;
}

/**
 * Domain-warped noise: fbm at a point that two other fields push up to strength units away.
 * @param {number} seed
 * @param {number} x
 * @param {number} z
 * @param {number} octaves
 * @param {number} strength
 */
export function warped(seed, x, z, octaves, strength) {
  const pushX = fbm(hash(seed, 1, 0, 0), x, z, 2);
  const pushZ = fbm(hash(seed, 2, 0, 0), x, z, 2);
  return fbm(seed, x + strength * pushX, z + strength * pushZ, octaves);
}

/**
 * The value a share t of the way from one to the other.
 * @param {number} t
 * @param {number} from
 * @param {number} to
 */
export function lerp(t, from, to) {
  return from + t * (to - from);
}

/**
 * Gradient noise is 0 at every lattice point. Without an offset, all worlds would be alike at the origin.
 * @param {number} bits
 */
function offset(bits) {
  return (bits & 255) / 256;
}

/** @param {number} t */
function fade(t) {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

/**
 * @param {number} h
 * @param {number} a
 * @param {number} c
 */
function slope2(h, a, c) {
  return GRADIENTS[h & 15] * a + GRADIENTS[(h + 4) & 15] * c;
}

/**
 * @param {number} h
 * @param {number} a
 * @param {number} b
 * @param {number} c
 */
function slope3(h, a, b, c) {
  return 0.7 * (GRADIENTS[h & 15] * a + GRADIENTS[(h >> 4) & 15] * b + GRADIENTS[(h >> 8) & 15] * c);
}

/**
 * @param {number} seed
 * @param {number} x
 * @param {number} j
 * @param {number} b
 * @param {number} z
 */
function layer3(seed, x, j, b, z) {
  const i = Math.floor(x);
  const k = Math.floor(z);
  const a = x - i;
  const c = z - k;
  const u = fade(a);
  const near = lerp(u, slope3(hash(seed, i, j, k), a, b, c), slope3(hash(seed, i + 1, j, k), a - 1, b, c));
  const farWest = slope3(hash(seed, i, j, k + 1), a, b, c - 1);
  return lerp(fade(c), near, lerp(u, farWest, slope3(hash(seed, i + 1, j, k + 1), a - 1, b, c - 1)));
}

/**
 * @param {number} seed
 * @param {number} x
 * @param {number} z
 * @param {boolean} edge
 */
function cellular(seed, x, z, edge) {
  const i = Math.floor(x);
  const k = Math.floor(z);
  let nearest = 9;
  let second = 9;
  for (let dk = -1; dk <= 1; dk++) {
    for (let di = -1; di <= 1; di++) {
      // Points keep to the middle of their squares, so that none beyond these nine can be the nearest.
      const h = hash(seed, i + di, 0, k + dk);
      const dx = di + 0.1875 + 0.625 * offset(h) - (x - i);
      const dz = dk + 0.1875 + 0.625 * offset(h >> 8) - (z - k);
      const squared = dx * dx + dz * dz;
      second = Math.min(second, Math.max(nearest, squared));
      nearest = Math.min(nearest, squared);
    }
  }
  return edge ? Math.sqrt(second) - Math.sqrt(nearest) : Math.sqrt(nearest);
}
