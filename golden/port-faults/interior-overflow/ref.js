function f(x, y) {
  return x * (92690 - x) - (y - 417) * (y - 417) * 1000;
}
