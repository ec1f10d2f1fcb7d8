// Runs plain scripts, CommonJS and UMD, which engines without Node's loader could not otherwise import.

/** @typedef {{exports: any, names?: any}} Loaded */

/** @type {Map<unknown, Loaded>} */
const loaded = new Map();

/**
 * Runs a script once. Its `names` are its exports, its top-level declarations and the globals that it set.
 * @param {unknown} key
 * @param {string} body the text, which ends by returning its declarations
 * @param {[string, () => any][]} required what each name in a call of `require` stands for
 * @param {boolean} asTag whether to run it as a page's script tag, whose declarations are global
 * @returns {Loaded}
 */
export function run(key, body, required, asTag) {
  const known = loaded.get(key);
  if (known) return known;
  /** @type {Loaded} */
  const module = { exports: {} };
  loaded.set(key, module);

  /** @param {string} name */
  function require(name) {
    const load = new Map(required).get(name);
    if (!load) throw new Error(`Cannot find module '${name}'; a reference may require files and npm packages, but not Node's own modules`);
    return load();
  }

  const before = new Set(Object.keys(globalThis));
  // Two functions deep, so that the script may declare these names itself.
  const outer = new Function('window', 'self', 'global', 'module', 'exports', 'require', `return function () {${body}\n}`);
  const declared = asTag
    ? outer(globalThis, globalThis, globalThis).call(globalThis)
    : outer(globalThis, globalThis, globalThis, module, module.exports, require).call(module.exports);
  if (asTag) Object.assign(globalThis, declared);
  const added = Object.keys(globalThis).filter((name) => !before.has(name));
  const globals = Object.fromEntries(added.map((name) => [name, Reflect.get(globalThis, name)]));
  module.names = { ...globals, ...declared, default: module.exports, ...module.exports };
  return module;
}
