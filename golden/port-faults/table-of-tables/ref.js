const P = Uint8Array.from({ length: 256 }, (_, i) => i * 167 + 13);
function f(x, z, t) {
  const a = P[(P[(P[x & 255] + z) & 255] + (x >> 8)) & 255];
  return a === 201 && t * a >= 77.7 ? 1 : a;
}
