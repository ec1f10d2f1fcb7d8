function f(t, base) {
  const s = t * t * t * (t * (t * 6 - 15) + 10);
  return s * base <= 37.3 ? base : base + 1;
}
