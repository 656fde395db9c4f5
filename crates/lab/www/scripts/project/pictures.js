// Has the browser decode and paint images.

/** @import { Bytes } from "../types.js" */

/** Above this the lab refuses an image by its size, so it is not worth decoding. */
const LONGEST_SIDE = 8192;

/** @type {(url: string) => Promise<HTMLImageElement>} */
const load = (url) =>
  new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src: url });
  });

/**
 * Throws a message if the picture cannot be used. Its address is the caller's to revoke.
 * @param {string} path
 * @param {Bytes} bytes
 */
export async function decode(path, bytes) {
  const isVector = /\.svg$/i.test(path);
  const blob = new Blob([bytes], { type: isVector ? "image/svg+xml" : "" });
  const url = URL.createObjectURL(blob);
  try {
    const { naturalWidth: width, naturalHeight: height } = await load(url);
    // An image element accepts a file that was cut short, and this does not.
    if (!isVector && Math.max(width, height) <= LONGEST_SIDE) (await createImageBitmap(blob)).close();
    if (width * height === 0) throw "the image has no width and height";
    return { url, width, height };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw typeof error === "string" ? error : "the image is damaged, or is not an image";
  }
}

/**
 * A PNG of an image or, with none, of a plain square.
 * @param {string | null} url
 * @param {[number, number]} size
 */
export async function paint(url, [width, height]) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#b4ace4";
  if (url) context.drawImage(await load(url), 0, 0, width, height);
  else context.fillRect(0, 0, width, height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw "the browser could not paint one of its pictures";
  return new Uint8Array(await png.arrayBuffer());
}
