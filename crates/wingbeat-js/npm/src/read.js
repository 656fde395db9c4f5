// From whatever `loadRig` is given to a rig's object form, with the least code that can read it.

import { RigError } from "./errors.js";
import { Files, causeOf, platform } from "./files.js";
import { copy, withTree } from "./tree.js";

/**
 * @typedef {import("./rig-object.js").RigObject} RigObject
 * @typedef {RigObject | string | URL | Uint8Array | ArrayBuffer} Source An object, an address, a rig's text, or a file's bytes.
 *
 * @typedef {object} LoadOptions
 * @property {string | URL} [url] Where an object, text or bytes came from. Their base and images are found beside it.
 * @property {string} [armature] Which armature of a DragonBones file is the character.
 * @property {boolean} [hostClips] Lets states name clips that the rig lacks, for an engine that plays frames itself.
 *
 * @typedef {object} Read
 * @property {RigObject} object With its bases merged in.
 * @property {string} url
 * @property {string} [file] The name for messages.
 * @property {string} [text]
 * @property {string[]} [notes]
 * @property {Map<string, string>} [packed] The addresses of pictures that an importer made, by name.
 * @property {Map<string, Uint8Array | string>} [fetched] Every file that was asked for, by address.
 */

const LOOKS_LIKE_TEXT = /^\s*([({]|$)|[\r\n]|\(\s*version\s*:/;

/** @type {(source: Source, options: LoadOptions) => Promise<Read>} */
export async function read(source, options) {
  const isAddress = source instanceof URL || (typeof source === "string" && !LOOKS_LIKE_TEXT.test(source));
  const address = isAddress ? source : options.url;
  const url = platform.locate(String(address ?? "./"));
  const file = /^data:|\/$/.test(url) ? undefined : String(address);
  const files = new Files(url);
  try {
    if (typeof source !== "string" && (typeof source !== "object" || !source)) throw `a rig is an object, a URL or text, not ${source}`;
    /** @type {Uint8Array | undefined} */
    let bytes;
    if (isAddress) {
      const whole = await platform.read(url).catch(causeOf);
      if (typeof whole === "string") throw `could not be read: ${whole}`;
      files.fetched.set(url, (bytes = whole));
    } else if (typeof source === "string") bytes = new TextEncoder().encode(source);
    else if (source instanceof ArrayBuffer || source instanceof Uint8Array) bytes = new Uint8Array(source);
    const name = file ? url.replace(/[?#].*/, "").replace(/.*\//, "").replace(/(%[\da-f]{2})+/gi, decodeURIComponent) : "";
    const found = bytes ? await readBytes(bytes, name, options, files) : await readObject(copy(source), options, files);
    return { ...found, url, file, fetched: files.fetched };
  } catch (error) {
    throw typeof error === "string" ? new RigError(error, file) : error;
  }
}

/** @type {(object: RigObject, options: LoadOptions, files: Files) => Promise<Omit<Read, "url">>} */
async function readObject(object, options, files) {
  // An atlas or a DragonBones file that a bundler has parsed.
  const isForeign = ["frames", "textures", "armature"].some((field) => field in object);
  if (!object.base && !isForeign) return { object };
  const importer = await import("./wasm/import.js");
  await importer.start();
  const json = isForeign ? JSON.stringify(object) : withTree(importer.Tree, object, importer.toJson);
  const name = String(options.url ?? "").replace(/.*\//, "");
  return importFile(new TextEncoder().encode(json), name, options, files).catch((error) => {
    // The caller wrote no lines.
    throw typeof error === "string" ? error.replace(/^line \d+, column \d+: /, "") : error;
  });
}

/** @type {(bytes: Uint8Array, name: string, options: LoadOptions, files: Files) => Promise<Omit<Read, "url">>} */
async function readBytes(bytes, name, options, files) {
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) return importFile(bytes, name, options, files);
  const json = plainJsonRig(text);
  if (json) return { object: copy(json), text };
  if (/^\s*(\/\/.*[\r\n]\s*)*\(/.test(text.slice(0, 1e4)) && !/\bbase\s*:\s*"(?![^"/\\]*\.ron")/.test(text)) {
    const reader = await import("./wasm/ron.js");
    await reader.start();
    // A base may turn out to have a base of another format.
    let isAllRon = true;
    const onlyRon = { read: (/** @type {string} */ path) => ((isAllRon &&= path.endsWith(".ron")), files.read(path)) };
    try {
      return { object: copy(await files.serve(() => reader.readRon(text, onlyRon))), text };
    } catch (error) {
      if (isAllRon) throw error;
    }
  }
  return importFile(bytes, name, options, files);
}

/** @type {(text: string) => unknown} The rig, if `JSON.parse` is all that it needs. */
function plainJsonRig(text) {
  try {
    const json = JSON.parse(text);
    const isRig = json.layers.constructor === Object && !json.base;
    return isRig && !/"\d+"\s*:/.test(text) && json;
  } catch {
    return false;
  }
}

/** @type {(bytes: Uint8Array, name: string, options: LoadOptions, files: Files) => Promise<Omit<Read, "url">>} */
async function importFile(bytes, name, { armature }, files) {
  const importer = await import("./wasm/import.js");
  await importer.start();
  const [object, notes, pictures] = await files.serve(() => importer.open(name, bytes, armature, files));
  /** @type {(png: Uint8Array) => string} */
  const address = (png) => `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(""))}`;
  return { object: copy(object), notes, packed: new Map(pictures.map(([name, png]) => [name, address(png)])) };
}
