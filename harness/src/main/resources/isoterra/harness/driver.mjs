// Answers Session.java on every engine. A request is a list: a command and its arguments. A reply is a status, which
// is a throw if the command was refused, and then the command's values.
import { Misuse, Writer, decode } from './wire.mjs';

const now = Date.now;
const BATCH_MILLIS = 250;
const BATCH_WORDS = 1 << 20;

/**
 * @param {any} root
 * @param {{name: string}} target
 * @returns {(args: any[]) => any}
 */
function resolve(root, target) {
  let owner;
  let value = root;
  for (const key of target.name.split('.')) {
    owner = value;
    value = owner?.[key];
  }
  if (typeof value !== 'function') throw new Misuse(`the script has no function '${target.name}'`);
  return (args) => value.apply(owner, args);
}

/**
 * Writes each input's result. It stops early when time or space runs out, and the caller asks again for the rest.
 * @param {(args: any[]) => any} call
 * @param {any[][]} inputs
 * @param {Writer} out
 */
export function each(call, inputs, out) {
  const began = now();
  for (let i = 0; i < inputs.length && out.length < BATCH_WORDS; i++) {
    if (i > 0 && (i < 64 || (i & 15) === 0) && now() - began > BATCH_MILLIS) return;
    const mark = out.length;
    try {
      out.write(call(inputs[i]), 0);
    } catch (error) {
      if (error instanceof Misuse) throw error;
      out.length = mark;
      out.thrown(String(error));
    }
  }
}

/**
 * @param {any} root the script's exports
 * @returns {(request: ArrayBuffer) => Uint8Array}
 */
export function serving(root) {
  return (request) => {
    const [, target, inputs] = decode(request);
    const out = new Writer();
    try {
      out.write(true, 0);
      each(resolve(root, target), inputs, out);
    } catch (error) {
      out.length = 0;
      out.thrown(error instanceof Misuse ? error.message : String(error));
    }
    return out.bytes();
  };
}
