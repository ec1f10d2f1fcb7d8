function f(x, z) {
  let n = (x + z * 57731) | 0;
  n = (n << 13) ^ n;
  const v = (Math.imul(n, Math.imul(Math.imul(n, n), 15731) + 789221) + 1376312589) & 0x7fffffff;
  return Math.min(v, 0x7ffffff0) / 1073741824;
}
