import { Animator } from "../animator.js";
import { clipsOf } from "../edition.js";
import { unknownName } from "../errors.js";
import { entries } from "../tree.js";
import { Follower } from "./follow.js";
import { findRig } from "./loader.js";
import { BEFORE, ENDED, PROGRESS, forSprites } from "./sprite-rig.js";

/**
 * @typedef {object} AnimateOptions
 * @property {string} [prefix] Goes before a clip's name to make its animation's key, as in `"hero-"`.
 * @property {string} [layer] The one that chooses the animation: by default the first.
 * @property {boolean} [debug] Shows the states over the sprite, and prints transitions.
 */

/** @type {WeakMap<Phaser.GameObjects.Sprite, Follower>} */
const ANIMATED = new WeakMap();

/**
 * Lets a state machine choose which of a sprite's own animations plays. Phaser plays the frames, and
 * its completion is a state's `at: "end"`. The animator is updated and destroyed with the sprite.
 * @param {Phaser.GameObjects.Sprite} sprite
 * @param {import("../rig.js").Rig | string} rig Or the key that it was loaded with.
 * @param {AnimateOptions} [options]
 * @returns {Animator}
 */
export function animate(sprite, rig, { prefix = "", layer, debug } = {}) {
  if (!sprite?.anims || !sprite.scene) throw new TypeError("`animate` needs a Phaser sprite that has not been destroyed");
  const found = findRig(sprite.scene, rig);
  const { layers, machines } = found.edition;
  const layerName = layer ?? layers.list[0];
  for (const clip of entries(machines[layers.index(layerName)].layer.states).flatMap(([name, state]) => clipsOf(name, state))) {
    requireAnimation(sprite, prefix + clip);
  }
  const owner = {
    destroyed: false,
    get edition() {
      return forSprites(found.edition, layerName);
    },
  };
  const animator = new Animator(owner, { debug });
  ANIMATED.get(sprite)?.stop();
  ANIMATED.set(sprite, new Follower(sprite, animator, new Playback(sprite, animator, layerName, prefix)));
  return animator;
}

/** @type {(sprite: Phaser.GameObjects.Sprite, key: string) => void} */
function requireAnimation({ anims, scene }, key) {
  if (anims.exists(key) || scene.anims.exists(key)) return;
  throw unknownName("Phaser animation", key, scene.anims.toJSON().anims.map((animation) => animation.key));
}

/** Tells the machine how the sprite's animation is going, and the sprite what the machine chose. */
class Playback {
  /** @type {string | null} */
  #clip = null;
  #hasCompleted = false;
  #hasLooped = false;
  #progress = 0;
  #speed = 1;

  /**
   * @param {Phaser.GameObjects.Sprite} sprite
   * @param {Animator} animator
   * @param {string} layer
   * @param {string} prefix
   */
  constructor(sprite, animator, layer, prefix) {
    this.sprite = sprite;
    this.animator = animator;
    this.layer = layer;
    this.prefix = prefix;
    sprite.on("animationcomplete", this.#complete, this).on("animationrepeat", this.#repeat, this);
    this.#play(true);
  }

  stop() {
    this.sprite.off("animationcomplete", this.#complete, this).off("animationrepeat", this.#repeat, this);
  }

  #complete() {
    this.#hasCompleted = true;
  }

  #repeat() {
    this.#hasLooped = this.sprite.anims.repeat === -1;
  }

  /** @param {number} delta */
  step(delta) {
    const { animator } = this;
    const { anims } = this.sprite;
    const progress = this.#hasCompleted ? 1 : anims.getProgress();
    animator.set(ENDED, this.#hasCompleted || this.#hasLooped).set(PROGRESS, this.#hasLooped ? 1 : progress);
    animator.set(BEFORE, anims.repeat === -1 ? this.#progress : -1);
    this.#progress = this.#hasLooped ? 0 : progress;
    this.#hasLooped = false;
    try {
      animator.update(delta / 1000);
    } finally {
      // A listener may have thrown, or destroyed the sprite.
      if (!animator.destroyed) this.#play(animator.player.entered(animator.edition.layers.index(this.layer)));
    }
  }

  /** @param {boolean} hasEntered */
  #play(hasEntered) {
    const { animator, sprite } = this;
    const clip = animator.clip(this.layer);
    if (hasEntered || clip !== this.#clip) this.#start(clip, hasEntered);
    const { states } = animator.edition.machines[animator.edition.layers.index(this.layer)].layer;
    const name = animator.state(this.layer);
    const state = states instanceof Map ? states.get(name) : states?.[name];
    const speed = state?.progress ? 0 : Math.max(amount(state?.speed ?? 1, animator), 0) * animator.timeScale;
    if (speed !== this.#speed) sprite.anims.timeScale = this.#speed = speed;
    if (state?.progress && clip !== null) sprite.anims.setProgress(Math.min(Math.max(amount(state.progress, animator), 0), 1));
  }

  /**
   * @param {string | null} clip
   * @param {boolean} hasEntered If not, a blend or a direction changed the clip, and it carries on from the same frame.
   */
  #start(clip, hasEntered) {
    const { anims } = this.sprite;
    const frame = hasEntered ? 0 : (anims.currentFrame?.index ?? 1) - 1;
    this.#clip = clip;
    this.#hasCompleted = clip === null;
    if (hasEntered) this.#progress = 0;
    if (clip === null) return void anims.stop();
    requireAnimation(this.sprite, this.prefix + clip);
    anims.play(this.prefix + clip);
    const frames = anims.currentAnim?.frames ?? [];
    if (frame > 0) anims.setCurrentFrame(frames[Math.min(frame, frames.length - 1)]);
  }
}

/** @type {(amount: import("../rig-object.js").Amount, animator: Animator) => number} */
function amount(amount, animator) {
  if (typeof amount === "number") return amount;
  return typeof amount === "string" ? Number(animator.get(amount)) : Number(animator.get(amount[0])) * amount[1];
}
