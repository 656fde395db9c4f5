// Runs an animator with its game object: each frame while the scene runs, until either ends.

import { report } from "../errors.js";
import { label } from "../shapes.js";

/**
 * @typedef {Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform & Phaser.GameObjects.Components.Origin & { visible: boolean }} Body
 * @typedef {import("../animator.js").Animator} Animator
 */

/** @type {WeakMap<Phaser.Scene, Set<Follower>>} */
const FOLLOWERS = new WeakMap();

export class Follower {
  /** @type {Phaser.GameObjects.Text | undefined} */
  #label;
  #all;

  /**
   * @param {Body} body
   * @param {Animator} animator
   * @param {{ step(delta: number): void, stop?(): void }} work `delta` is in milliseconds.
   */
  constructor(body, animator, work) {
    this.body = body;
    this.animator = animator;
    this.work = work;
    this.#all = followersOf(body.scene).add(this);
    body.once("destroy", this.stop, this);
  }

  /** @param {number} delta */
  step(delta) {
    if (this.animator.destroyed) return this.stop();
    try {
      if (this.body.active) this.work.step(delta);
    } catch (error) {
      report(error);
    }
    if (this.animator.debug && !this.animator.destroyed) this.#showLabel();
    else if (this.#label) this.#label = void this.#label.destroy();
  }

  #showLabel() {
    const { body } = this;
    const style = { fontFamily: "monospace", fontSize: 14, stroke: "#000", strokeThickness: 3, resolution: 2 };
    this.#label ??= body.scene.add.text(0, 0, "", style).setOrigin(0.5, 1).setDepth(Number.MAX_SAFE_INTEGER);
    const { tx, ty, scaleY } = body.getWorldTransformMatrix();
    this.#label.setText(label(this.animator)).setPosition(tx, ty - body.displayOriginY * scaleY);
    this.#label.setScale(1 / (body.scene.cameras.main?.zoom ?? 1)).setVisible(body.visible);
  }

  stop() {
    if (!this.#all.delete(this)) return;
    this.body.off("destroy", this.stop, this);
    this.work.stop?.();
    this.animator.destroy();
    this.#label = void this.#label?.destroy();
  }
}

/** @type {(scene: Phaser.Scene) => Set<Follower>} */
function followersOf(scene) {
  const known = FOLLOWERS.get(scene);
  if (known) return known;
  /** @type {Set<Follower>} */
  const followers = new Set();
  FOLLOWERS.set(scene, followers);
  /** @type {(time: number, delta: number) => void} */
  const step = (_, delta) => {
    const scaled = scene.anims.paused ? 0 : delta * scene.anims.globalTimeScale;
    followers.forEach((follower) => follower.step(scaled));
  };
  const stop = () => {
    followers.forEach((follower) => follower.stop());
    FOLLOWERS.delete(scene);
    scene.sys.events.off("postupdate", step).off("shutdown", stop).off("destroy", stop);
  };
  // After the scene's `update`, so that what it sets shows in the same frame.
  scene.sys.events.on("postupdate", step).on("shutdown", stop).on("destroy", stop);
  return followers;
}
