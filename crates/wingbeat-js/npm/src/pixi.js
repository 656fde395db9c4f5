// `wingbeat/pixi`: a container that draws a rig. Importing it also teaches `Assets` to load rigs.

import { Container, ExtensionType, LoaderParserPriority, Text, Ticker, UPDATE_PRIORITY, extensions } from "pixi.js";
import { report } from "./errors.js";
import { Parts } from "./pixi/parts.js";
import { loadTextures, picturesOf } from "./pixi/textures.js";
import { loadRig as loadWithoutImages } from "./rig.js";
import { boundsOf, draws, label } from "./shapes.js";

/**
 * @typedef {import("./rig.js").Rig} Rig
 *
 * @typedef {object} CharacterOptions
 * @property {Record<string, import("pixi.js").Texture>} [textures] For sprites that have no `image`, such as a `Spritesheet`'s. By default they are looked up in `Assets`.
 * @property {Ticker | null} [ticker] What moves it on: by default `Ticker.shared`. With `null`, call `update`.
 * @property {boolean} [debug] Shows its states over its head, and prints its transitions.
 */

/**
 * Like wingbeat's own, and loads the rig's images through `Assets` too.
 * @param {import("./read.js").Source} source
 * @param {import("./read.js").LoadOptions} [options]
 */
export async function loadRig(source, options) {
  const rig = await loadWithoutImages(source, options);
  await loadTextures(rig.edition);
  return rig;
}

extensions.add({
  extension: { type: ExtensionType.LoadParser, priority: LoaderParserPriority.High, name: "wingbeat" },
  id: "wingbeat",
  name: "wingbeat",
  test: (/** @type {string} */ url) => /\.(ron|ase|aseprite|rig\.json)([?#]|$)/i.test(url),
  load: (/** @type {string} */ url, /** @type {import("pixi.js").ResolvedAsset} */ asset) => loadRig(url, asset?.data),
  unload: (/** @type {Rig} */ rig) => rig.destroy(),
});

/** A character on the stage, with its origin where the rig's is. */
export class Character extends Container {
  #parts = new Parts();
  #textures;
  #ticker;
  /** @type {import("./edition.js").Edition | undefined} That of `#pictures`. */
  #edition;
  /** @type {import("./pixi/textures.js").Picture[] | undefined} */
  #pictures;
  /** @type {Text | undefined} */
  #label;
  #placement = { x: 0.5, y: 0.5, rotation: 0.5, scaleX: 0.5, scaleY: 0.5 };

  /**
   * @param {Rig} rig
   * @param {CharacterOptions & import("pixi.js").ContainerOptions} [options]
   */
  constructor(rig, { textures, ticker = Ticker.shared, debug, ...container } = {}) {
    if (typeof rig?.animator !== "function") throw new TypeError("a Character needs a rig, from `loadRig` or `Assets.load`");
    // Throws for a missing texture before there is anything to clean up.
    picturesOf(rig.edition, textures);
    super(container);
    /** Its parameters, states, events and bones. */
    this.animator = rig.animator({ debug });
    this.#textures = textures;
    this.#ticker = ticker;
    this.addChildAt(this.#parts, 0);
    this.#show();
    // Just before drawing, so that whatever the frame did to the animator is seen.
    this.#parts.onRender = () => this.#show();
    // After the game's own listeners, and before the application's, which draws.
    ticker?.add(this.#tick, this, UPDATE_PRIORITY.LOW + 1);
  }

  /** @param {Ticker} ticker */
  #tick(ticker) {
    try {
      if (!this.animator.destroyed) this.update(ticker.deltaMS / 1000);
    } catch (error) {
      report(error);
    }
  }

  /**
   * Moves it on. Its ticker calls this.
   * @param {number} seconds
   */
  update(seconds) {
    const placement = this.#placement;
    placement.x = this.x;
    placement.y = this.y;
    placement.rotation = this.rotation;
    placement.scaleX = this.scale.x;
    placement.scaleY = this.scale.y;
    this.animator.place(placement).update(seconds);
  }

  #show() {
    const { animator } = this;
    if (animator.destroyed) return this.#parts.clear();
    draws.read(animator);
    if (this.#edition !== animator.edition) this.#findPictures(animator.edition).catch(report);
    if (!this.#pictures) return;
    this.#parts.show(draws, animator.edition.sprites, this.#pictures);
    if (animator.debug) this.#showLabel(this.#pictures);
    else if (this.#label) this.#label = void this.#label.destroy();
  }

  /** @param {import("./edition.js").Edition} edition */
  async #findPictures(edition) {
    this.#edition = edition;
    this.#pictures = undefined;
    this.#parts.clear();
    this.#pictures = picturesOf(edition, this.#textures);
    if (this.#pictures) return;
    await loadTextures(edition);
    if (this.#edition === edition) this.#pictures = picturesOf(edition, this.#textures);
  }

  /** @param {import("./pixi/textures.js").Picture[]} pictures */
  #showLabel(pictures) {
    const style = { fontFamily: "monospace", fontSize: 14, fill: "#fff", stroke: { color: "#000", width: 3, join: /** @type {const} */ ("round") } };
    this.#label ??= this.addChild(new Text({ style, anchor: { x: 0.5, y: 1 }, y: boundsOf(this.animator, pictures).y }));
    this.#label.text = label(this.animator);
    // The same size, and readable, however the character is scaled or mirrored.
    this.#label.scale.set(1 / (this.scale.x || 1), 1 / (this.scale.y || 1));
  }

  /** @param {import("pixi.js").DestroyOptions} [options] */
  destroy(options) {
    if (this.destroyed) return;
    this.#ticker?.remove(this.#tick, this);
    this.animator.destroy();
    this.#parts.clear();
    this.#parts.destroy();
    this.#label?.destroy();
    super.destroy(options);
  }
}
