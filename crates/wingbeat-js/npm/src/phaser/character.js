import { GameObjects, VERSION } from "phaser";
import { paint } from "../canvas/paint.js";
import { report } from "../errors.js";
import { boundsOf, draws } from "../shapes.js";
import { Follower } from "./follow.js";
import { findRig } from "./loader.js";
import { addMissingImages, picturesOf } from "./pictures.js";
import { batchForPhaser3, batchForPhaser4 } from "./webgl.js";

/**
 * @typedef {object} CharacterOptions
 * @property {string} [atlas] The key of a texture whose frames are the sprites that have no `image`. Otherwise each is the texture of its name.
 * @property {boolean} [debug] Shows its states over its head, and prints its transitions.
 *
 * @typedef {Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.AlphaSingle & Phaser.GameObjects.Components.BlendMode & Phaser.GameObjects.Components.ComputedSize & Phaser.GameObjects.Components.Depth & Phaser.GameObjects.Components.Flip & Phaser.GameObjects.Components.GetBounds & Phaser.GameObjects.Components.Mask & Phaser.GameObjects.Components.Origin & Phaser.GameObjects.Components.ScrollFactor & Phaser.GameObjects.Components.Transform & Phaser.GameObjects.Components.Visible} Mixed
 */

const IS_PHASER_3 = VERSION.startsWith("3.");
const COMPONENTS = ["AlphaSingle", "BlendMode", "ComputedSize", "Depth", "Flip", "GetBounds", "Mask", "Origin", "ScrollFactor", "Transform", "Visible"];

/** @type {new (scene: Phaser.Scene, type: string) => Mixed} */
const Base = /** @type {any} */ (class extends GameObjects.GameObject {});
const components = [...COMPONENTS, ...(IS_PHASER_3 ? ["Pipeline", "PostPipeline"] : [])];
// Phaser 3's module does not export `Class.mixin`. A component's accessors are objects with a `get`.
for (const [name, value] of components.flatMap((component) => Object.entries(/** @type {any} */ (GameObjects.Components)[component]))) {
  Object.defineProperty(Base.prototype, name, { configurable: true, ...(value?.get ? value : { value, writable: true }) });
}

/** Shared, so that placing makes no garbage. */
const placement = { x: 0.5, y: 0.5, rotation: 0.5, scaleX: 0.5, scaleY: 0.5 };

/**
 * A game object that draws a whole rig. Its position is the rig's origin, about which it also flips.
 * Its size, for physics and input, is that of its first pose.
 */
export class Character extends Base {
  #atlas;
  /** @type {import("../edition.js").Edition | undefined} That of `#pictures`. */
  #edition;
  /** @type {import("./pictures.js").Picture[] | undefined} */
  #pictures;
  /** @type {{ x: number, y: number } | undefined} The top left of its first pose. */
  #corner;

  /**
   * `scene.add.wingbeat` makes one and adds it to the scene.
   * @param {Phaser.Scene} scene
   * @param {number} x
   * @param {number} y
   * @param {import("../rig.js").Rig | string} rig Or the key that it was loaded with.
   * @param {CharacterOptions} [options]
   */
  constructor(scene, x, y, rig, { atlas, debug } = {}) {
    if (/^4\.[01]\./.test(VERSION)) throw new Error(`drawing a rig needs Phaser 3.90, or 4.2 or later; this is ${VERSION}`);
    const found = findRig(scene, rig);
    // Throws for a missing texture before there is anything to clean up.
    picturesOf(scene.textures, found.edition, atlas);
    super(scene, "Wingbeat");
    /** Its parameters, states, events and bones. */
    this.animator = found.animator({ debug });
    /** Multiplies its colours, as `0xrrggbb`. */
    this.tint = 0xffffff;
    this.#atlas = atlas;
    this.setPosition(x, y);
    if (IS_PHASER_3) {
      /** @type {any} */ (this).initPipeline();
      /** @type {any} */ (this).initPostPipeline();
    }
    this.#findPictures().catch(report);
    new Follower(this, this.animator, { step: (delta) => this.#step(delta) });
  }

  setTint(tint = 0xffffff) {
    this.tint = tint;
    return this;
  }

  clearTint() {
    return this.setTint();
  }

  /** @param {number} delta */
  #step(delta) {
    placement.x = this.x;
    placement.y = this.y;
    placement.rotation = this.rotation;
    placement.scaleX = this.flipX ? -this.scaleX : this.scaleX;
    placement.scaleY = this.flipY ? -this.scaleY : this.scaleY;
    this.animator.place(placement).update(delta / 1000);
  }

  async #findPictures() {
    const { animator, scene } = this;
    const edition = (this.#edition = animator.edition);
    this.#pictures = undefined;
    if (!picturesOf(scene.textures, edition, this.#atlas)) await addMissingImages(scene.textures, edition);
    if (animator.destroyed || animator.edition !== edition) return;
    this.#pictures = picturesOf(scene.textures, edition, this.#atlas);
    if (this.#corner || !this.#pictures) return;
    const { x, y, width, height } = (this.#corner = boundsOf(animator, this.#pictures));
    this.setSize(width, height).setOrigin(width && -x / width, height && -y / height);
  }

  /**
   * Reads the draws, and gives the matrix from the character's space to the screen; or nothing to draw.
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   * @param {Phaser.GameObjects.Components.TransformMatrix | undefined} parent
   * @param {boolean} [isOffscreen]
   */
  #prepare(camera, parent, isOffscreen) {
    if (this.animator.destroyed) return undefined;
    draws.read(this.animator);
    if (this.#edition !== this.animator.edition) this.#findPictures().catch(report);
    if (!this.#pictures || !this.#corner) return undefined;
    camera.addToRenderList(this);
    const { calc } = GameObjects.GetCalcMatrix(this, camera, parent, isOffscreen);
    calc.scale(this.flipX ? -1 : 1, this.flipY ? -1 : 1).translate(-this.displayOriginX - this.#corner.x, -this.displayOriginY - this.#corner.y);
    const view = calc.matrix;
    if (camera.roundPixels) {
      view[4] = Math.round(view[4]);
      view[5] = Math.round(view[5]);
    }
    return view;
  }

  /**
   * @param {unknown} renderer
   * @param {Character} character Phaser 4 gives no `this`.
   * @param {any} target A camera, or in Phaser 4 a drawing context.
   * @param {Phaser.GameObjects.Components.TransformMatrix} [parent]
   * @internal
   */
  renderWebGL(renderer, character, target, parent) {
    const view = IS_PHASER_3 ? character.#prepare(target, parent) : character.#prepare(target.camera, parent, !target.useCanvas);
    if (view && character.#pictures) (IS_PHASER_3 ? batchForPhaser3 : batchForPhaser4)(renderer, character, target, draws, character.#pictures, view);
  }

  /**
   * @param {Phaser.Renderer.Canvas.CanvasRenderer} renderer
   * @param {Character} character
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   * @param {Phaser.GameObjects.Components.TransformMatrix} [parent]
   * @internal
   */
  renderCanvas(renderer, character, camera, parent) {
    const view = character.#prepare(camera, parent);
    if (!view || !character.#pictures) return;
    const context = renderer.currentContext;
    context.save();
    context.globalCompositeOperation = renderer.blendModes[Number(character.blendMode)];
    context.globalAlpha = camera.alpha * character.alpha;
    context.imageSmoothingEnabled = renderer.antialias;
    context.setTransform(view[0], view[1], view[2], view[3], view[4], view[5]);
    paint(context, draws, character.#pictures, character.tint);
    context.restore();
  }
}
