function f(x, z) {
  return Math.round(63.17 + x * 0.00731 + z * z * 0.0000013);
}
