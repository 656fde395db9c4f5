// A rig's object form: taking a copy of one, and handing it to WebAssembly.

const DEEPEST = 32;
const MOST_VALUES = 8e6;

/**
 * A map of the rig, which is a `Map` if some name is a number.
 * @template T
 * @param {import("./rig-object.js").Named<T> | null | undefined} named
 * @returns {[string, T][]}
 */
export function entries(named) {
  return named instanceof Map ? [...named] : Object.entries(named ?? {});
}

/**
 * An object, unless that would put names such as "2" and "1" out of their order.
 * @template T
 * @param {[string, T][]} pairs
 * @returns {import("./rig-object.js").Named<T>}
 */
export function named(pairs) {
  return pairs.some(([name]) => /^\d+$/.test(name)) ? new Map(pairs) : Object.fromEntries(pairs);
}

/**
 * A copy in plain values, which the caller's later changes cannot reach.
 * @param {unknown} rig
 * @returns {import("./rig-object.js").RigObject}
 */
export function copy(rig) {
  let left = MOST_VALUES;
  /** @type {string[]} */
  const path = [];
  /** @type {(value: any, name: unknown) => any} */
  const within = (value, name) => {
    path.push(String(name));
    const copied = visit(value);
    path.pop();
    return copied;
  };
  /** @type {(value: any) => any} */
  const visit = (value) => {
    const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
    left -= isList ? Number(value.length) : 0;
    if (--left < 0) throw `the rig has over ${MOST_VALUES} values`;
    if (path.length > DEEPEST) throw `the rig holds itself, or is nested over ${DEEPEST} deep, at \`${path.slice(0, 4).join(".")}\``;
    if (value === null || value === undefined || /^(bool|num|str)/.test(typeof value)) return value;
    if (value instanceof URL) return value.href;
    if (typeof value !== "object" || typeof value.then === "function") {
      throw `\`${path.join(".")}\` is a ${typeof value === "object" ? "promise" : typeof value}, and a rig holds only data`;
    }
    if (isList) return Array.from(/** @type {unknown[]} */ (value), within);
    const given = entries(value).filter(([, item]) => item !== undefined);
    return named(given.map(([name, item]) => [String(name), within(item, name)]));
  };
  return visit(rig);
}

/**
 * @template T
 * @param {typeof import("./wasm/player.js").Tree} Tree Of the module that is to have it.
 * @param {unknown} rig From `copy`.
 * @param {(tree: import("./wasm/player.js").Tree) => T} use
 */
export function withTree(Tree, rig, use) {
  const tree = new Tree();
  /** @param {any} value */
  const add = (value) => {
    if (value === null || value === undefined) tree.nothing();
    else if (typeof value === "boolean") tree.flag(value);
    else if (typeof value === "number") tree.number(value);
    else if (typeof value === "string") tree.text(value);
    else if (Array.isArray(value)) {
      value.forEach(add);
      tree.list(value.length);
    } else {
      tree.map();
      for (const [name, item] of entries(value)) {
        add(item);
        tree.entry(name);
      }
    }
  };
  try {
    add(rig);
    return use(tree);
  } finally {
    tree.free();
  }
}
