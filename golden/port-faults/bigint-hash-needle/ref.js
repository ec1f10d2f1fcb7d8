function f(x, z) {
  let h = BigInt.asUintN(64, BigInt(x) * 0x9e3779b97f4a7c15n + BigInt(z));
  h = BigInt.asUintN(64, (h ^ (h >> 30n)) * 0xbf58476d1ce4e5b9n);
  return Number(h >> 44n) <= 4242 ? 1 : 0;
}
