// One compiled version of a rig, with its names. Reloading a rig makes a new one.

import { RigError } from "./errors.js";
import { beside } from "./files.js";
import { Names } from "./names.js";
import { entries, named, withTree } from "./tree.js";
import * as player from "./wasm/player.js";

/**
 * @typedef {object} Sprite Something that a part can show.
 * @property {string} name
 * @property {string} [image] Its file's whole address. With none, the host finds a picture by the name.
 * @property {[x: number, y: number, width: number, height: number]} [region] By default the whole image.
 * @property {[x: number, y: number]} [pivot] From the region's top left; by default its centre.
 * @property {{ uvs: Float32Array, triangles: Uint16Array }} [mesh] Its `uvs` run from 0 to 1 across the region.
 */

/** The events that every rig has, in the order that `src/player/animator.rs` numbers them. */
export const BUILT_IN_EVENTS = /** @type {const} */ (["enter", "exit", "finish", "loop"]);
/** The longest that a clip may be, so that a stand-in does not end by itself. */
const STAND_IN = { length: 600_000, play: /** @type {const} */ ("once") };

/** @type {(read: import("./read.js").Read, hostClips?: boolean) => Promise<Edition>} */
export async function compile(read, hostClips) {
  const { file, text } = read;
  const object = hostClips ? withStandIns(read.object) : read.object;
  try {
    return new Edition({ ...read, object });
  } catch (error) {
    if (typeof error !== "string") throw error;
    // Finding a mistake's line is left to the checker, so that a game whose rigs are right is spared it.
    const checker = text ? await loadChecker() : null;
    throw new RigError((text && checker && withTree(checker.Tree, object, (tree) => checker.locate(tree, text))) || error, file);
  }
}

export async function loadChecker() {
  const checker = await import("./wasm/check.js");
  await checker.start();
  return checker;
}

export class Edition {
  /** @param {import("./read.js").Read} read */
  constructor({ object, url, notes = [], packed }) {
    this.object = object;
    this.compiled = withTree(player.Tree, object, (tree) => new player.Rig(tree));
    const [params, bones, clips, events, layers, parts, skins, boxes, points] = this.compiled.names();
    this.params = new Names("parameter", params);
    this.bones = new Names("bone", bones);
    this.clips = new Names("clip", clips);
    this.events = new Names("event", events);
    this.layers = new Names("layer", layers);
    this.parts = new Names("part", parts);
    this.skins = new Names("skin", skins);
    this.boxes = new Names("box", boxes);
    this.points = new Names("point", points);
    this.types = this.compiled.types();
    this.url = url;
    this.notes = notes;
    /** @type {readonly Sprite[]} */
    this.sprites = this.compiled.sprites().map(([name, image, region, pivot, uvs, triangles = []]) => {
      const mesh = uvs && { uvs: Float32Array.from(uvs.flat()), triangles: Uint16Array.from(triangles) };
      return { name, image: image && (packed?.get(image) ?? beside(image, url)), region, pivot, mesh };
    });
    this.spriteNames = new Names("sprite", this.sprites.map(({ name }) => name));
    this.hasSprings = entries(object.springs).length > 0;
    this.machines = entries(this.object.layers).map(([, layer]) => {
      const states = entries(layer.states).map(([name]) => name);
      const places = new Names("state", [...states, ...entries(layer.groups).map(([name]) => name)]);
      return { layer, states, places };
    });
  }
}

/** @type {(name: string, state: import("./rig-object.js").State | null) => string[]} The clips that a state may play. */
export function clipsOf(name, state) {
  const motion = state?.motion;
  if (!motion) return [name];
  const [data] = typeof motion === "object" ? Object.values(motion) : [];
  // A blend's or a set of directions' last item lists its clips, each alone or after its place.
  const listed = Array.isArray(data) ? data.at(-1) : [data];
  return (Array.isArray(listed) ? listed.flat() : []).filter((clip) => typeof clip === "string");
}

/** @type {(object: import("./rig-object.js").RigObject) => import("./rig-object.js").RigObject} */
function withStandIns(object) {
  const clips = new Map(entries(object.clips));
  for (const [, layer] of entries(object.layers)) {
    for (const [name, state] of entries(layer?.states)) {
      for (const clip of clipsOf(name, state)) clips.set(clip, clips.get(clip) ?? STAND_IN);
    }
  }
  return { ...object, clips: named([...clips]) };
}
