// Projects in IndexedDB. Each file has a revision, so that a tab never writes over what it has not seen.

import { answer, database } from "./database.js";
import { unused } from "./paths.js";
import { newId } from "./project.js";

/** @import { Changes, Entry } from "./project.js" */
/** @typedef {{id: string, name: string}} Label */
/** @typedef {{project: string, path: string, revision: string, entry: Entry | undefined}} Stored */

const transact = database("space-escape:lab:projects", { projects: "id", files: ["project", "path"], marks: "name" });

/** @param {string} id */
const within = (id) => IDBKeyRange.bound([id], [id, []]);

/** @returns {Promise<Label[]>} */
export const listProjects = () => transact("readonly", ({ projects }) => answer(projects.getAll()));

/**
 * @param {string} id
 * @param {string[]} [paths] By default all.
 * @returns {Promise<Stored[]>}
 */
export const readFiles = (id, paths) =>
  transact("readonly", async ({ files }) => {
    if (!paths) return answer(files.getAll(within(id)));
    return (await Promise.all(paths.map((path) => answer(files.get([id, path]))))).filter(Boolean);
  });

/**
 * What another tab has written to one of these paths meanwhile is kept as a copy. A project that is
 * not there, or no longer, is written whole.
 * @param {Label} label
 * @param {Changes} changes
 * @param {Changes} whole
 * @param {Map<string, string>} revisions Those that this tab has seen, by path.
 */
export const writeFiles = ({ id, name }, changes, whole, revisions) =>
  transact("readwrite", async ({ projects, files }) => {
    const isNew = (await answer(projects.count(id))) === 0;
    const [written, copies] = [/** @type {Stored[]} */ ([]), /** @type {Stored[]} */ ([])];
    if (isNew) projects.put({ id, name });
    for (const [path, entry] of isNew ? whole : changes) {
      /** @type {Stored | undefined} */
      const theirs = isNew ? undefined : await answer(files.get([id, path]));
      if (theirs?.entry && theirs.revision !== revisions.get(path)) {
        const taken = /** @type {string[][]} */ (await answer(files.getAllKeys(within(id)))).map((key) => key[1]);
        const copy = { ...theirs, path: unused(path.replace(/(\.[^./]*)?$/, " (other tab)$1"), (other) => taken.includes(other) || whole.has(other)) };
        copies.push(copy);
        files.put(copy);
      }
      written.push({ project: id, path, revision: newId(), entry });
      files.put(written.at(-1));
    }
    return { written, copies };
  });

/** @param {Label} label */
export const renameProject = ({ id, name }) =>
  transact("readwrite", async ({ projects }) => (await answer(projects.count(id))) > 0 && projects.put({ id, name }));

/** @param {string} id */
export const deleteProject = (id) => transact("readwrite", async ({ projects, files }) => [projects.delete(id), files.delete(within(id))]);

/** @param {string} name */
export const hasMark = (name) => transact("readonly", async ({ marks }) => (await answer(marks.count(name))) > 0);

/**
 * Adds files to projects, unless a mark says that some tab has. Files that are there stay.
 * @param {string} mark
 * @param {(Label & {files: Map<string, Entry>})[]} additions
 */
export const addOnce = (mark, additions) =>
  transact("readwrite", async ({ projects, files, marks }) => {
    if ((await answer(marks.count(mark))) > 0) return;
    marks.put({ name: mark });
    for (const { id, name, files: entries } of additions) {
      projects.put({ id, name });
      for (const [wanted, entry] of entries) {
        const isTaken = (await answer(files.count([id, wanted]))) > 0;
        files.put({ project: id, path: isTaken ? wanted.replace(/(\.[^./]*)?$/, " (earlier)$1") : wanted, revision: newId(), entry });
      }
    }
  });
