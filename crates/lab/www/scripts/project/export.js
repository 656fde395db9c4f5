// Hands files to the user: one of them, or the whole project as a zip.

import { notify } from "../dialogs.js";
import { html } from "../dom.js";
import { paint } from "./pictures.js";

/** @import { Bench, Bytes } from "../types.js" */

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function download(name, bytes) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * @param {Bench} bench
 * @param {string} name The project's.
 */
export async function exportProject(bench, name) {
  const [files, rest] = bench.gather(name);
  /** @type {{paintings: {path: string, url: string | null, size: [number, number]}[], shortfall: string | null}} */
  const { paintings, shortfall } = JSON.parse(rest);
  const faults = shortfall ? [`The zip has every file, but no program to run, because ${shortfall}.`] : [];
  for (const { path, url, size } of paintings) {
    await paint(url, size).then(
      (png) => files.push([path, png]),
      () => faults.push(`The browser could not paint ${path}, so the zip lacks it.`),
    );
  }
  const zip = `${files[0][0].split("/")[0]}.zip`;
  download(zip, bench.zip(files));
  const done = `${zip} holds the project's files, and programs that run this rig in Phaser, PixiJS and Rust. Drop it here to open it again.`;
  notify(faults.length > 0 ? faults : [done], faults.length > 0);
}
