// Answers Session.java on every engine. A request is a list: a command and its arguments. A reply is a status, which
// is a throw if the command was refused, and then the command's values.
import { Misuse, Writer, decode } from './wire.mjs';

/**
 * @typedef {{name: string, factory: number, method: string, draws: number}} Target see JsFunction.java
 * @typedef {(args: any[]) => any} Call
 * @typedef {Record<string, (out: Writer, call: Call, inputs: any[][]) => void>} Commands
 */

// Kept here, because a probe replaces the clock.
const now = Date.now;
const BATCH_MILLIS = 250;
const BATCH_WORDS = 1 << 20;
const EXHAUSTED = /allocation failed|out of memory|heap space|invalid string length|call stack|much recursion|stack overflow/i;

// Some shells have no console, or only part of one.
const shell = /** @type {any} */ (globalThis);
shell.console ??= {};
for (const name of ['log', 'info', 'debug', 'warn', 'error', 'assert', 'time', 'timeEnd']) shell.console[name] ??= () => {};

/**
 * @param {any} object
 * @returns {string} the functions that it offers
 */
function offers(object) {
  const inherited = Object.getPrototypeOf(Object(object));
  const own = Object.keys(Object(object));
  const keys = inherited?.constructor === Object || typeof object !== 'object' ? own : [...own, ...Object.getOwnPropertyNames(inherited ?? {})];
  const names = keys.filter((key) => key !== 'constructor' && typeof object[key] === 'function');
  return names.length > 0 ? `it has ${names.slice(0, 20).join(', ')}` : 'it offers no function';
}

/**
 * @param {any} root
 * @param {string} name
 * @returns {[any, Function]} the object that holds a function, and the function
 */
function find(root, name) {
  const keys = name.split('.');
  let owner;
  let value = root;
  if (!(keys[0] in root) && root.default) {
    // A default export answers to its own name, and for its members.
    if (root.default.name === keys[0]) keys[0] = 'default';
    else if (keys[0] in Object(root.default)) value = root.default;
  }
  for (const key of keys) {
    owner = value ?? owner;
    value = value?.[key];
  }
  if (typeof value !== 'function') throw new Misuse(`the script has no function '${name}'; ${offers(owner)}`);
  return [owner, value];
}

/**
 * @param {any} root
 * @param {Target} target
 * @returns {(args: any[]) => [any, Function]} gives the receiver and the function that takes the other arguments
 */
function binder(root, target) {
  const [owner, fn] = find(root, target.name);
  if (target.factory < 0) return () => [owner, fn];
  const isClass = fn.prototype && (/^class\b/.test(String(fn)) || /^[A-Z]/.test(fn.name) || Object.keys(fn.prototype).length > 0);
  return (args) => {
    const first = args.slice(0, target.factory);
    const made = isClass ? Reflect.construct(fn, first) : fn.apply(owner, first);
    if (target.method === '' && made?.[Symbol.iterator] && made.next) return [made, () => made.next().value];
    const inner = target.method === '' ? made : made?.[target.method];
    if (typeof inner === 'function') return [made, inner];
    throw new Misuse(`what '${target.name}' makes ${target.method ? `has no method '${target.method}'` : 'is not a function'}; ${offers(made)}`);
  };
}

/**
 * @param {any} root
 * @param {Target} target
 * @returns {Call}
 */
export function resolve(root, target) {
  const bind = binder(root, target);
  if (target.factory < 0) {
    const [owner, fn] = bind([]);
    return (args) => fn.apply(owner, args);
  }
  return (args) => {
    const [made, fn] = bind(args);
    const rest = args.slice(target.factory);
    if (target.draws === 0) return fn.apply(made, rest);
    const draws = [];
    while (draws.length < target.draws) draws.push(fn.apply(made, rest));
    return draws;
  };
}

/**
 * @param {any} root
 * @param {Target} target
 * @param {any[]} args
 */
function checkArity(root, target, args) {
  const [, fn] = binder(root, target)(args);
  const given = args.slice(Math.max(target.factory, 0)).length;
  const text = String(fn);
  const takesMore = /\barguments\b|\[native code\]|^[^)]*(=(?!>)|\.\.\.)/.test(/^\s*[\w$]+\s*=>/.test(text) ? '' : text);
  if (given < fn.length || (given > fn.length && !takesMore)) {
    throw new Misuse(`the reference '${target.method || target.name}' takes ${fn.length} arguments, but ${given} are given`);
  }
}

/**
 * Writes each input's result. It stops early when time or space runs out, and the caller asks again for the rest.
 * @param {Writer} out
 * @param {Call} call
 * @param {any[][]} inputs
 */
export function each(out, call, inputs) {
  const began = now();
  for (let i = 0; i < inputs.length && out.length < BATCH_WORDS; i++) {
    if (i > 0 && (i < 64 || (i & 15) === 0) && now() - began > BATCH_MILLIS) return;
    const mark = out.length;
    try {
      out.write(call(inputs[i]), 0);
    } catch (error) {
      if (error instanceof Misuse) throw error;
      if (EXHAUSTED.test(String(error))) throw new Misuse(`the script ran out of memory or stack: ${error}`);
      out.length = mark;
      out.thrown(String(error));
    }
  }
}

/**
 * @param {any} root the script's exports
 * @param {Commands} commands what a probe adds
 * @returns {(request: ArrayBuffer) => Uint8Array}
 */
export function serving(root, commands) {
  return (request) => {
    const [command, target, inputs] = decode(request);
    const out = new Writer();
    try {
      out.write(true, 0);
      if (command === 'arity') checkArity(root, target, inputs);
      else (commands[command] ?? each)(out, target && resolve(root, target), inputs);
    } catch (error) {
      out.length = 0;
      out.thrown(error instanceof Misuse ? error.message : `the script failed: ${error}`);
    }
    return out.bytes();
  };
}
