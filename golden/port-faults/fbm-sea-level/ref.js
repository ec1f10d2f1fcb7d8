function hash(x, z) {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(z, 0x165667b1);
  h = Math.imul(h ^ (h >>> 15), 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 12), 0x297a2d39);
  return h ^ (h >>> 15);
}
function corner(i, j) {
  return (hash(i, j) >>> 8) / 16777216;
}
function noise(x, z) {
  const i = Math.floor(x);
  const j = Math.floor(z);
  const u = (x - i) * (x - i) * (3 - 2 * (x - i));
  const v = (z - j) * (z - j) * (3 - 2 * (z - j));
  const top = corner(i, j) + (corner(i + 1, j) - corner(i, j)) * u;
  const bottom = corner(i, j + 1) + (corner(i + 1, j + 1) - corner(i, j + 1)) * u;
  return top + (bottom - top) * v;
}
function f(x, z) {
  let sum = 0;
  for (let k = 1; k <= 8; k *= 2) sum += noise(x * 0.013 * k, z * 0.013 * k) / k;
  return sum * 40 + 20 >= 62.3 ? 1 : 0;
}
