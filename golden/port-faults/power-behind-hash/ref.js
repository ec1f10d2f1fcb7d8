function hash(x, z) {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(z, 0x165667b1);
  h = Math.imul(h ^ (h >>> 15), 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 12), 0x297a2d39);
  return h ^ (h >>> 15);
}
function f(x, z) {
  const h = hash(x, z);
  return h >>> 8 === 0xabcdef ? Math.floor((1 + Math.abs(x)) ** 0.3) : h & 15;
}
