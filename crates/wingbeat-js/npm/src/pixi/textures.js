// A rig's sprites as PixiJS textures.

import { Assets, Cache, Rectangle, Texture } from "pixi.js";
import { unknownName } from "../errors.js";
import { imagesOf } from "../shapes.js";

/**
 * @typedef {import("../edition.js").Edition} Edition
 * @typedef {{ texture: Texture, anchor: { x: number, y: number }, corners: number[] }} Picture
 */

const FROM_ASSETS = {};
/** @type {WeakMap<Edition, WeakMap<object, Picture[]>>} By where the named textures came from. */
const PICTURES = new WeakMap();

/** @type {(edition: Edition) => Promise<unknown>} */
export function loadTextures(edition) {
  const loads = imagesOf(edition).map((src) => {
    const parser = /^data:image\/svg|\.svg([?#]|$)/i.test(src) ? "svg" : "texture";
    // Regions are in the image's own pixels, whatever its name says.
    return Assets.load({ src, parser, data: { resolution: 1 } });
  });
  return Promise.all(loads);
}

/**
 * By sprite, or nothing while an image is not loaded.
 * @param {Edition} edition
 * @param {Record<string, Texture>} [named]
 */
export function picturesOf(edition, named) {
  const made = PICTURES.get(edition) ?? new WeakMap();
  PICTURES.set(edition, made);
  /** @type {Picture[] | undefined} */
  let pictures = made.get(named ?? FROM_ASSETS);
  if (pictures?.every(({ texture }) => !texture.source.destroyed)) return pictures;
  if (!imagesOf(edition).every((url) => Cache.has(url))) return undefined;
  pictures = edition.sprites.map(({ name, image, region, pivot }) => {
    const found = image ? Cache.get(image) : (named?.[name] ?? (Cache.has(name) && Cache.get(name)));
    if (!(found instanceof Texture)) throw unknownName("texture for the sprite", name, Object.keys(named ?? {}));
    const frame = region && new Rectangle(found.frame.x + region[0], found.frame.y + region[1], region[2], region[3]);
    const texture = frame ? new Texture({ source: found.source, frame }) : found;
    const { width, height } = texture;
    const anchor = pivot ? { x: pivot[0] / width, y: pivot[1] / height } : (texture.defaultAnchor ?? { x: 0.5, y: 0.5 });
    const [left, top] = [-anchor.x * width, -anchor.y * height];
    return { texture, anchor, corners: [left, top, left + width, top, left + width, top + height, left, top + height] };
  });
  made.set(named ?? FROM_ASSETS, pictures);
  return pictures;
}
