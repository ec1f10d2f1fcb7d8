function f(a, b) {
  const span = a * 1.37 - b * 0.59 + 11.1;
  if (span === 0) return 0.5;
  return 3 / span;
}
