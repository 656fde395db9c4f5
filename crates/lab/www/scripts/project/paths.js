// A project's paths, which use `/` and start at its top.

/** @param {string} path */
export const fileName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} path */
export const stem = (path) => fileName(path).replace(/(.)\.[^.]*$/, "$1");

/** @param {string} path */
export const isPicture = (path) => /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i.test(path);

/**
 * Whether it may be a rig or an artist's file.
 * @param {string} path
 */
export const isPlayable = (path) => /\.(ron|json|ase|aseprite)$/i.test(path);

/**
 * Without steps that lead nowhere or out of the project.
 * @param {string} path
 */
export const tidy = (path) =>
  path
    .split(/[/\\]/)
    .map((step) => step.trim())
    .filter((step) => !["", ".", ".."].includes(step))
    .join("/");

/**
 * The path itself if it is free, or else with a number before its extension.
 * @param {string} path
 * @param {(path: string) => boolean} isTaken
 */
export function unused(path, isTaken) {
  let free = path;
  for (let number = 2; isTaken(free); number++) free = path.replace(/(\.[^./ ]*)?$/, ` (${number})$1`);
  return free;
}
