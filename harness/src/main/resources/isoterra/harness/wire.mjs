// Values as they travel between Java and an engine; Wire.java is the other half. Each value is two doubles, a tag
// and a payload (the number itself, or a count), and then its text, bytes or members, padded to 8 bytes.
const NUMBER = 0;
const STRING = 1;
const BOOLEAN = 2;
const BIGINT = 3;
const NULL = 4;
const UNDEFINED = 5;
const LIST = 6;
const OBJECT = 7;
const TYPED = 8;
const THROWN = 9;

const TYPES = [
  Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array,
];
const MAX_DEPTH = 32;

/** A mistake in how the harness was called, as opposed to a throw in the reference. */
export class Misuse extends Error {}

/**
 * @param {ArrayBuffer} buffer
 * @returns {any} the one value in it
 */
export function decode(buffer) {
  // A copy: GraalJS reads its own buffers much faster than the host's.
  const words = new Float64Array(buffer).slice();
  let at = 0;

  /** @returns {any} */
  function read() {
    const tag = words[at++];
    const count = words[at++];
    if (tag === LIST) {
      const list = [];
      for (let i = 0; i < count; i++) list[i] = words[at] === NUMBER ? words[(at += 2) - 1] : read();
      return list;
    }
    if (tag === STRING || tag === BIGINT) {
      const units = new Uint16Array(words.buffer, at * 8, count);
      at += (count + 3) >> 2;
      let text = '';
      for (let i = 0; i < count; i += 4096) text += Reflect.apply(String.fromCharCode, null, units.subarray(i, i + 4096));
      return tag === STRING ? text : BigInt(text);
    }
    if (tag === OBJECT) return Object.fromEntries(Array.from({ length: count }, () => [read(), read()]));
    return tag === NUMBER ? count : tag === BOOLEAN ? count !== 0 : tag === NULL ? null : undefined;
  }
  return read();
}

/** A reply that grows as values are written. */
export class Writer {
  constructor() {
    this.words = new Float64Array(1024);
    this.length = 0;
  }

  /** @param {number} count words */
  reserve(count) {
    if (this.length + count <= this.words.length) return;
    const larger = new Float64Array(this.words.length * 2 + count);
    larger.set(this.words);
    this.words = larger;
  }

  /**
   * @param {number} tag
   * @param {number} payload
   */
  put(tag, payload) {
    if (this.length + 2 > this.words.length) this.reserve(2);
    this.words[this.length] = tag;
    this.words[this.length + 1] = payload;
    this.length += 2;
  }

  /**
   * @param {number} tag
   * @param {string} text
   */
  text(tag, text) {
    const size = (text.length + 3) >> 2;
    this.put(tag, text.length);
    this.reserve(size);
    const units = new Uint16Array(this.words.buffer, this.length * 8, text.length);
    for (let i = 0; i < text.length; i++) units[i] = text.charCodeAt(i);
    this.length += size;
  }

  /** @param {string} message */
  thrown(message) {
    this.text(THROWN, message);
  }

  /**
   * @param {any} value
   * @param {number} depth
   */
  write(value, depth) {
    if (typeof value === 'number') this.put(NUMBER, value);
    else if (typeof value === 'string') this.text(STRING, value);
    else if (typeof value === 'boolean') this.put(BOOLEAN, value ? 1 : 0);
    else if (typeof value === 'bigint') this.text(BIGINT, String(value));
    else if (value === null || value === undefined) this.put(value === null ? NULL : UNDEFINED, 0);
    else if (typeof value !== 'object') throw new Misuse(`the reference returns a ${typeof value}; is it a factory?`);
    else if (typeof value.then === 'function') throw new Misuse('the reference returns a promise; it must be synchronous');
    else if (depth > MAX_DEPTH) throw new Misuse(`the reference's result nests deeper than ${MAX_DEPTH}`);
    else this.container(value instanceof ArrayBuffer ? new Uint8Array(value) : value, depth + 1);
  }

  /**
   * @param {any} value
   * @param {number} depth
   */
  container(value, depth) {
    const type = ArrayBuffer.isView(value) ? TYPES.findIndex((candidate) => value instanceof candidate) : -1;
    if (type >= 0) {
      const size = (value.byteLength + 7) >>> 3;
      this.put(TYPED, value.byteLength);
      this.reserve(size + 1);
      this.words[this.length++] = type;
      new Uint8Array(this.words.buffer, this.length * 8).set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      this.length += size;
    } else if (Symbol.iterator in value && !(value instanceof Map)) {
      const list = Array.isArray(value) ? value : Array.from(value);
      this.put(LIST, list.length);
      for (let i = 0; i < list.length; i++) this.write(list[i], depth);
    } else {
      const members = value instanceof Map ? [...value] : Object.entries(value);
      this.put(OBJECT, members.length);
      for (const [key, member] of members) {
        this.text(STRING, String(key));
        this.write(member, depth);
      }
    }
  }

  bytes() {
    return new Uint8Array(this.words.buffer, 0, this.length * 8);
  }
}
