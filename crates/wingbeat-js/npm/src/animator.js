import { DrawList } from "./draw-list.js";
import { number } from "./errors.js";
import { Machine } from "./machine.js";

/**
 * @typedef {object} Transform In the character's space, with y down. A point (px, py) goes to (a·px + c·py + x, b·px + d·py + y).
 * @property {number} a
 * @property {number} b
 * @property {number} c
 * @property {number} d
 * @property {number} x
 * @property {number} y
 * @property {number} angle Of its x axis, in degrees clockwise.
 *
 * @typedef {object} Look
 * @property {import("./edition.js").Sprite} sprite
 * @property {string} part
 * @property {number} opacity
 * @property {[red: number, green: number, blue: number]} tint Multipliers.
 * @property {"normal" | "additive"} blend
 * @property {Float32Array} [vertices] A mesh's, as x and y in the character's space. Its transform does not apply.
 *
 * @typedef {Transform & Look} Draw One picture to draw, with its pivot at the transform's origin.
 * @typedef {Transform & { name: string, shape: import("./rig-object.js").Outline }} Box A hit box, with its shape in its transform's space.
 * @typedef {{ x: number, y: number, rotation?: number, scaleX?: number, scaleY?: number }} Placement With `rotation` in radians, as engines have it.
 */

const [MOVE, SHIFT, TURN, RELEASE] = [0, 1, 2, 3];
const GIVE_BACK = -1;
const list = new DrawList();

/** @type {(matrix: Iterable<number>) => Transform} */
const transform = ([a, b, c, d, x, y]) => ({ a, b, c, d, x, y, angle: (Math.atan2(b, a) * 180) / Math.PI });

/** One character: its state machines, and the pose that they make. */
export class Animator extends Machine {
  /** @returns {Draw[]} What to draw, from back to front. For a crowd, a `DrawList` makes no garbage. */
  draws() {
    const { count, data, vertices } = list.read(this);
    const { sprites, parts } = this.edition;
    return Array.from({ length: count }, (_, index) => {
      const row = data.subarray(index * DrawList.STRIDE, (index + 1) * DrawList.STRIDE);
      const [first, length] = row.subarray(DrawList.FIRST_VERTEX);
      return {
        ...transform(row.subarray(DrawList.MATRIX)),
        sprite: sprites[row[DrawList.SPRITE]],
        part: parts.list[row[DrawList.PART]],
        opacity: row[DrawList.OPACITY],
        tint: [row[DrawList.TINT], row[DrawList.TINT + 1], row[DrawList.TINT + 2]],
        blend: row[DrawList.ADDITIVE] ? "additive" : "normal",
        vertices: length > 0 ? vertices.slice(2 * first, 2 * (first + length)) : undefined,
      };
    });
  }

  /**
   * Where a bone is, for attaching things to it.
   * @param {string} name
   */
  bone(name) {
    return transform(this.player.bone(this.edition.bones.index(name)));
  }

  /**
   * Where an attachment point is, or `null` while it is keyed off.
   * @param {string} name
   */
  point(name) {
    const matrix = this.player.point(this.edition.points.index(name));
    return matrix ? transform(matrix) : null;
  }

  /** @returns {Box[]} The hit boxes that are keyed on. */
  boxes() {
    return this.player.boxes().map(([name, matrix, kind, numbers]) => {
      return { ...transform(matrix), name, shape: /** @type {Box["shape"]} */ ({ [kind]: numbers }) };
    });
  }

  /**
   * Whether a hit box is on, and holds a point of the character's space.
   * @param {string} box
   * @param {number} x
   * @param {number} y
   */
  hits(box, x, y) {
    return this.player.hits(this.edition.boxes.index(box), number(x, "x"), number(y, "y"));
  }

  /** How far the last update's root motion took the character, in its own space. */
  rootMotion() {
    return { x: this.player.travel(false), y: this.player.travel(true) };
  }

  /**
   * Holds a bone, such as an IK target, at a point of the character's space, from the next update on.
   * @param {string} bone
   * @param {number} x
   * @param {number} y
   */
  moveBone(bone, x, y) {
    return this.#hold(bone, MOVE, x, y);
  }

  /**
   * Adds to the position that the clips give a bone.
   * @param {string} bone
   * @param {number} x
   * @param {number} y
   */
  shiftBone(bone, x, y) {
    return this.#hold(bone, SHIFT, x, y);
  }

  /**
   * Adds to the angle that the clips give a bone.
   * @param {string} bone
   * @param {number} degrees
   */
  turnBone(bone, degrees) {
    return this.#hold(bone, TURN, number(degrees, "an angle"), 0);
  }

  /**
   * Gives a bone back to the clips.
   * @param {string} bone
   */
  releaseBone(bone) {
    return this.#hold(bone, RELEASE, 0, 0);
  }

  /**
   * @param {string} bone
   * @param {number} how
   * @param {number} x
   * @param {number} y
   */
  #hold(bone, how, x, y) {
    this.player.hold(this.edition.bones.index(bone), how, number(x, "x"), number(y, "y"));
    return this;
  }

  /**
   * Shows another of the rig's sprites on a part.
   * @param {string} part
   * @param {string | null} sprite With `null`, the clips choose again.
   */
  setSprite(part, sprite) {
    const { player, edition } = this;
    player.show(edition.parts.index(part), sprite === null ? GIVE_BACK : edition.spriteNames.index(sprite));
    return this;
  }

  /**
   * @param {string} part
   * @param {number | readonly [red: number, green: number, blue: number] | null} tint `0xff8800`, or multipliers. With `null`, the clips choose again.
   */
  setTint(part, tint) {
    const { player, edition } = this;
    const channels = typeof tint === "number" ? [16, 8, 0].map((shift) => ((tint >> shift) & 255) / 255) : tint;
    const [red, green, blue] = [0, 1, 2].map((index) => (channels === null ? GIVE_BACK : Math.max(number(channels?.[index], "a tint"), 0)));
    player.tint(edition.parts.index(part), red, green, blue);
    return this;
  }

  /**
   * @param {string} part
   * @param {number | null} opacity With `null`, the clips choose again.
   */
  setOpacity(part, opacity) {
    this.player.fade(this.edition.parts.index(part), opacity === null ? GIVE_BACK : Math.max(number(opacity, "an opacity"), 0));
    return this;
  }

  /**
   * Wears these skins and no others. Where two replace one sprite, the later wins.
   * @param {...(string | readonly string[])} skins
   */
  setSkins(...skins) {
    const { player, edition } = this;
    player.wear(Uint32Array.from(skins.flat(), (name) => edition.skins.index(name)));
    return this;
  }

  /** @returns {string[]} The skins that it wears. */
  skins() {
    return this.player.worn().map((index) => this.edition.skins.list[index]);
  }

  /**
   * Says where the character is in the world, so that its springs feel it move. The adapters call this.
   * @param {Placement} placement
   */
  place({ x, y, rotation = 0, scaleX = 1, scaleY = 1 }) {
    const { player, edition } = this;
    if (!edition.hasSprings) return this;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    player.place(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
    return this;
  }

  /** Stills the springs, as after a teleport. */
  restSprings() {
    this.player.rest();
    return this;
  }
}
