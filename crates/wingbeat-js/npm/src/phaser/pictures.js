// A rig's sprites in Phaser's textures.

import { unknownName } from "../errors.js";
import { imagesOf, loadImage, shapeOf } from "../shapes.js";

/**
 * @typedef {import("../edition.js").Edition} Edition
 * @typedef {import("../canvas/paint.js").Picture & { source: Phaser.Textures.TextureSource, uvs: Float32Array, indices?: Uint16Array }} Picture
 */

/** @type {WeakMap<Edition, Map<string | undefined, Picture[]>>} By atlas. */
const PICTURES = new WeakMap();

/**
 * For images that did not come through the loader. Each one's key is its address.
 * @param {Phaser.Textures.TextureManager} textures
 * @param {Edition} edition
 */
export async function addMissingImages(textures, edition) {
  for (const url of imagesOf(edition)) {
    const image = textures.exists(url) ? null : await loadImage(url);
    if (image && textures.game && !textures.exists(url)) textures.addImage(url, image);
  }
}

/**
 * By sprite, or nothing while an image is not loaded.
 * @param {Phaser.Textures.TextureManager} textures
 * @param {Edition} edition
 * @param {string} [atlas]
 */
export function picturesOf(textures, edition, atlas) {
  const made = PICTURES.get(edition) ?? new Map();
  PICTURES.set(edition, made);
  /** @type {Picture[] | undefined} */
  let pictures = made.get(atlas);
  // A texture may have been removed, or be another game's.
  if (pictures?.every(({ source }) => source.texture?.manager === textures)) return pictures;
  if (atlas !== undefined && !textures.exists(atlas)) throw unknownName("texture", atlas, textures.getTextureKeys());
  if (!imagesOf(edition).every((url) => textures.exists(url))) return undefined;
  pictures = edition.sprites.map((sprite) => {
    const frame = sprite.image ? textures.getFrame(sprite.image, "__BASE") : namedFrame(textures, sprite.name, atlas);
    const { cutX: x, cutY: y, cutWidth: width, cutHeight: height, rotated, source } = frame;
    const untrimmed = { x: frame.x, y: frame.y, width: frame.realWidth, height: frame.realHeight };
    const anchor = frame.customPivot ? { x: frame.pivotX, y: frame.pivotY } : undefined;
    const shape = shapeOf(sprite, { x, y, width, height, rotated, untrimmed, anchor });
    const uvs = shape.pixels.map((pixel, index) => pixel / (index % 2 ? source.height : source.width));
    return { ...shape, uvs, source, image: /** @type {CanvasImageSource} */ (source.image) };
  });
  made.set(atlas, pictures);
  return pictures;
}

/** @type {(textures: Phaser.Textures.TextureManager, name: string, atlas?: string) => Phaser.Textures.Frame} */
function namedFrame(textures, name, atlas) {
  const sheet = atlas === undefined ? undefined : textures.get(atlas);
  if (sheet?.has(name)) return sheet.get(name);
  if (textures.exists(name)) return textures.getFrame(name);
  throw unknownName("texture or frame for the sprite", name, [...(sheet?.getFrameNames() ?? []), ...textures.getTextureKeys()]);
}
