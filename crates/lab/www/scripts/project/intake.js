// Reads what the user drops or chooses (files, folders and zips) as files with paths.

import { checkFile, checkProject } from "./limits.js";
import { fileName, stem, tidy, unused } from "./paths.js";

/** @import { Bench, Bytes } from "../types.js" */
/** @typedef {[path: string, file: File]} Picked */
/**
 * @typedef {object} Intake
 * @property {Map<string, Bytes>} files
 * @property {string[]} refusals
 * @property {string} [name] That of their folder or zip, which makes them a project.
 * @property {string} [open]
 */

/** An export writes this, and `src/export.rs` says what it holds. */
const MANIFEST = "wingbeat-lab.json";

/** @param {string} path */
const isClutter = (path) => /(^|\/)(\.git|node_modules|__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(\/|$)/.test(path);

/** @type {(files: FileList | null) => Picked[]} */
export const chosen = (files) => [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);

/**
 * It must be called while the drop's event lasts.
 * @param {DataTransfer} transfer
 */
export async function dropped(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file").map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {Picked[]} */
  const picked = [];

  /** @param {FileSystemEntry} entry */
  async function walk(entry) {
    if (isClutter(entry.name)) return;
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      picked.push([entry.fullPath, file]);
      return checkProject(picked.map(() => 0));
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {() => Promise<FileSystemEntry[]>} It gives a hundred or so at a time. */
    const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await next(); some.length > 0; some = await next()) for (const inner of some) await walk(inner);
  }

  for (const { entry, file } of items) {
    if (entry?.isDirectory) await walk(entry);
    else if (file) picked.push([file.name, file]);
  }
  return picked;
}

/**
 * Throws a message if they are too much for a project.
 * @param {Bench} bench
 * @param {Picked[]} picked
 * @returns {Promise<Intake>}
 */
export async function read(bench, picked) {
  picked = picked.filter(([path]) => !isClutter(path));
  checkProject(picked.map(([, file]) => file.size));
  const [files, refusals] = [/** @type {Map<string, Bytes>} */ (new Map()), /** @type {string[]} */ ([])];

  /** @type {(path: string, bytes: Bytes) => void} */
  function keep(path, bytes) {
    const free = unused(tidy(path), (taken) => files.has(taken));
    if (free !== tidy(path)) refusals.push(`Two files are called ${fileName(path)}, so one is now ${fileName(free)}.`);
    files.set(free, bytes);
  }

  /** @type {(path: string, work: () => unknown) => Promise<void>} */
  const attempt = async (path, work) => {
    try {
      await work();
    } catch (cause) {
      refusals.push(`${tidy(path)}: ${typeof cause === "string" ? cause : "it cannot be read"}`);
    }
  };

  for (const [path, file] of picked) {
    await attempt(path, async () => {
      checkFile(path, file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (!/^[^/]*\.zip$/i.test(path)) return keep(path, bytes);
      const inside = bench.unzip(bytes).map(([inner, bytes]) => /** @type {const} */ ([tidy(inner), bytes]));
      const wanted = inside.filter(([inner]) => inner && !isClutter(inner));
      const folder = topFolder(wanted.map(([inner]) => inner)) ? "" : `${stem(path)}/`;
      for (const [inner, bytes] of wanted) await attempt(inner, () => [checkFile(inner, bytes.length), keep(folder + inner, bytes)]);
    });
  }
  checkProject([...files.values()].map(({ length }) => length));
  const name = topFolder([...files.keys()]);
  if (!name) return { files, refusals, ...takeManifest(files) };
  const inside = new Map([...files].map(([path, bytes]) => [path.slice(name.length + 1), bytes]));
  return { files: inside, refusals, name, ...takeManifest(inside) };
}

/**
 * The folder that holds them all, if one does.
 * @param {string[]} paths
 */
function topFolder(paths) {
  const [top] = paths[0]?.split("/") ?? [];
  return paths.every((path) => path.startsWith(`${top}/`)) ? top : undefined;
}

/**
 * Takes out what an export added to a project.
 * @param {Map<string, Bytes>} files
 */
function takeManifest(files) {
  try {
    const { name, open, generated } = JSON.parse(new TextDecoder().decode(files.get(MANIFEST)));
    if (![name, open, generated].every((text) => typeof text === "string")) return {};
    for (const path of files.keys()) if (path === MANIFEST || path.startsWith(`${generated}/`)) files.delete(path);
    return { name, open };
  } catch {
    return {};
  }
}
