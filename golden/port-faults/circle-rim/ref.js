function f(x, z) {
  const dx = x - 1234.56;
  const dz = z + 789.01;
  return Math.sqrt(dx * dx + dz * dz) <= 17.3 ? 70 : 40;
}
