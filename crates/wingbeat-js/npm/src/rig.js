import { Animator } from "./animator.js";
import { compile, loadChecker } from "./edition.js";
import { read } from "./read.js";
import { runtime } from "./runtime.js";
import { withTree } from "./tree.js";
import { watch } from "./watch.js";

/**
 * @typedef {object} Finding A mistake in a state machine's logic.
 * @property {string} kind A code that will not change, such as `"unreachable"`.
 * @property {string} message
 * @property {string} layer
 * @property {string[]} states
 * @property {number[]} transitions Counted from 0, in written order.
 */

/**
 * Reads and compiles a rig, or anything that can be imported as one.
 * @param {import("./read.js").Source} source
 * @param {import("./read.js").LoadOptions} [options]
 * @returns {Promise<Rig>} Rejects with a `RigError` that names the mistake and its place.
 */
export async function loadRig(source, options = {}) {
  const [found] = await Promise.all([read(source, options), runtime.start()]);
  return new Rig(await compile(found, options.hostClips), found, options);
}

/** A character's bones, clips and state machines, which its animators share. */
export class Rig {
  #options;
  /** @type {import("./read.js").Read["fetched"]} */
  #fetched;
  #reloads = 0;

  /**
   * Use `loadRig`.
   * @param {import("./edition.js").Edition} edition
   * @param {import("./read.js").Read} found
   * @param {import("./read.js").LoadOptions} options
   * @internal
   */
  constructor(edition, found, options) {
    /** @internal */
    this.edition = edition;
    /** Whether `destroy` has been called. */
    this.destroyed = false;
    this.#options = { ...options, url: found.url };
    if (import.meta.hot && found.fetched?.has(found.url)) {
      this.#fetched = found.fetched;
      watch(new WeakRef(this), Rig.#filesOf, Rig.#reloadFile);
    }
  }

  // Static, because a closure made in the constructor would keep the rig alive.
  static #filesOf = (/** @type {Rig} */ rig) => rig.#fetched;
  static #reloadFile = (/** @type {Rig} */ rig) => rig.reload(rig.edition.url);

  /**
   * A new character, at the start of each layer's first state.
   * @param {{ debug?: boolean, log?: number }} [options] `log` is how many transitions it remembers: 32 by default.
   */
  animator(options = {}) {
    this.#mustLive();
    return new Animator(this, options);
  }

  /** The names of its parameters. */
  get params() {
    return this.edition.params.list;
  }

  /** The names of its frame events and forced events. */
  get events() {
    return this.edition.events.list;
  }

  get layers() {
    return this.edition.layers.list;
  }

  get clips() {
    return this.edition.clips.list;
  }

  get bones() {
    return this.edition.bones.list;
  }

  get parts() {
    return this.edition.parts.list;
  }

  get skins() {
    return this.edition.skins.list;
  }

  /** @returns {readonly import("./edition.js").Sprite[]} Everything that it can show. */
  get sprites() {
    return this.edition.sprites;
  }

  /** What an import assumed, or could not carry over. */
  get notes() {
    return this.edition.notes;
  }

  /**
   * Looks for mistakes in the state machines, such as a state that cannot be reached.
   * @returns {Promise<Finding[]>}
   */
  async check() {
    const checker = await loadChecker();
    const findings = withTree(checker.Tree, this.edition.object, checker.check);
    return findings.map(([kind, message, layer, states, transitions]) => ({ kind, message, layer, states, transitions }));
  }

  /**
   * Changes to an edited rig. Its animators keep their parameters, states and listeners, matched by
   * name. If the new one has a mistake, this rejects and the old one plays on.
   * @param {import("./read.js").Source} source
   */
  async reload(source) {
    this.#mustLive();
    const turn = ++this.#reloads;
    const found = await read(source, this.#options);
    const edition = await compile(found, this.#options.hostClips);
    if (turn !== this.#reloads || this.destroyed) return edition.compiled.free();
    this.edition.compiled.free();
    this.edition = edition;
    this.#options.url = found.url;
    this.#fetched &&= found.fetched;
  }

  /** Frees it now, and not when it is collected. Animators that it has made play on. */
  destroy() {
    if (this.destroyed) return;
    this.destroyed = true;
    this.#fetched = undefined;
    this.edition.compiled.free();
  }

  #mustLive() {
    if (this.destroyed) throw new Error("the rig has been destroyed");
  }
}
