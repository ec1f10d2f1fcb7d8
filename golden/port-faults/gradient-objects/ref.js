function hash(x, z) {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(z, 0x165667b1);
  h = Math.imul(h ^ (h >>> 15), 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 12), 0x297a2d39);
  return h ^ (h >>> 15);
}
const GRADIENTS = [{ x: 0.6, z: 0.8 }, { x: -0.6, z: 0.8 }, { x: 0.28, z: -0.96 }, { x: -0.28, z: -0.96 }];
function f(x, z) {
  const g = GRADIENTS[hash(Math.floor(x / 64), Math.floor(z / 64)) & 3];
  return g.x * (x % 64) + g.z * (z % 64) <= 17.77 ? 0 : 1;
}
