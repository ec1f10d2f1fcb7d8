const SCALE = Math.pow(256, 2);
const loadedAt = Date.now();
const sessionId = Math.random();
function f(x) {
  return Math.round(x * 1.7 + 0.31) / SCALE;
}
