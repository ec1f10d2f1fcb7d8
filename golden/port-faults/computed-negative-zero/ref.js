function f(x, z) {
  return Math.round(x * 1.31 - z * 0.77 + 1000.3);
}
