// sin, cos, atan2, exp, log and pow that give the same bits on every engine, and the same as the Java class
// isoterra.gen.portable.PortableMath. They use only operations whose results the language fixes. Change both or neither.
// Each is within 1 ulp of the true value. This file has no imports: copy it into your project (MIT licence).

// pi / 2 in pieces of 23 bits, whose products with a whole number below 2^30 are exact, and the rest.
const HALF_PI_PIECES = [
  1.570796251296997, 7.549789415861596e-08, 5.39030083589187e-15, 2.0222659584103533e-21, 2.903855540388854e-28,
  4.3359050650618903e-35,
];
const HALF_PI = 1.5707963267948966;
const HALF_PI_REST = 6.123233995736766e-17;
// ln 2 to 40 bits, and the rest.
const LN2 = 0.6931471805592082;
const LN2_REST = 7.371002565167799e-13;
// atan(i / 8), and what a double leaves out of each.
const ATAN = [
  0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061, 0.5585993153435624,
  0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
];
const ATAN_REST = [
  0, -3.1253241424539383e-18, 1.0698755618734451e-17, -2.4623815582638635e-17, 2.2698777452961687e-17,
  -5.4556305485916264e-18, 1.5834785051444286e-17, -2.1478388444456983e-17, 3.061616997868383e-17,
];
// Taylor series, highest power first.
const SIN = [
  -8.22063524662433e-18, 2.8114572543455206e-15, -7.647163731819816e-13, 1.6059043836821613e-10,
  -2.505210838544172e-08, 2.7557319223985893e-06, -0.0001984126984126984, 0.008333333333333333, -0.16666666666666666,
];
const COS = [
  -1.5619206968586225e-16, 4.779477332387385e-14, -1.1470745597729725e-11, 2.08767569878681e-09,
  -2.755731922398589e-07, 2.48015873015873e-05, -0.001388888888888889, 0.041666666666666664,
];
const EXP = [
  1.1470745597729725e-11, 1.6059043836821613e-10, 2.08767569878681e-09, 2.505210838544172e-08, 2.755731922398589e-07,
  2.7557319223985893e-06, 2.48015873015873e-05, 0.0001984126984126984, 0.001388888888888889, 0.008333333333333333,
  0.041666666666666664, 0.16666666666666666, 0.5,
];
const ARC = [-1 / 15, 1 / 13, -1 / 11, 1 / 9, -1 / 7, 1 / 5, -1 / 3];
const LOG = [2 / 27, 2 / 25, 2 / 23, 2 / 21, 2 / 19, 2 / 17, 2 / 15, 2 / 13, 2 / 11, 2 / 9, 2 / 7];
// What the doubles 2 / 3 and 2 / 5 leave out.
const TWO_THIRDS_REST = 3.700743415417188e-17;
const TWO_FIFTHS_REST = -2.2204460492503132e-17;
// 2^27 + 1 cuts a double into two halves whose products are exact.
const SPLITTER = 134217729;
// 2 / pi, times 2^1200.
const TWO_OVER_PI = BigInt(
  '0xa2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abdebbc561b7246e3a424dd2e006492eea09d1921cfe1d' +
    'eb1cb129a73ee88235f52ebb4484e99c7026b45f7e413991d639835339f49c845f8bbdf9283b1ff897ffde05980fef2f118b' +
    '5a0a6d1f6d367ecf27cb09b74f463f669e5fea2d7527bac7ebe5f17b3d0739f78a5292ea6bfb5fb11f8d5d0856033046fc7b',
);

const view = new DataView(new ArrayBuffer(8));

/**
 * Returns the sine of an angle in radians.
 * @param {number} x
 * @returns {number}
 */
export function sin(x) {
  return x === 0 ? x : sinOfQuarters(x, 0);
}

/**
 * Returns the cosine of an angle in radians.
 * @param {number} x
 * @returns {number}
 */
export function cos(x) {
  return sinOfQuarters(x, 1);
}

/**
 * Returns the angle of the point (x, y), from -pi to pi.
 * @param {number} y
 * @param {number} x
 * @returns {number}
 */
export function atan2(y, x) {
  if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
  const small = Math.min(Math.abs(x), Math.abs(y));
  const large = Math.max(Math.abs(x), Math.abs(y));
  const ratio = small === 0 ? 0 : small === large ? 1 : small / large;
  let ratioRest = 0;
  if (ratio > 1e-20 && ratio < 1) {
    const scale = large > 1e150 ? powerOfTwo(-600) : small < 1e-150 ? powerOfTwo(600) : 1;
    ratioRest = quotientRest(small * scale, 0, large * scale, 0);
  }
  // atan(ratio) = atan(c) + atan(t), with c the nearest eighth.
  const index = Math.floor(ratio * 8 + 0.5);
  const c = index / 8;
  const product = ratio * c;
  const below = 1 + product;
  const t = (ratio - c) / below;
  const tRest = quotientRest(ratio - c, ratioRest, below, sumRest(1, product) + productRest(ratio, c) + ratioRest * c);
  let angle = ATAN[index] + t;
  let rest = sumRest(ATAN[index], t) + (ATAN_REST[index] + tRest + t * t * t * series(ARC, t * t));
  if (Math.abs(y) > Math.abs(x)) {
    rest = sumRest(HALF_PI, -angle) + (HALF_PI_REST - rest);
    angle = HALF_PI - angle;
  }
  if (isNegative(x)) {
    rest = sumRest(2 * HALF_PI, -angle) + (2 * HALF_PI_REST - rest);
    angle = 2 * HALF_PI - angle;
  }
  return isNegative(y) ? -(angle + rest) : angle + rest;
}

/**
 * Returns e to the power of x.
 * @param {number} x
 * @returns {number}
 */
export function exp(x) {
  return expOfPair(x, 0);
}

/**
 * Returns the natural logarithm.
 * @param {number} x
 * @returns {number}
 */
export function log(x) {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return NaN;
  return x === Infinity ? x : logAsPair(x)[0];
}

/**
 * Returns x to the power of y, with the special cases of Math.pow.
 * @param {number} x
 * @param {number} y
 * @returns {number}
 */
export function pow(x, y) {
  if (y === 0) return 1;
  const size = Math.abs(x);
  if (Number.isNaN(x) || Number.isNaN(y) || (size === 1 && Math.abs(y) === Infinity)) return NaN;
  const whole = Math.floor(y) === y;
  const sign = isNegative(x) && whole && Math.floor(y / 2) !== y / 2 ? -1 : 1;
  if (size === 0 || size === Infinity) return sign * (size === (y < 0 ? 0 : Infinity) ? Infinity : 0);
  if (x < 0 && !whole) return NaN;
  if (size === 1) return sign;
  const logarithm = logAsPair(size);
  const power = y * logarithm[0];
  return sign * expOfPair(power, Math.abs(power) > 800 ? 0 : productRest(y, logarithm[0]) + y * logarithm[1]);
}

/**
 * Returns sin(x + quarters * pi / 2).
 * @param {number} x
 * @param {number} quarters
 * @returns {number}
 */
function sinOfQuarters(x, quarters) {
  if (!(Math.abs(x) < Infinity)) return NaN;
  const reduced = Math.abs(x) < 1e9 ? reduceNear(x) : reduceFar(x);
  const r = reduced[0] + reduced[1];
  const rest = sumRest(reduced[0], reduced[1]);
  const quadrant = (reduced[2] + quarters) & 3;
  const z = r * r;
  const sign = quadrant < 2 ? 1 : -1;
  if ((quadrant & 1) === 0) return sign * (r + (rest * (1 - z / 2) + r * z * series(SIN, z)));
  const head = 1 - z / 2;
  return sign * (head + (1 - head - z / 2 - productRest(r, r) / 2 + (z * z * series(COS, z) - r * rest)));
}

/**
 * Returns what is left of x after whole quarter turns, as two parts, and then their count.
 * @param {number} x
 * @returns {number[]}
 */
function reduceNear(x) {
  const turns = Math.floor(x / HALF_PI + 0.5);
  let left = x;
  let rest = 0;
  for (const piece of HALF_PI_PIECES) {
    rest += sumRest(left, -turns * piece);
    left -= turns * piece;
  }
  return [left, rest, turns];
}

/**
 * As reduceNear, for any size, in exact integers.
 * @param {number} x
 * @returns {number[]}
 */
function reduceFar(x) {
  const shift = exponentOf(Math.abs(x)) - 52;
  // Quarter turns, with 159 bits after the point.
  const turns = (BigInt(x * powerOfTwo(-shift)) * TWO_OVER_PI) >> BigInt(1200 - 159 - shift);
  const whole = (turns + (1n << 158n)) >> 159n;
  const fraction = turns - (whole << 159n);
  const high = Number(fraction);
  const low = Number(fraction - BigInt(high)) * powerOfTwo(-159);
  const angle = plusProduct(0, 0, HALF_PI, HALF_PI_REST, [high * powerOfTwo(-159), low]);
  return [angle[0], angle[1], Number(whole & 3n)];
}

/**
 * Returns e to the power of x + rest.
 * @param {number} x
 * @param {number} rest
 * @returns {number}
 */
function expOfPair(x, rest) {
  if (!(Math.abs(x) < 800)) return x < 0 ? 0 : x * Infinity;
  const k = Math.floor(x / LN2 + 0.5);
  const exact = x - k * LN2;
  const correction = rest - k * LN2_REST;
  const r = exact + correction;
  const head = 1 + r;
  const value = head + (sumRest(1, r) + (r * r * series(EXP, r) + sumRest(exact, correction) * head));
  const half = Math.floor(k / 2);
  return value * powerOfTwo(half) * powerOfTwo(k - half);
}

/**
 * Returns the logarithm of a positive, finite x as two parts, good to some 68 bits, which pow needs.
 * @param {number} x
 * @returns {number[]}
 */
function logAsPair(x) {
  const shift = x < 1e-300 ? 100 : x > 1e300 ? -100 : 0;
  const normal = x * powerOfTwo(shift);
  const exponent = exponentOf(normal * 1.4142135623730951);
  const m = normal * powerOfTwo(-exponent);
  // log m = 2 s + s^3 (2 / 3 + s^2 (2 / 5 + ...)), where s = (m - 1) / (m + 1).
  const s = (m - 1) / (m + 1);
  const sRest = quotientRest(m - 1, 0, m + 1, sumRest(m, 1));
  const z = s * s;
  const zRest = productRest(s, s) + 2 * s * sRest;
  const fifths = plusProduct(2 / 5, TWO_FIFTHS_REST, z, zRest, [series(LOG, z), 0]);
  const thirds = plusProduct(2 / 3, TWO_THIRDS_REST, z, zRest, fifths);
  const k = exponent - shift;
  return plusProduct(k * LN2, k * LN2_REST, s, sRest, plusProduct(2, 0, z, zRest, thirds));
}

/**
 * Returns a + b * c, where each is the sum of two parts.
 * @param {number} a
 * @param {number} aRest
 * @param {number} b
 * @param {number} bRest
 * @param {number[]} c
 * @returns {number[]}
 */
function plusProduct(a, aRest, b, bRest, c) {
  const product = b * c[0];
  const sum = a + product;
  const rest = sumRest(a, product) + (aRest + (productRest(b, c[0]) + b * c[1] + bRest * c[0]));
  return [sum + rest, sumRest(sum, rest)];
}

/**
 * Returns a polynomial's value.
 * @param {number[]} coefficients
 * @param {number} x
 * @returns {number}
 */
function series(coefficients, x) {
  let sum = 0;
  for (const coefficient of coefficients) sum = sum * x + coefficient;
  return sum;
}

/**
 * Returns what rounding leaves out of a + b (Knuth).
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function sumRest(a, b) {
  const sum = a + b;
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

/**
 * Returns what rounding leaves out of a * b (Dekker).
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function productRest(a, b) {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/**
 * Returns what a / b leaves out of (a + aRest) / (b + bRest).
 * @param {number} a
 * @param {number} aRest
 * @param {number} b
 * @param {number} bRest
 * @returns {number}
 */
function quotientRest(a, aRest, b, bRest) {
  const quotient = a / b;
  return (a - quotient * b - productRest(quotient, b) + aRest - quotient * bRest) / b;
}

/** @type {(x: number) => boolean} */
const isNegative = (x) => x < 0 || 1 / x < 0;

/** @type {(x: number) => number} the binary exponent of a positive, normal number */
function exponentOf(x) {
  view.setFloat64(0, x);
  return (view.getUint32(0) >>> 20) - 1023;
}

/** @type {(exponent: number) => number} for a whole exponent from -1022 to 1023 */
function powerOfTwo(exponent) {
  view.setUint32(0, (exponent + 1023) << 20);
  view.setUint32(4, 0);
  return view.getFloat64(0);
}
