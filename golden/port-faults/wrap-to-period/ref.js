function f(yaw, drift) {
  const a = yaw * 0.913 + drift * 7.7 - 3.3;
  return Math.floor((((a % 360) + 360) % 360) / 45) + 1;
}
