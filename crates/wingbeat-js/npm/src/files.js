// Fetching a rig's file, and those beside it that it turns out to need.

/** @type {(url: string) => Promise<Uint8Array>} Rejects with the cause as a phrase. */
export async function download(url) {
  const response = await fetch(url, { cache: import.meta.hot ? "no-cache" : "default" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Development servers answer for a missing file with the game's own page.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error("the server sent a web page instead");
  return new Uint8Array(await response.arrayBuffer());
}

/** Where files come from. `node.js` puts the disk in its place. */
export const platform = {
  /** @type {(address: string) => string} */
  locate: (address) => new URL(address, globalThis.document?.baseURI ?? globalThis.location?.href).href,
  read: download,
};

/** @type {(path: string, from: string) => string} A file's address, from a path in the rig at `from`. */
export function beside(path, from) {
  if (/^(https?|data|blob|file):/.test(path)) return path;
  // A bundler may have made the rig a `data:` address, beside which there is nothing.
  const folder = /^(data|blob):/.test(from) ? platform.locate("./") : from;
  return new URL(path.replaceAll("\\", "/").replace(/[#?]|%(?![\da-f]{2})/gi, encodeURIComponent), folder).href;
}

/** @type {(error: unknown) => string} */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** The files beside a rig. WebAssembly cannot wait for one, so it is run again once that has come. */
export class Files {
  /** @type {Map<string, Uint8Array | string>} Bytes, or why there are none, by address. */
  fetched = new Map();
  /** @type {string | undefined} */
  #wanted;
  #url;

  /** @param {string} url The rig's. */
  constructor(url) {
    this.#url = url;
  }

  /** @param {string} path */
  read(path) {
    const url = beside(path, this.#url);
    const file = this.fetched.get(url);
    if (file === undefined) this.#wanted ??= url;
    if (typeof file !== "object") throw file;
    return file;
  }

  /**
   * @template T
   * @param {() => T} call Which may `read`.
   */
  async serve(call) {
    for (;;) {
      this.#wanted = undefined;
      try {
        const result = call();
        if (!this.#wanted) return result;
      } catch (error) {
        if (!this.#wanted) throw error;
      }
      const url = this.#wanted;
      this.fetched.set(url, await platform.read(url).catch(causeOf));
    }
  }
}
