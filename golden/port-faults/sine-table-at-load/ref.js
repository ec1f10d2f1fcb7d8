const { sin } = Math;
const WAVE = Array.from({ length: 256 }, (_, i) => sin(i / 40));
function f(i) {
  return WAVE[i] * 10;
}
