// How much a project may hold.

import { isPicture } from "./paths.js";

const MOST_FILES = 2000;
const MOST_MIB = 256;

/**
 * Throws a message if one file is too large.
 * @param {string} path
 * @param {number} size
 */
export function checkFile(path, size) {
  const limit = /\.zip$/i.test(path) ? MOST_MIB : isPicture(path) ? 16 : /\.(ron|json)$/i.test(path) ? 8 : 32;
  if (size > limit * 2 ** 20) throw `the file is too large: the limit is ${limit} MiB`;
}

/**
 * Throws a message if files of these sizes are too many or too much.
 * @param {number[]} sizes
 */
export function checkProject(sizes) {
  if (sizes.length > MOST_FILES) throw `That is more files than a project may hold: the limit is ${MOST_FILES}.`;
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total > MOST_MIB * 2 ** 20) throw `That is more than a project may hold: the limit is ${MOST_MIB} MiB.`;
}
