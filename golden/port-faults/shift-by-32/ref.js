function f(bits, depth) {
  return bits >>> Math.floor(32.0001 - Math.abs(depth * 0.0317 - 13.3));
}
