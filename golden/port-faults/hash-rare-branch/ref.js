function hash(x, z) {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(z, 0x165667b1);
  h = Math.imul(h ^ (h >>> 15), 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 12), 0x297a2d39);
  return h ^ (h >>> 15);
}
function f(x, z) {
  const h = hash(Math.floor(x / 16), Math.floor(z / 16));
  if ((h & 0xfffff) === 0x5a5a5) return h >>> 20;
  return h & 7;
}
