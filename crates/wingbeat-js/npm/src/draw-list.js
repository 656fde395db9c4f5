import { runtime } from "./runtime.js";
import { clearDraws, findDraws } from "./wasm/player.js";

/** @typedef {import("./machine.js").Machine} Animator */

// Views of the player's memory, which lose their contents when it grows.
let floats = new Float32Array(0);
let words = new Uint32Array(0);
/** Up to here a loop copies about as fast as `set`, which needs a view that becomes garbage. */
const SHORT = 1 << 14;

/**
 * @param {number} address
 * @param {number} length
 * @param {Float32Array} target
 * @returns {Float32Array} The target, or a larger array in its place.
 */
function copyOut(address, length, target) {
  const array = target.length < length ? new Float32Array(2 * length) : target;
  const source = floats;
  const start = address >>> 2;
  if (length > SHORT) array.set(source.subarray(start, start + length));
  else for (let index = 0; index < length; index++) array[index] = source[start + index];
  return array;
}

/**
 * The draws of one animator or of a crowd, in one array that is used again at every frame.
 * Draw `n` starts at `data[n * DrawList.STRIDE]`, and the other constants are offsets from there.
 */
export class DrawList {
  static STRIDE = 16;
  /** An index into `rig.sprites`. */
  static SPRITE = 0;
  /** Six numbers: a, b, c, d, x, y. */
  static MATRIX = 1;
  static OPACITY = 7;
  /** Three multipliers: red, green, blue. */
  static TINT = 8;
  /** 1 or 0. */
  static ADDITIVE = 11;
  /** Where a mesh starts in `vertices`, counted in vertices. */
  static FIRST_VERTEX = 12;
  /** 0 unless it is a mesh. */
  static VERTEX_COUNT = 13;
  /** An index into `rig.parts`. */
  static PART = 14;
  /** An index into the animators that were read. */
  static ANIMATOR = 15;

  /** How many draws it holds. */
  count = 0;
  /** @type {Float32Array} `read` replaces it when it is too short. */
  data = new Float32Array(0);
  /** @type {Float32Array} The meshes' x and y, in their characters' spaces. */
  vertices = new Float32Array(0);

  /**
   * Replaces what it holds with these animators' draws, each's from back to front.
   * @param {Animator | readonly Animator[]} animators
   */
  read(animators) {
    const { memory } = runtime;
    if (!memory) return this;
    clearDraws();
    if ("length" in animators) for (let index = 0; index < animators.length; index++) animators[index].player.draw(index);
    else animators.player.draw(0);
    const places = findDraws() >>> 2;
    if (floats.length === 0) [floats, words] = [new Float32Array(memory.buffer), new Uint32Array(memory.buffer)];
    this.count = words[places + 1];
    this.data = copyOut(words[places], this.count * DrawList.STRIDE, this.data);
    this.vertices = copyOut(words[places + 2], 2 * words[places + 3], this.vertices);
    return this;
  }
}
