function f(x, z) {
  return Math.floor(x * 0.0137119 + z * 0.0071337 + 0.3);
}
