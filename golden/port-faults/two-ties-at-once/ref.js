function f(a, b) {
  const heat = a * 0.0173 + 0.21;
  const rain = b * 0.0119 + heat * 0.3;
  if (heat >= 0.73 && rain >= 1.37) return 3;
  return heat >= 0.73 ? 2 : 1;
}
