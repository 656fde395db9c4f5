import { BUILT_IN_EVENTS } from "./edition.js";
import { unknownName } from "./errors.js";

/**
 * @typedef {object} AnimatorEvent
 * @property {string} name The rig's name for it, or `"enter"`, `"exit"`, `"finish"` or `"loop"`.
 * @property {string} layer
 * @property {string} state
 * @property {number | string | undefined} value The first of `values`.
 * @property {(number | string)[]} values
 *
 * @typedef {(event: AnimatorEvent) => void} Listener
 * @typedef {import("./edition.js").Edition} Edition
 * @typedef {{ name: string, listener: Listener, once: boolean, number: number, state?: string }} Entry
 */

/** @type {(name: string, edition: Edition) => { number: number, state?: string } | undefined} */
function lookUp(name, { events }) {
  // A rig's own event keeps its name, even if that is `loop`.
  const own = events.list.indexOf(name);
  if (own >= 0) return { number: BUILT_IN_EVENTS.length + own };
  const [, kind, state] = /^(\w+)(?::(.+))?$/.exec(name) ?? [];
  const number = BUILT_IN_EVENTS.findIndex((known) => known === kind);
  return number < 0 ? undefined : { number, state: state === "*" ? undefined : state };
}

/** One animator's listeners. They are kept by name, so that they outlast a reload. */
export class Listeners {
  /** @type {Entry[]} */
  #entries = [];

  /** @type {(name: string, listener: Listener, once: boolean, edition: Edition) => void} */
  add(name, listener, once, edition) {
    const found = lookUp(name, edition);
    if (!found) throw unknownName("event", name, [...edition.events.list, ...BUILT_IN_EVENTS]);
    if (found.state !== undefined) {
      const states = edition.machines.flatMap((machine) => machine.states);
      if (!states.includes(found.state)) throw unknownName("state", found.state, states);
    }
    if (typeof listener !== "function") throw new TypeError(`the listener for \`${name}\` is not a function`);
    this.#entries = [...this.#entries, { name, listener, once, ...found }];
  }

  /** @type {(name?: string, listener?: Listener) => void} What is left out matches all. */
  remove(name, listener) {
    this.#entries = this.#entries.filter((entry) => (name ?? entry.name) !== entry.name || (listener ?? entry.listener) !== entry.listener);
  }

  /** @type {(edition: Edition) => Uint8Array} Numbers the listeners for a rig, and marks the events that have one. */
  number(edition) {
    const heard = new Uint8Array(this.#entries.length && BUILT_IN_EVENTS.length + edition.events.list.length);
    for (const entry of this.#entries) {
      Object.assign(entry, lookUp(entry.name, edition) ?? { number: -1 });
      heard[entry.number] = 1;
    }
    return heard;
  }

  /**
   * Calls every listener, and then throws what the first to fail threw.
   * @param {ReturnType<import("./wasm/player.js").Animator["events"]>} events
   * @param {Edition} edition
   */
  call(events, edition) {
    const errors = [];
    for (const [number, layer, state, values] of events) {
      const name = BUILT_IN_EVENTS[number] ?? edition.events.list[number - BUILT_IN_EVENTS.length];
      for (const entry of this.#entries) {
        const matches = entry.number === number && (entry.state ?? state) === state;
        if (!matches || !this.#entries.includes(entry)) continue;
        if (entry.once) this.#entries = this.#entries.filter((other) => other !== entry);
        try {
          (0, entry.listener)({ name, layer: edition.layers.list[layer], state, value: values[0], values });
        } catch (error) {
          errors.push(error);
        }
      }
    }
    if (errors.length > 0) throw errors[0];
  }
}
