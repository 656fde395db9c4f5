import { number } from "./errors.js";
import { Listeners } from "./listeners.js";
import * as wasm from "./wasm/player.js";
import { whyNot } from "./why-not.js";

/**
 * @typedef {import("./listeners.js").Listener} Listener
 * @typedef {import("./edition.js").Edition} Edition
 *
 * @typedef {object} LogEntry A transition that was taken.
 * @property {number} ms The animator's time.
 * @property {string} layer
 * @property {string} from
 * @property {string} to
 * @property {string} text With the values that caused it: `idle -> walk (speed=4)`.
 */

/** The half of an `Animator` that runs state machines: parameters in, and states and events out. */
export class Machine {
  /** @type {wasm.Animator | null} */
  #player;
  #listeners = new Listeners();
  #timeScale = 1;
  /** The number of the first log entry that `debug` has not printed. */
  #unprinted = 0;

  /**
   * Use `rig.animator()`.
   * @param {{ edition: Edition, destroyed: boolean }} owner
   * @param {{ debug?: boolean, log?: number }} options
   * @internal
   */
  constructor(owner, { debug = false, log = 32 }) {
    this.#player = new wasm.Animator(owner.edition.compiled, Math.min(Math.max(number(log, "`log`"), 0), 1e6));
    /** @internal */
    this.owner = owner;
    /** @internal */
    this.edition = owner.edition;
    /** Prints each transition on the console. The adapters also show the state over the character. */
    this.debug = debug;
  }

  /**
   * The WebAssembly animator, on the rig's newest edition. Take it before reading `edition`.
   * @internal
   */
  get player() {
    const player = this.#player;
    if (!player) throw new Error("the animator has been destroyed");
    if (this.edition !== this.owner.edition && !this.owner.destroyed) {
      this.edition = this.owner.edition;
      player.reload(this.edition.compiled);
      player.listen(this.#listeners.number(this.edition));
      this.#unprinted = 0;
    }
    return player;
  }

  /**
   * Sets parameters for the next update: `set({ speed: 4, grounded: true })` or `set("speed", 4)`.
   * A trigger that is set to `true` is fired.
   * @param {string | Record<string, number | boolean>} params
   * @param {number | boolean} [value]
   */
  set(params, value) {
    if (typeof params === "string") this.#set(params, value);
    else if (typeof params !== "object" || !params) throw new TypeError("`set` takes an object of parameters, or a name and a value");
    else for (const name in params) this.#set(name, params[name]);
    return this;
  }

  /** @type {(name: string, value: unknown) => void} */
  #set(name, value) {
    const { player, edition } = this;
    const index = edition.params.index(name);
    const type = edition.types[index];
    if (typeof value !== (type === "number" ? "number" : "boolean")) {
      throw new TypeError(`\`${name}\` is a ${type}, and cannot be set to ${typeof value === "string" ? `"${value}"` : String(value)}`);
    }
    if (type !== "trigger") player.set(index, Number(value));
    else if (value) player.fire(index);
  }

  /**
   * A parameter as it was last set. A trigger is `true` from being fired until the next update.
   * @param {string} name
   * @returns {number | boolean}
   */
  get(name) {
    const { player, edition } = this;
    const index = edition.params.index(name);
    return edition.types[index] === "number" ? player.get(index) : player.get(index) !== 0;
  }

  /**
   * Fires a trigger for the next update.
   * @param {string} trigger
   */
  fire(trigger) {
    const { player, edition } = this;
    const index = edition.params.index(trigger);
    if (edition.types[index] !== "trigger") throw new TypeError(`\`${trigger}\` is a ${edition.types[index]}, not a trigger: use \`set\``);
    player.fire(index);
    return this;
  }

  /**
   * At the next update, each layer that lists the event under `forced` changes state, whatever it is doing.
   * @param {string} event
   */
  force(event) {
    this.player.force(this.edition.events.index(event));
    return this;
  }

  /**
   * Takes transitions, moves time on, works out the pose, and then calls listeners. If one throws,
   * the rest are still called, and this throws afterwards.
   * @param {number} seconds
   */
  update(seconds) {
    const { player, edition } = this;
    const hasEvents = player.update(number(seconds, "the seconds of `update`"));
    if (this.debug) this.#print(player);
    if (hasEvents) this.#listeners.call(player.events(), edition);
    return this;
  }

  /** @param {wasm.Animator} player */
  #print(player) {
    for (const [entry, ms, layer, , , text] of player.log(this.#unprinted)) {
      console.log(`wingbeat ${ms} ms, ${layer}: ${text}`);
      this.#unprinted = entry + 1;
    }
  }

  /**
   * The state that a layer is in.
   * @param {string} [layer] By default the first.
   */
  state(layer) {
    const { player, edition } = this;
    const index = layerIndex(edition, layer);
    return edition.machines[index].states[player.state(index)];
  }

  /**
   * Whether a layer is in a state, or in a group of them.
   * @param {string} stateOrGroup
   * @param {string} [layer] By default the first.
   */
  isIn(stateOrGroup, layer) {
    const { player, edition } = this;
    const index = layerIndex(edition, layer);
    edition.machines[index].places.index(stateOrGroup);
    return player.within(index, stateOrGroup);
  }

  /**
   * The clip that a layer's state plays: in a blend tree, the heaviest.
   * @param {string} [layer] By default the first.
   * @returns {string | null}
   */
  clip(layer) {
    const { player, edition } = this;
    const clip = player.clip(layerIndex(edition, layer));
    return clip < 0 ? null : edition.clips.list[clip];
  }

  /**
   * Listens for one of the rig's events, or for `"enter"`, `"exit"`, `"finish"` or `"loop"`.
   * Those four can name a state: `"finish:attack"`.
   * @param {string} event
   * @param {Listener} listener
   */
  on(event, listener) {
    return this.#listen(() => this.#listeners.add(event, listener, false, this.edition));
  }

  /**
   * Like `on`, for the next time only.
   * @param {string} event
   * @param {Listener} listener
   */
  once(event, listener) {
    return this.#listen(() => this.#listeners.add(event, listener, true, this.edition));
  }

  /**
   * Removes a listener, all of an event's, or all.
   * @param {string} [event]
   * @param {Listener} [listener]
   */
  off(event, listener) {
    return this.destroyed ? this : this.#listen(() => this.#listeners.remove(event, listener));
  }

  /** @param {() => void} change */
  #listen(change) {
    const { player } = this;
    change();
    player.listen(this.#listeners.number(this.edition));
    return this;
  }

  /** @returns {LogEntry[]} The last transitions, oldest first. */
  log() {
    return this.player.log(0).map(([, ms, layer, from, to, text]) => ({ ms, layer, from, to, text }));
  }

  /**
   * Why the last update did not enter a state: a line for each transition that could have.
   * @param {string} state
   * @param {string} [layer] By default the first that has such a state.
   * @returns {string}
   */
  whyNot(state, layer) {
    return whyNot(this.player, this.edition, state, layer);
  }

  /** How fast its time passes, from 0 to 1,000. */
  get timeScale() {
    return this.#timeScale;
  }

  set timeScale(scale) {
    this.player.scale(number(scale, "`timeScale`"));
    this.#timeScale = scale;
  }

  /**
   * Moves each looping layer to a phase from 0 to 1, with no events, to put a crowd out of step.
   * @param {number} phase
   */
  setPhase(phase) {
    this.player.phase(number(phase, "a phase"));
    return this;
  }

  /** Makes it as new, for reuse from a pool. Its listeners stay. */
  reset() {
    this.player.reset();
    this.#timeScale = 1;
    this.#unprinted = 0;
    return this;
  }

  get destroyed() {
    return this.#player === null;
  }

  /** Frees it now, and not when it is collected. Any later use throws. */
  destroy() {
    this.#player?.free();
    this.#player = null;
    this.#listeners.remove();
  }
}

/** @type {(edition: Edition, layer: string | undefined) => number} */
function layerIndex({ layers }, layer) {
  if (layer !== undefined) return layers.index(layer);
  if (layers.list.length === 0) throw new Error("the rig has no layers");
  return 0;
}
