function f(depth, scale) {
  return Math.round(depth * 0.173 * scale) + 1;
}
