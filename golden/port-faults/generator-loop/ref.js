function f(seed) {
  let s = seed;
  let v = 0;
  for (let i = 0; i < 5; i++) {
    s = (s + 0x6d2b79f5) | 0;
    let t = Math.imul(s ^ (s >>> 15), s | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    v = (t ^ (t >>> 14)) >>> 12;
  }
  return v >= 900000 ? 1 : 0;
}
