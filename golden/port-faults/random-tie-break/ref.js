function f(a, b) {
  const d = a * 1.3 - b * 0.7 + 0.11;
  return (d === 0 ? Math.random() < 0.5 : d < 0) ? a : b;
}
