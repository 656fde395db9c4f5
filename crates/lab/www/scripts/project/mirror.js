// Keeps the wasm module's copy of the open project's files up to date.

import { isPicture } from "./paths.js";
import { decode } from "./pictures.js";

/** @import { Bench, Bytes } from "../types.js" */
/** @import { Entry } from "./project.js" */

/** @param {Bench} bench */
export function createMirror(bench) {
  /** @type {Map<string, {bytes: Bytes, url?: string, fault?: string}>} */
  const sent = new Map();

  /**
   * @param {string} path
   * @param {{bytes: Bytes, url?: string, fault?: string}} file
   */
  async function addPicture(path, file) {
    try {
      const { url, width, height } = await decode(path, file.bytes);
      if (sent.get(path) !== file) return URL.revokeObjectURL(url);
      file.url = url;
      bench.addPicture(path, url, width, height);
    } catch (cause) {
      file.fault = String(cause);
    }
  }

  return {
    /** @param {string} path Why this picture cannot be drawn, if it cannot. */
    fault: (path) => sent.get(path)?.fault,

    /**
     * Returns a promise for each picture that has yet to be decoded.
     * @param {Map<string, Entry>} files
     */
    update(files) {
      const decoding = [];
      for (const path of new Set([...sent.keys(), ...files.keys()])) {
        const [old, bytes] = [sent.get(path), files.get(path)?.bytes];
        if (old?.bytes === bytes) continue;
        if (old?.url) URL.revokeObjectURL(old.url);
        bench.put(path, bytes);
        sent.delete(path);
        if (!bytes) continue;
        const file = { bytes };
        sent.set(path, file);
        if (isPicture(path)) decoding.push(addPicture(path, file));
      }
      return decoding;
    },
  };
}
