// What the adapters share: where a sprite lies in its image, and how large a character is.

import { DrawList } from "./draw-list.js";

/**
 * @typedef {object} Frame A picture that the host has: a whole image, or a frame of an atlas.
 * @property {number} x Where it lies in its image.
 * @property {number} y
 * @property {number} width Upright and trimmed.
 * @property {number} height
 * @property {boolean} [rotated] A quarter turn clockwise, as packers do it.
 * @property {{ x: number, y: number, width: number, height: number }} [untrimmed] Its offset within its size before trimming.
 * @property {{ x: number, y: number }} [anchor] From 0 to 1 across that size.
 *
 * @typedef {object} Shape A sprite as triangles.
 * @property {number[]} rect What it uses of the image: x, y, width and height.
 * @property {number[]} matrix From that rectangle's own pixels to the sprite's space.
 * @property {Float32Array} corners In the sprite's space. A mesh has its draw's vertices instead.
 * @property {Float32Array} pixels Each vertex's place in the image.
 * @property {Uint16Array} triangles
 */

const QUAD = Uint16Array.of(0, 1, 2, 0, 2, 3);

/** @type {(sprite: import("./edition.js").Sprite, frame: Frame) => Shape} */
export function shapeOf({ region, pivot, mesh }, frame) {
  /** @type {Frame} */
  const used = region ? { x: frame.x + region[0], y: frame.y + region[1], width: region[2], height: region[3] } : frame;
  const { x, y, width, height, rotated, anchor = { x: 0.5, y: 0.5 }, untrimmed: whole = { x: 0, y: 0, width, height } } = used;
  const [pivotX, pivotY] = pivot ?? [anchor.x * whole.width, anchor.y * whole.height];
  const [left, top] = [whole.x - pivotX, whole.y - pivotY];
  const upright = [[0, 0], [width, 0], [width, height], [0, height]];
  const points = mesh
    ? Array.from({ length: mesh.uvs.length / 2 }, (_, n) => [mesh.uvs[2 * n] * whole.width - whole.x, mesh.uvs[2 * n + 1] * whole.height - whole.y])
    : upright;
  return {
    rect: rotated ? [x, y, height, width] : [x, y, width, height],
    matrix: rotated ? [0, -1, 1, 0, left, top + height] : [1, 0, 0, 1, left, top],
    corners: Float32Array.from(upright.flatMap(([u, v]) => [left + u, top + v])),
    pixels: Float32Array.from(points.flatMap(([u, v]) => (rotated ? [x + height - v, y + u] : [x + u, y + v]))),
    triangles: mesh?.triangles ?? QUAD,
  };
}

/** The adapters draw one character at a time, so they need only this. */
export const draws = new DrawList();

/**
 * The rectangle round what a character shows now, leaving out glows.
 * @param {import("./animator.js").Animator} animator
 * @param {readonly { corners: ArrayLike<number> }[]} shapes By sprite.
 */
export function boundsOf(animator, shapes) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { sprite, a, b, c, d, x, y, blend, vertices } of animator.draws()) {
    const points = vertices ?? shapes[animator.edition.sprites.indexOf(sprite)].corners;
    for (let at = 0; blend === "normal" && at < points.length; at += 2) {
      const [u, v] = [points[at], points[at + 1]];
      const [px, py] = vertices ? [u, v] : [a * u + c * v + x, b * u + d * v + y];
      [left, top, right, bottom] = [Math.min(left, px), Math.min(top, py), Math.max(right, px), Math.max(bottom, py)];
    }
  }
  return left <= right ? { x: left, y: top, width: right - left, height: bottom - top } : { x: 0, y: 0, width: 0, height: 0 };
}

/** @type {(animator: import("./animator.js").Animator) => string} What the debugging switch shows: each layer's state. */
export const label = (animator) => animator.edition.layers.list.map((layer) => animator.state(layer)).join(" · ");

/**
 * A draw's tint as `0xrrggbb`, times another. No adapter brightens, so multipliers stop at 1.
 * @param {Float32Array} data
 * @param {number} at Where the draw starts.
 * @param {number} over
 */
export function tintOf(data, at, over) {
  let tint = 0;
  for (let channel = 0; channel < 3; channel++) {
    tint = (tint << 8) | (Math.min(data[at + DrawList.TINT + channel], 1) * ((over >> (16 - 8 * channel)) & 255) + 0.5);
  }
  return tint;
}

/** @type {(edition: import("./edition.js").Edition) => string[]} The address of each image, once. */
export const imagesOf = ({ sprites }) => [...new Set(sprites.flatMap(({ image }) => image ?? []))];

/** @type {(url: string) => Promise<HTMLImageElement>} */
export function loadImage(url) {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`the image ${url.slice(0, 200)} could not be loaded`));
  });
}
