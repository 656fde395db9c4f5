// Paints a list of draws on a 2D context. Phaser's canvas renderer uses it too.

import { DrawList } from "../draw-list.js";
import { tintOf } from "../shapes.js";

/**
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context
 * @typedef {import("../shapes.js").Shape & { image: CanvasImageSource, opaque?: OffscreenCanvas }} Picture
 */

const WHITE = 0xffffff;
/** How far each of a mesh's triangles reaches past its edges, which hides the seams of smoothing. */
const OVERLAP = 0.35;

/**
 * @param {Context} context With the character's transform.
 * @param {DrawList} list
 * @param {readonly Picture[]} pictures By sprite.
 * @param {number} over A tint for them all.
 */
export function paint(context, { count, data, vertices }, pictures, over) {
  for (let at = 0; at < count * DrawList.STRIDE; at += DrawList.STRIDE) {
    const picture = pictures[data[at + DrawList.SPRITE]];
    const { rect, matrix } = picture;
    if (rect[2] < 1 || rect[3] < 1) continue;
    const tint = tintOf(data, at, over);
    const image = tint === WHITE ? picture.image : tinted(picture, tint);
    const left = tint === WHITE ? rect[0] : 0;
    const top = tint === WHITE ? rect[1] : 0;
    context.save();
    context.globalAlpha *= data[at + DrawList.OPACITY];
    if (data[at + DrawList.ADDITIVE]) context.globalCompositeOperation = "lighter";
    if (data[at + DrawList.VERTEX_COUNT] === 0) {
      const m = at + DrawList.MATRIX;
      context.transform(data[m], data[m + 1], data[m + 2], data[m + 3], data[m + 4], data[m + 5]);
      context.transform(matrix[0], matrix[1], matrix[2], matrix[3], matrix[4], matrix[5]);
      context.drawImage(image, left, top, rect[2], rect[3], 0, 0, rect[2], rect[3]);
    } else {
      const view = context.getTransform();
      const overlap = OVERLAP / Math.sqrt(Math.abs(view.a * view.d - view.b * view.c));
      for (let corner = 0; corner < picture.triangles.length; corner += 3) {
        context.save();
        if (clipToTriangle(context, picture, corner, vertices, data[at + DrawList.FIRST_VERTEX], overlap)) {
          context.drawImage(image, left, top, rect[2], rect[3], rect[0], rect[1], rect[2], rect[3]);
        }
        context.restore();
      }
    }
    context.restore();
  }
}

/**
 * Clips to one triangle of a mesh, and maps the image's pixels onto it. False if it has no area.
 * @param {Context} context
 * @param {Picture} picture
 * @param {number} corner Its first, in the picture's `triangles`.
 * @param {Float32Array} vertices
 * @param {number} first
 * @param {number} overlap
 */
function clipToTriangle(context, { triangles, pixels }, corner, vertices, first, overlap) {
  const [p, q, r] = [2 * triangles[corner], 2 * triangles[corner + 1], 2 * triangles[corner + 2]];
  const [x, y] = [vertices[2 * first + p], vertices[2 * first + p + 1]];
  const [x1, y1] = [vertices[2 * first + q] - x, vertices[2 * first + q + 1] - y];
  const [x2, y2] = [vertices[2 * first + r] - x, vertices[2 * first + r + 1] - y];
  const [u1, v1, u2, v2] = [pixels[q] - pixels[p], pixels[q + 1] - pixels[p + 1], pixels[r] - pixels[p], pixels[r + 1] - pixels[p + 1]];
  const [area, imageArea] = [x1 * y2 - x2 * y1, u1 * v2 - u2 * v1];
  if (area === 0 || imageArea === 0) return false;

  // Each edge moves outwards, and the corners between them are cut off, so that none is a spike.
  const outwards = Math.sign(area) * overlap;
  context.beginPath();
  addEdge(context, x, y, x1, y1, outwards);
  addEdge(context, x + x1, y + y1, x2 - x1, y2 - y1, outwards);
  addEdge(context, x + x2, y + y2, -x2, -y2, outwards);
  context.clip();
  const [a, b] = [(x1 * v2 - x2 * v1) / imageArea, (y1 * v2 - y2 * v1) / imageArea];
  const [c, d] = [(x2 * u1 - x1 * u2) / imageArea, (y2 * u1 - y1 * u2) / imageArea];
  context.transform(a, b, c, d, x - a * pixels[p] - c * pixels[p + 1], y - b * pixels[p] - d * pixels[p + 1]);
  return true;
}

/** @type {(context: Context, x: number, y: number, across: number, down: number, outwards: number) => void} */
function addEdge(context, x, y, across, down, outwards) {
  const shift = outwards / Math.sqrt(across * across + down * down);
  context.lineTo(x + down * shift, y - across * shift);
  context.lineTo(x + across + down * shift, y + down - across * shift);
}

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let scratch;

/** @type {(width: number, height: number) => OffscreenCanvasRenderingContext2D} */
const newContext = (width, height) => /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));

/**
 * The picture times a tint, at the top left of a canvas that the next call uses again.
 * @param {Picture} picture
 * @param {number} tint
 */
function tinted(picture, tint) {
  const [x, y, width, height] = picture.rect;
  // Multiplying a translucent pixel would mix the tint into it, so its colour and its alpha go apart.
  if (!picture.opaque) {
    const context = newContext(width, height);
    context.drawImage(picture.image, -x, -y);
    const pixels = context.getImageData(0, 0, width, height);
    for (let alpha = 3; alpha < pixels.data.length; alpha += 4) pixels.data[alpha] = 255;
    context.putImageData(pixels, 0, 0);
    picture.opaque = context.canvas;
  }
  const { width: roomAcross = 0, height: roomDown = 0 } = scratch?.canvas ?? {};
  if (!scratch || roomAcross < width || roomDown < height) scratch = newContext(Math.max(width, roomAcross), Math.max(height, roomDown));
  scratch.globalCompositeOperation = "copy";
  scratch.drawImage(picture.opaque, 0, 0);
  scratch.globalCompositeOperation = "multiply";
  scratch.fillStyle = `#${tint.toString(16).padStart(6, "0")}`;
  scratch.fillRect(0, 0, width, height);
  scratch.globalCompositeOperation = "destination-in";
  scratch.drawImage(picture.image, x, y, width, height, 0, 0, width, height);
  return scratch.canvas;
}
