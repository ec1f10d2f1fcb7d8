// Replays a golden file in a browser, for ReplayPage.java. The forms of values are those of RawBits.java.
import { resolve } from './driver.mjs';

const SHOWN = 10;
const view = new DataView(new ArrayBuffer(8));

/**
 * @param {any} value as the golden file has it
 * @returns {any}
 */
function decode(value) {
  if (typeof value === 'string') {
    view.setBigUint64(0, BigInt(`0x${value}`));
    return view.getFloat64(0);
  }
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(decode);
  if (value.members) return Object.fromEntries(Object.entries(value.members).map(([key, member]) => [key, decode(member)]));
  return value.cells ?? value.text ?? BigInt(value.bigint);
}

/** @type {(value: any) => string} */
const show = (value) => (Object.is(value, -0) ? '-0' : typeof value === 'string' ? JSON.stringify(value) : String(value));

/**
 * @param {any} expected
 * @param {any} given
 * @returns {string} where and how they first differ, or nothing
 */
function mismatch(expected, given) {
  if (expected === null || typeof expected !== 'object' || given === null || typeof given !== 'object') {
    return Object.is(expected, given ?? null) ? '' : ` is ${show(given)}, and the golden file has ${show(expected)}`;
  }
  let actual = given instanceof Map ? Object.fromEntries(given) : given;
  if (Array.isArray(expected)) actual = Array.from(given instanceof ArrayBuffer ? new Uint8Array(given) : given);
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const found = key in expected ? mismatch(expected[key], actual[key]) : ' is not in the golden file';
    if (found) return `[${key}]${found}`;
  }
  return '';
}

/**
 * @param {any} root the script's exports
 * @param {import('./driver.mjs').Target} target
 * @param {{in: any[], out: any}[]} cases
 */
export function replay(root, target, cases) {
  const call = resolve(root, target);
  const failures = cases.flatMap((each) => {
    const args = decode(each.in);
    const text = `${target.name}(${args.map(show).join(', ')})`;
    try {
      const found = mismatch(decode(each.out), call(args));
      return found ? [text + found] : [];
    } catch (error) {
      return [`${text} throws ${error}`];
    }
  });
  const { document, navigator } = /** @type {any} */ (globalThis);
  const passed = failures.length === 0 && cases.length > 0;
  document.title = passed ? `PASS: no difference in ${cases.length} cases of ${target.name}` : `FAIL: ${failures.length} of ${cases.length} cases of ${target.name} differ`;
  Object.assign(document.getElementById('verdict'), { className: passed ? 'pass' : 'fail', textContent: document.title });
  document.getElementById('details').textContent = [...failures.slice(0, SHOWN), navigator.userAgent].join('\n');
}
