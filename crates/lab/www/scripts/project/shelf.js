// Every project: loads them, saves each change, and keeps up with other tabs.

import { migrate } from "./migrate.js";
import { unused } from "./paths.js";
import { newId, Project, putAll, utf8 } from "./project.js";
import { deleteProject, listProjects, readFiles, renameProject, writeFiles } from "./store.js";

/** @import { Bench } from "../types.js" */
/** @import { Changes, Entry } from "./project.js" */
/** @import { Label, Stored } from "./store.js" */
/** @typedef {Label & {files: Map<string, Entry>}} Example Only the changes to one are stored. */
/** @typedef {{project: Project, revisions: Map<string, string>, unsaved: Set<string>}} Loaded */
/** @typedef {{kind: "status"} | {kind: "changed" | "deleted", project: Project} | {kind: "copied", project: Project, paths: string[]}} News */

const EXAMPLES = { lab: "The reference hero", game: "Space Escape" };

export class Shelf {
  /** @type {Label[]} */
  #stored = [];
  /** @type {Map<string, Loaded>} They stay, with their histories, for as long as the tab does. */
  #loaded = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #channel = new BroadcastChannel("space-escape:lab");
  #writes = 0;
  /** @type {(news: News) => void} */
  onNews = () => {};

  /** @param {Bench} bench */
  constructor(bench) {
    /** @type {Record<string, [string, string][]>} */
    const rigs = JSON.parse(bench.examples());
    /** @type {Example[]} */
    this.examples = Object.entries(EXAMPLES).map(([id, name]) => ({ id, name, files: new Map(rigs[id].map(([path, text]) => [path, { bytes: utf8(text) }])) }));
    this.#channel.onmessage = ({ data }) => this.#inTurn(() => this.#catchUp(data)).catch(() => {});
    addEventListener("beforeunload", (event) => this.status !== "saved" && event.preventDefault());
  }

  /** Without storage there are only the examples. A migration that fails is tried at the next visit. */
  async start() {
    await migrate(this.examples).catch(() => {});
    this.#stored = await listProjects().catch(() => []);
  }

  get status() {
    if (this.#writes > 0) return "saving";
    return [...this.#loaded.values()].some(({ unsaved }) => unsaved.size > 0) ? "failed" : "saved";
  }

  /** @param {string} id */
  isExample = (id) => Object.hasOwn(EXAMPLES, id);

  /** The user's own, by name. */
  get own() {
    const all = [...this.#stored, ...[...this.#loaded.values()].map(({ project }) => project)];
    const labels = new Map(all.filter(({ id }) => !this.isExample(id)).map(({ id, name }) => [id, { id, name }]));
    return [...labels.values()].sort((one, other) => one.name.localeCompare(other.name));
  }

  /** @param {string} id */
  load = (id) =>
    this.#inTurn(async () => {
      const example = this.examples.find((example) => example.id === id);
      const label = example ?? this.#stored.find((label) => label.id === id);
      if (this.#loaded.has(id) || !label) return this.#loaded.get(id)?.project;
      const stored = await readFiles(id).catch((error) => (example ? [] : Promise.reject(error)));
      const { project, revisions } = this.#keep(new Project(id, label.name, new Map(example?.files)));
      putAll(project.files, seen(stored, revisions));
      return project;
    });

  /**
   * @param {string} name
   * @param {Map<string, Entry>} files
   */
  create(name, files) {
    const { project } = this.#keep(new Project(newId(), this.#freeName(name), files));
    project.onEdit([...files.keys()]);
    // Otherwise a browser that is short of room may clear the site's storage unasked.
    navigator.storage?.persist?.().catch(() => {});
    return project;
  }

  /**
   * @param {Project} project
   * @param {string} name
   */
  async rename(project, name) {
    if (name !== project.name) project.name = this.#freeName(name);
    await this.#inTurn(() => renameProject(project));
    this.#channel.postMessage({ id: project.id, paths: [] });
  }

  /** @param {Project} project */
  remove = ({ id }) =>
    this.#inTurn(async () => {
      const isStored = (this.#loaded.get(id)?.revisions.size ?? 0) > 0;
      await deleteProject(id).catch((error) => isStored && Promise.reject(error));
      this.#loaded.delete(id);
      this.#stored = this.#stored.filter((label) => label.id !== id);
      this.#channel.postMessage({ id, paths: [] });
    });

  /** @param {Project} project One that another tab has deleted, and this one no longer shows. */
  forget = ({ id }) => this.#loaded.delete(id);

  /** @param {string} name */
  #freeName = (name) => unused(name, (taken) => this.own.some((label) => label.name === taken));

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Project} project */
  #keep(project) {
    /** @type {Loaded} */
    const loaded = { project, revisions: new Map(), unsaved: new Set() };
    this.#loaded.set(project.id, loaded);
    project.onEdit = async (paths) => {
      paths.forEach((path) => loaded.unsaved.add(path));
      this.#writes++;
      this.onNews({ kind: "status" });
      // What could not be written stays unsaved, and goes with the next change.
      await this.#inTurn(() => this.#save(loaded)).catch(() => {});
      this.#writes--;
      this.onNews({ kind: "status" });
    };
    return loaded;
  }

  /** @param {Loaded} loaded */
  async #save({ project, revisions, unsaved }) {
    if (unsaved.size === 0) return;
    const entries = (/** @type {string[]} */ paths) => new Map(paths.map((path) => [path, project.files.get(path)]));
    const changes = entries([...unsaved]);
    const whole = entries([...unsaved, ...(this.isExample(project.id) ? revisions : project.files).keys()]);
    const { written, copies } = await writeFiles(project, changes, whole, revisions);
    for (const [path, entry] of seen(written, revisions)) if (project.files.get(path) === entry) unsaved.delete(path);
    this.#channel.postMessage({ id: project.id, paths: [...written, ...copies].map(({ path }) => path) });
    if (copies.length === 0) return;
    project.accept(seen(copies, revisions));
    this.onNews({ kind: "copied", project, paths: copies.map(({ path }) => path) });
  }

  /** @param {{id: string, paths: string[]}} message From another tab. */
  async #catchUp({ id, paths }) {
    this.#stored = await listProjects();
    const [loaded, label] = [this.#loaded.get(id), this.#stored.find((label) => label.id === id)];
    if (loaded && label) {
      const { project, revisions, unsaved } = loaded;
      const isNews = (/** @type {Stored} */ { path, revision }) => !unsaved.has(path) && revision !== revisions.get(path);
      project.accept(seen((await readFiles(id, paths)).filter(isNews), revisions));
      project.name = label.name;
    }
    this.onNews(loaded ? { kind: label ? "changed" : "deleted", project: loaded.project } : { kind: "status" });
  }
}

/**
 * Notes the revisions of stored files, and gives their entries.
 * @param {Stored[]} stored
 * @param {Map<string, string>} revisions
 * @returns {Changes}
 */
function seen(stored, revisions) {
  stored.forEach(({ path, revision }) => revisions.set(path, revision));
  return new Map(stored.map(({ path, entry }) => [path, entry]));
}
