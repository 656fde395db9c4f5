// `wingbeat/canvas`: one call that draws a character on a 2D context.

import { paint } from "./canvas/paint.js";
import { report, unknownName } from "./errors.js";
import { boundsOf, draws, imagesOf, label, loadImage, shapeOf } from "./shapes.js";

/**
 * @typedef {HTMLImageElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap} Image
 * @typedef {import("./edition.js").Edition} Edition
 * @typedef {{ loading: Promise<void>, pictures?: import("./canvas/paint.js").Picture[], top?: number }} Art
 */

/** @type {WeakMap<Edition, Art>} */
const ART = new WeakMap();
/** @type {WeakMap<object, Record<string, Image | string | URL>>} By rig, for when it is reloaded. */
const GIVEN = new WeakMap();
const AT_ORIGIN = {};

/**
 * Loads a rig's images. `draw` does so too, but shows nothing until they have come.
 * @param {import("./rig.js").Rig} rig
 * @param {Record<string, Image | string | URL>} [named] For sprites that have no `image`: a picture or its address, by name.
 * @returns {Promise<void>}
 */
export function loadImages(rig, named = {}) {
  GIVEN.set(rig, named);
  return startLoading(rig.edition, named).loading;
}

/** @type {(edition: Edition, named: Record<string, Image | string | URL>) => Art} */
function startLoading(edition, named) {
  const load = async () => {
    const missing = edition.sprites.find(({ name, image }) => !image && !Object.hasOwn(named, name));
    if (missing) throw unknownName("image for the sprite", missing.name, Object.keys(named));
    const files = new Map(imagesOf(edition).map((url) => [url, loadImage(url)]));
    const pictures = edition.sprites.map(async (sprite) => {
      const given = sprite.image ? files.get(sprite.image) : named[sprite.name];
      const image = /** @type {Image} */ (await (typeof given === "string" || given instanceof URL ? loadImage(String(given)) : given));
      if ("decode" in image && !image.complete) await image.decode();
      const [width, height] = "naturalWidth" in image ? [image.naturalWidth, image.naturalHeight] : [image.width, image.height];
      return { ...shapeOf(sprite, { x: 0, y: 0, width, height }), image };
    });
    const loaded = await Promise.all(pictures);
    art.pictures = loaded;
  };
  /** @type {Art} */
  const art = { loading: load() };
  ART.set(edition, art);
  return art;
}

/**
 * Draws a character, under the context's own transform and alpha, and leaves the context as it was.
 * @param {import("./canvas/paint.js").Context} context
 * @param {import("./animator.js").Animator} animator
 * @param {Partial<import("./animator.js").Placement> & { debug?: boolean }} [options] `debug` sets the animator's.
 */
export function draw(context, animator, options = AT_ORIGIN) {
  const { x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1, debug = animator.debug } = options;
  animator.debug = debug;
  draws.read(animator);
  if (options !== AT_ORIGIN && animator.edition.hasSprings) animator.place({ x, y, rotation, scaleX, scaleY });
  let art = ART.get(animator.edition);
  if (!art) (art = startLoading(animator.edition, GIVEN.get(animator.owner) ?? {})).loading.catch(report);
  if (!art.pictures) return;

  context.save();
  context.translate(x, y);
  context.rotate(rotation);
  context.scale(scaleX, scaleY);
  paint(context, draws, art.pictures, 0xffffff);
  context.restore();
  if (debug) drawLabel(context, label(animator), x, y + (art.top ??= boundsOf(animator, art.pictures).y) * Math.abs(scaleY));
}

/** @type {(context: import("./canvas/paint.js").Context, text: string, x: number, y: number) => void} */
function drawLabel(context, text, x, y) {
  context.save();
  Object.assign(context, { font: "14px monospace", textAlign: "center", textBaseline: "bottom", lineJoin: "round" });
  Object.assign(context, { fillStyle: "#fff", strokeStyle: "#000", lineWidth: 3 });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
  context.restore();
}
