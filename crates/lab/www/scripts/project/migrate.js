// Brings over what the lab stored before it had projects. The old records are left as they are.

import { answer, database } from "./database.js";
import { fileName } from "./paths.js";
import { recallPlace, rememberPlace } from "./place.js";
import { utf8 } from "./project.js";
import { addOnce, hasMark } from "./store.js";

/** @import { Entry } from "./project.js" */
/** @import { Example } from "./shelf.js" */

const PREFIX = "space-escape:lab:";
const MARK = "migrated";
/** Rigs were filed as `own/fox.ron`, `lab/hero.ron` or `game/ascent/sow.ron`. */
const OWN = "own";

/** @param {Example[]} examples */
export async function migrate(examples) {
  if (await hasMark(MARK)) return;
  /** @type {{name: string, bytes: import("../types.js").Bytes}[]} */
  const stored = await database(`${PREFIX}files`, { files: "name" })("readonly", ({ files }) => answer(files.getAll()));
  const own = { id: OWN, name: "Earlier files", files: new Map(stored.map(({ name, bytes }) => [name, /** @type {Entry} */ ({ bytes })])) };
  const projects = [own, ...examples.map(({ id, name }) => ({ id, name, files: /** @type {Map<string, Entry>} */ (new Map()) }))];

  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}draft:`))) {
    const [{ text, good }, { id, path }] = [record(key), split(key.slice(`${PREFIX}draft:`.length))];
    if (typeof text !== "string") continue;
    const original = (examples.find((example) => example.id === id) ?? own).files.get(path)?.bytes;
    const { files } = projects.find((project) => project.id === id) ?? own;
    files.set(path, { bytes: utf8(text), original, good: typeof good === "string" ? utf8(good) : undefined });
  }

  // A base used to be found among the built-in rigs too. A map's loop also meets what it adds.
  const shelves = [...projects.slice(1), ...examples].flatMap(({ files }) => [...files]);
  for (const [path, { bytes, good }] of own.files) {
    const texts = /\.ron$/i.test(path) ? [bytes, good].map((it) => new TextDecoder().decode(it)) : [];
    for (const [, base] of texts.join().matchAll(/\bbase\s*:\s*"(?:[^"]*[/\\])?([^"]+)"/g)) {
      const builtIn = shelves.find(([other]) => fileName(other) === base);
      if (builtIn && !own.files.has(base)) own.files.set(base, builtIn[1]);
    }
  }

  await addOnce(MARK, projects.filter(({ files }) => files.size > 0));
  const { id } = record(`${PREFIX}open`);
  if (typeof id === "string" && !recallPlace()) rememberPlace(split(id));
}

/** @param {string} id */
function split(id) {
  const [shelf, ...steps] = id.split("/");
  return { id: shelf, path: steps.join("/") };
}

/**
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
function record(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "") ?? {};
  } catch {
    return {};
  }
}
