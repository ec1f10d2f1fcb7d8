function f(x, z) {
  const dx = x * 0.37 - 911.3;
  const dz = z * 0.41 + 77.7;
  const d = dx * dx + dz * dz;
  if (d < 0.000001) return -1;
  return d;
}
