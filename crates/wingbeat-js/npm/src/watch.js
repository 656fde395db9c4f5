// Vite tells a page only of the files that it imports, so a fetched rig asks after its own.

import { platform } from "./files.js";

const EVERY_MS = 400;

/** @type {(a: Uint8Array, b: Uint8Array | string) => boolean} */
const isSame = (a, b) => a.length === b.length && a.every((byte, index) => byte === b[index]);

/**
 * Calls `changed` when one of the files differs, until the owner is gone or has none.
 * @template {object} Owner
 * @param {WeakRef<Owner>} weakOwner
 * @param {(owner: Owner) => Map<string, Uint8Array | string> | undefined} filesOf
 * @param {(owner: Owner) => Promise<unknown>} changed
 */
export function watch(weakOwner, filesOf, changed) {
  setTimeout(async () => {
    const owner = weakOwner.deref();
    const files = owner && filesOf(owner);
    if (!owner || !files) return;
    let hasChanged = false;
    for (const [url, before] of files) {
      // A file that was never there is an optional one, and an editor may remove one while it saves.
      const now = typeof before === "string" ? null : await platform.read(url).catch(() => null);
      if (!now || isSame(now, before)) continue;
      files.set(url, now);
      hasChanged = true;
    }
    if (hasChanged && filesOf(owner)) await changed(owner).catch(console.error);
    watch(weakOwner, filesOf, changed);
  }, EVERY_MS);
}
