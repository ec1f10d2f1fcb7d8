function f(x, z) {
  const v = x * 0.0137 + z * 0.0291 + 3.7;
  return v >= 41.83 ? 64 + v : 12;
}
