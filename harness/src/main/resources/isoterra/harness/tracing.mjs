// The probes of JsTracer.java: they log every operation on numbers. The names of operations are those of Op.java.
import { each } from './driver.mjs';
import { probe, start as startWatching } from './watching.mjs';

const WORDS_PER_EVENT = 6;
const MAX_TABLE = 4096;
const FULL = Symbol('the log is full');

/** @type {Record<string, [string, (a: any, b: any) => any]>} */
const OPERATORS = {
  '+': ['ADD', (a, b) => a + b],
  '-': ['SUB', (a, b) => a - b],
  '*': ['MUL', (a, b) => a * b],
  '/': ['DIV', (a, b) => a / b],
  '%': ['REM', (a, b) => a % b],
  '&': ['AND', (a, b) => a & b],
  '|': ['OR', (a, b) => a | b],
  '^': ['XOR', (a, b) => a ^ b],
  '<<': ['SHL', (a, b) => a << b],
  '>>': ['SAR', (a, b) => a >> b],
  '>>>': ['SHR', (a, b) => a >>> b],
  '<': ['COMPARE', (a, b) => a < b],
  '<=': ['COMPARE', (a, b) => a <= b],
  '>': ['COMPARE', (a, b) => a > b],
  '>=': ['COMPARE', (a, b) => a >= b],
  /* eslint-disable eqeqeq -- these stand in for the script's own operators */
  '==': ['EQUALS', (a, b) => a == b],
  '!=': ['EQUALS', (a, b) => a != b],
  /* eslint-enable eqeqeq */
  '===': ['EQUALS', (a, b) => a === b],
  '!==': ['EQUALS', (a, b) => a !== b],
};
const UNARY = { floor: 'FLOOR', ceil: 'CEIL', trunc: 'TRUNC', round: 'JS_ROUND', fround: 'FROUND', abs: 'ABS', sign: 'SIGN', sqrt: 'SQRT' };
const BINARY = { min: 'MIN', max: 'MAX', imul: 'I_MUL' };

/** @type {Record<string, [string, number]>} what a store into each typed array does to a number */
const STORES = {
  Int8Array: ['WRAP', 8],
  Int16Array: ['WRAP', 16],
  Int32Array: ['OR', 0],
  Uint8Array: ['AND', 0xff],
  Uint16Array: ['AND', 0xffff],
  Uint32Array: ['SHR', 0],
  Uint8ClampedArray: ['CLAMP_BYTE', 0],
  Float32Array: ['FROUND', 0],
};
const OPS = [...Object.values(OPERATORS).map(([op]) => op), ...Object.values({ ...UNARY, ...BINARY }), 'NEG', 'WRAP', 'CLAMP_BYTE', 'LOAD_REAL', 'INDEX'];
const CODES = new Map(OPS.map((op, code) => [op, code]));

/**
 * @param {number} count how many sites there are
 * @param {number} maxEvents a call is abandoned after this many
 * @returns {import('./driver.mjs').Commands}
 */
export function start(count, maxEvents) {
  startWatching(count, 0, []);
  const words = new Float64Array(maxEvents * WORDS_PER_EVENT);
  let length = -1;
  /** @type {Map<any, number>} */
  const tables = new Map();

  /** @type {(site: number, op: string, a: any, b: any, result: any, table?: number) => any} */
  function log(site, op, a, b, result, table) {
    if (length < 0 || typeof a !== 'number' || typeof b !== 'number') return result;
    if (length === words.length) throw FULL;
    words[length++] = site;
    words[length++] = CODES.get(op) ?? 0;
    words[length++] = a;
    words[length++] = b;
    words[length++] = result;
    words[length++] = table ?? 0;
    return result;
  }

  const math = /** @type {any} */ (Math);
  const { round, floor } = Math;
  for (const [symbol, [op, apply]] of Object.entries(OPERATORS)) {
    probe[symbol] = /** @type {(site: number, a: any, b: any) => any} */ ((site, a, b) => log(site, op, a, b, apply(a, b)));
  }
  for (const [name, op] of Object.entries(UNARY)) {
    const original = math[name];
    math[name] = (/** @type {any} */ a) => log(probe.site, op, a, 0, original(a));
  }
  for (const [name, op] of Object.entries(BINARY)) {
    const original = math[name];
    math[name] = (/** @type {any[]} */ ...args) =>
      args.length < 2 ? original(...args) : args.reduce((a, b) => log(probe.site, op, a, b, original(a, b)));
  }
  const { toFixed } = Number.prototype;
  Number.prototype.toFixed = function (digits = 0) {
    const scaled = log(probe.site, 'MUL', Number(this), 10 ** digits, Number(this) * 10 ** digits);
    log(probe.site, 'JS_ROUND', scaled, 0, round(scaled));
    return toFixed.call(this, digits);
  };
  const { isInteger } = Number;
  Number.isInteger = (value) => {
    if (typeof value === 'number') log(probe.site, 'FLOOR', value, 0, floor(value));
    return isInteger(value);
  };

  /** @type {(site: number, op: string, b: number, apply: (a: number) => any, value: any) => any} */
  function passing(site, op, b, apply, value) {
    if (typeof value === 'number') log(site, op, value, b, apply(value));
    return value;
  }
  /** @type {Record<string, (site: number, a: any, b: any, c: any) => any>} */
  const probes = {
    truth: (site, value) => passing(site, 'EQUALS', 0, (a) => a === 0, value),
    test: (site, value) => probe.truth(site, value),
    matches: (site, a, b) => log(site, 'EQUALS', a, b, a === b),
    negated: (site, value) => passing(site, 'NEG', 0, (a) => -a, value),
    inverted: (site, value) => passing(site, 'XOR', -1, (a) => ~a, value),
    stepped(site, step, isPrefix, value) {
      if (typeof value === 'number') log(site, 'ADD', value - step * isPrefix, step, value + step * (1 - isPrefix));
      return value;
    },
    get(site, array, index) {
      const value = array[index];
      if (length < 0 || typeof index !== 'number') return value;
      if (typeof value !== 'number' || !(array.length <= MAX_TABLE)) log(site, 'INDEX', index, array.length, 0);
      else log(site, 'LOAD_REAL', index, array.length, value, tables.get(array) ?? tables.set(array, tables.size + 1).size);
      return value;
    },
    set(site, array, index, value) {
      // As in sloppy code, a store that is refused does not throw.
      Reflect.set(Object(array), index, value);
      if (length < 0) return value;
      log(site, 'INDEX', index, array.length, 0);
      const store = STORES[array[Symbol.toStringTag]];
      if (store) log(site, store[0], value, store[1], array[index]);
      return value;
    },
  };
  Object.assign(probe, probes);

  /** @type {(call: import('./driver.mjs').Call, args: any[]) => Float64Array[]} */
  function trace(call, args) {
    length = 0;
    tables.clear();
    try {
      call(args);
    } catch {
      // What led to a throw is worth as much as any other trace.
    }
    const events = words.slice(0, length);
    length = -1;
    return [events, ...Array.from(tables.keys(), (table) => new Float64Array(Array.isArray(table) ? table.map((cell) => (typeof cell === 'number' ? cell : NaN)) : table))];
  }

  return {
    ops: (out) => OPS.forEach((op) => out.write(op, 0)),
    trace: (out, call, inputs) => each(out, (args) => trace(call, args), inputs),
  };
}
