const stores = [Int32Array, Uint32Array, Int16Array, Uint16Array, Int8Array, Uint8Array, Uint8ClampedArray];

export const conversions = (x) => [...stores.map((type) => type.of(x)[0]), Math.round(x), Math.fround(x)];
export const operators = (a, b) => [Math.imul(a, b), a << b, a >> b, a >>> b];
export const text = (x) => String(x);
export const fixed = (x, digits) => x.toFixed(digits);
