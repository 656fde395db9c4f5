// Which layer is shown, and what is selected for the inspector.

/** @import { Layer, Outline } from "../types.js" */
/** @typedef {{kind: "state" | "group" | "edge" | "param" | "event", index: number, clip?: string}} Item */

export class Selection {
  layer = 0;
  /** @type {Item | undefined} */
  item;
  /** @type {Outline | undefined} */
  #rig;
  /** @type {(() => void)[]} */
  #watchers = [];

  /** @returns {Layer | undefined} */
  get shown() {
    return this.#rig?.layers[this.layer];
  }

  get edge() {
    return this.item?.kind === "edge" ? this.item.index : undefined;
  }

  /** The name of the selected state or group. */
  get node() {
    const { item, shown } = this;
    return item?.kind === "state" || item?.kind === "group" ? shown?.[`${item.kind}s`][item.index]?.name : undefined;
  }

  /** The fields, names and list positions that lead to the selected item in the rig. */
  get path() {
    const { item, shown, node } = this;
    if (item?.kind === "param") return ["params", this.#rig?.params[item.index].name ?? ""];
    if (item?.kind === "event") return ["clips", item.clip ?? ""];
    if (!item || !shown) return [];
    const forced = item.index - shown.transitions.length;
    const inLayer = node !== undefined ? [`${item.kind}s`, node] : forced < 0 ? ["transitions", item.index] : forced < shown.forced.length ? ["forced", forced] : ["groups"];
    return ["layers", shown.name, ...inLayer.map(String)];
  }

  /** @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * @param {Item | undefined} item
   * @param {number} [layer]
   */
  select(item, layer = this.layer) {
    [this.item, this.layer] = [item, layer];
    this.#watchers.forEach((watcher) => watcher());
  }

  /**
   * Follows an edit, in which things may have been moved, renamed or removed.
   * @param {Outline} rig
   * @param {boolean} opened
   */
  describe(rig, opened) {
    const [old, { item, shown }] = [this.#rig, this];
    this.#rig = rig;
    const layer = opened || !old ? -1 : follow(old.layers, rig.layers, this.layer);
    this.layer = layer >= 0 ? layer : rig.main;
    if (!item || !old || opened) return void (this.item = undefined);
    if (item.kind === "event") return;
    const list = item.kind === "param" ? undefined : /** @type {const} */ (`${item.kind}s`);
    const index = list ? (layer >= 0 && shown ? follow(shown[list], rig.layers[layer][list], item.index) : -1) : follow(old.params, rig.params, item.index);
    this.item = index >= 0 ? { ...item, index } : undefined;
  }
}

/**
 * Where something is now: under its name or else, if nothing came or went, in its place.
 * @param {object[]} before
 * @param {object[]} after
 * @param {number} index
 */
function follow(before, after, index) {
  const nameOf = (/** @type {{name?: string} | undefined} */ it) => it?.name;
  const name = nameOf(before[index]);
  const named = name === undefined ? -1 : after.findIndex((it) => nameOf(it) === name);
  return named >= 0 || before.length !== after.length || index >= after.length ? named : index;
}

/**
 * The findings that are about an item of a layer.
 * @param {Outline} rig
 * @param {Layer} layer
 * @param {Item} item
 */
export const findingsAbout = ({ findings }, { name, states }, { kind, index }) =>
  findings.filter((it) => it.layer === name && (kind === "edge" ? it.transitions.includes(index) : kind === "state" && it.states.includes(states[index].name)));
