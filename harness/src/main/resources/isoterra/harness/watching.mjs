// The probes of JsWatcher.java: they note branches, and calls that are not portable, and can disturb those calls to
// show whether a result depends on them.
import { each } from './driver.mjs';

const APPROXIMATED = 'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh';
const KEPT_INPUTS = 200;
const SOME_DAY = 1.7e12;
const host = /** @type {any} */ (globalThis);

/** What the instrumented script calls. `site` is the call that is being made. */
export const probe = /** @type {any} */ ({ site: 0 });

/**
 * @param {string} name
 * @param {any[]} args
 * @param {number} result
 * @returns {boolean} whether no engine would give another result: the standard fixes it, or it is a whole power
 */
function isExact(name, [a, b], result) {
  if (name !== 'pow' && name !== '**') return b === undefined && (name.startsWith('log') ? a === 1 : a === 0 && name !== 'acos');
  if (!Number.isInteger(b) || Math.abs(b) > 1022) return false;
  return Math.abs(a) === 2 || a === 0.5 || (Number.isInteger(a) && b >= 0 && Number.isSafeInteger(result));
}

/**
 * @param {number} count how many sites there are
 * @param {number} mode 0 to leave values alone; else 1 moves them a little, 2 far up, and 3 far down
 * @param {number[]} disturbed the sites that the mode applies to
 * @returns {import('./driver.mjs').Commands}
 */
export function start(count, mode, disturbed) {
  const taken = new Uint8Array(count * 2);
  /** @type {Map<string, {site: number, name: string, exact: boolean, inputs: any[][]}>} */
  const uses = new Map();
  /** @type {Map<number, string>} */
  const firstArguments = new Map();
  /** @type {any[] | undefined} */
  let input;
  /** @type {unknown} */
  let subject;
  let steps = 0;
  let state = 1;

  /**
   * Notes a use, and returns the mode for it.
   * @param {string} name
   * @param {any[]} [exactFor] the arguments, if the result for them is exact
   */
  function note(name, exactFor) {
    const { site } = probe;
    const use = uses.get(site + name) ?? { site, name, exact: true, inputs: /** @type {any[][]} */ ([]) };
    uses.set(site + name, use);
    if (exactFor && input && !firstArguments.has(site)) firstArguments.set(site, String(exactFor));
    // An exact power is harmless as a constant, but not once it follows the input.
    use.exact &&= exactFor !== undefined && (!input || firstArguments.get(site) === String(exactFor));
    if (input && use.inputs.length < KEPT_INPUTS && use.inputs[use.inputs.length - 1] !== input) use.inputs.push(input);
    return disturbed.includes(site) ? mode : 0;
  }

  /** @type {(name: string, args: any[], result: number) => number} */
  function approximate(name, args, result) {
    const how = note(name, isExact(name, args, result) ? args : undefined);
    if (how === 0) return result;
    const size = Math.abs(result) || 1;
    return how === 1 ? result + size * 0.001 : ((result || 0) + (how === 2 ? 1 : -1) * (size + 1) * 1000.37);
  }

  // Chance and time are made repeatable, so that only a disturbance changes a result.
  /** @param {string} name */
  function chance(name) {
    const how = note(name);
    state = (state * 48271) % 2147483647;
    const draw = state / 2147483647;
    return [draw, (draw * 7 + 0.37) % 1, 1 - draw * 1e-9, draw * 1e-9][how];
  }

  /** @param {string} name */
  const clock = (name) => SOME_DAY + steps + [0, 12347 + steps * 7, 9.87654321e10 + steps * 1e6, -SOME_DAY][note(name)];

  for (const name of APPROXIMATED.split(' ')) {
    const original = host.Math[name];
    host.Math[name] = (/** @type {any[]} */ ...args) => approximate(name, args, original(...args));
  }
  Math.random = () => chance('random');
  Date.now = () => clock('Date.now');
  host.performance = { now: () => clock('performance.now') };
  host.crypto = { getRandomValues: (/** @type {any} */ array) => Object.assign(array, array.map(() => chance('getRandomValues') * 2 ** 32)) };
  host.Date = new Proxy(Date, {
    apply: (date) => String(new date(clock('Date'))),
    construct: (date, args, target) => Reflect.construct(date, args.length > 0 ? args : [clock('Date')], target),
  });

  /** @type {(site: number, holds: unknown, value: any) => any} */
  const branch = (site, holds, value) => {
    taken[site * 2 + (holds ? 1 : 0)] = 1;
    steps++;
    return value;
  };
  /** @type {Record<string, (site: number, a: any, b: any) => any>} */
  const probes = {
    test: (site, value) => branch(site, value, value),
    present: (site, value) => branch(site, value !== undefined && value !== null, value),
    subject: (_, value) => (subject = value),
    option: (site, value) => branch(site, probe.matches(site, subject, value), value),
    matches: (_, a, b) => a === b,
    last(site, value) {
      probe.site = site;
      steps++;
      return value;
    },
    bare: (site) => probe.last(site, []),
    '**': (site, a, b) => (typeof a === 'bigint' ? a ** b : approximate(probe.last(site, '**'), [a, b], a ** b)),
    exponent: (site, b) => (typeof b === 'bigint' ? b : approximate(probe.last(site, '**'), [NaN, b], b)),
  };
  host.$isoterra = Object.assign(probe, probes);

  return {
    watch(out, call, inputs) {
      if (!input) {
        taken.fill(0);
        steps = 0;
      }
      each(out, (args) => void call((input = args)), inputs);
    },
    steps: (out) => out.write(steps, 0),
    taken: (out) => out.write(taken, 0),
    uses: (out) => uses.forEach((use) => out.write(use, 0)),
  };
}
