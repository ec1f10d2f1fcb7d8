function f(x) {
  return Math.floor((x * 1.0137 + 0.271) / 49);
}
