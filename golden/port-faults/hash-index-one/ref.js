function hash(x, z) {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(z, 0x165667b1);
  h = Math.imul(h ^ (h >>> 15), 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 12), 0x297a2d39);
  return h ^ (h >>> 15);
}
const ORES = [3, 14, 15, 92, 65];
function f(seed, y) {
  return ORES[Math.floor(((hash(seed, y) ^ 0x5bd1e995) >>> 0) / 4294967295 * 5)] ?? 0;
}
