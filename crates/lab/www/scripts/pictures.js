// Has the browser decode an image file, and hands it to the lab.

/** @import { Bench } from "./types.js" */
/** @import { StoredFile } from "./storage.js" */

/** Above this the lab refuses an image by its size, so it is not worth decoding. */
const LONGEST_SIDE = 8192;

/** @param {string} name */
export const isPicture = (name) => /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i.test(name);

/**
 * Throws a message if the picture cannot be used.
 * @param {Bench} bench
 * @param {StoredFile} file
 */
export async function addPicture(bench, { name, bytes }) {
  const isVector = /\.svg$/i.test(name);
  const blob = new Blob([bytes], { type: isVector ? "image/svg+xml" : "" });
  const image = new Image();
  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(blob) }));
    const { naturalWidth: width, naturalHeight: height } = image;
    // An image element accepts a file that was cut short, and this does not.
    if (!isVector && Math.max(width, height) <= LONGEST_SIDE) (await createImageBitmap(blob)).close();
    if (width * height === 0) throw "the image has no width and height";
    bench.addPicture(name, image.src, width, height, isVector ? await blob.text() : "");
  } catch (error) {
    URL.revokeObjectURL(image.src);
    throw typeof error === "string" ? error : "the image is damaged, or is not an image";
  }
}
