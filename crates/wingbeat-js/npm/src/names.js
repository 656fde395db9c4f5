import { unknownName } from "./errors.js";

/** The names of one kind of thing in a rig, and their indices. */
export class Names {
  #kind;
  /** @type {Map<unknown, number>} */
  #indices;

  /**
   * @param {string} kind
   * @param {string[]} list
   */
  constructor(kind, list) {
    this.#kind = kind;
    this.#indices = new Map(list.map((name, index) => [name, index]));
    this.list = list;
    Object.freeze(list);
  }

  /** @param {string} name */
  index(name) {
    const index = this.#indices.get(name);
    if (index === undefined) throw unknownName(this.#kind, name, this.list);
    return index;
  }
}
