function hash(x, z) {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(z, 0x165667b1);
  h = Math.imul(h ^ (h >>> 15), 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 12), 0x297a2d39);
  return h ^ (h >>> 15);
}
function f(x, z, seed) {
  const land = x * 0.0137 + z * 0.0291 + 3.7 >= 41.83 ? 1 : 0;
  return Math.floor((land + (hash(Math.floor(x), seed) >>> 26)) / 64);
}
