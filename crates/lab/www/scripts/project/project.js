// A project: a folder of files, and one history of every change to them.

/**
 * A file. It is replaced, never altered, so that the history can hold it.
 * @typedef {object} Entry
 * @property {Bytes} bytes
 * @property {Bytes} [original] What it held before it was first edited.
 * @property {Bytes} [good] What it held when it last compiled.
 */
/** @import { Bytes } from "../types.js" */
/** @typedef {Map<string, Entry | undefined>} Changes By path. With no entry the file is removed. */
/** @typedef {{label: string, before: Changes, after: Changes, at: number}} Step */

const MOST_STEPS = 300;
/** Changes of one kind that come closer together than this are undone as one. */
const MERGE_MS = 900;

export class Project {
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  /** @type {(paths: string[]) => void} Called for this tab's own changes. */
  onEdit = () => {};

  /**
   * @param {string} id
   * @param {string} name
   * @param {Map<string, Entry>} files
   */
  constructor(id, name, files) {
    this.id = id;
    this.name = name;
    this.files = files;
  }

  /**
   * @param {string} label Completes "Undo …".
   * @param {Changes} after
   * @param {boolean} [merges] Whether it may join the last step, as typing does.
   */
  edit(label, after, merges = false) {
    const [last, at] = [this.past.at(-1), performance.now()];
    const joins = merges && last?.label === label && at - last.at < MERGE_MS && [...after.keys()].every((path) => last.after.has(path));
    const before = joins ? last.before : new Map([...after.keys()].map((path) => [path, this.files.get(path)]));
    if (joins) this.past.pop();
    this.past = [...this.past.slice(1 - MOST_STEPS), { label, before, after, at }];
    this.future = [];
    this.#apply(after);
  }

  /** Returns what it has put in place. */
  undo() {
    const step = this.past.pop();
    if (!step) return undefined;
    this.future.push({ ...step, at: -Infinity });
    return this.#apply(step.before);
  }

  redo() {
    const step = this.future.pop();
    if (!step) return undefined;
    this.past.push(step);
    return this.#apply(step.after);
  }

  /**
   * Takes in what another tab did. Undoing across that would wipe its work out.
   * @param {Changes} changes
   */
  accept(changes) {
    const isApart = (/** @type {Step} */ step) => ![...step.after.keys()].some((path) => changes.has(path));
    [this.past, this.future] = [this.past.filter(isApart), this.future.filter(isApart)];
    putAll(this.files, changes);
  }

  /** @param {Changes} changes */
  #apply(changes) {
    putAll(this.files, changes);
    this.onEdit([...changes.keys()]);
    return changes;
  }
}

/**
 * @param {Map<string, Entry>} files
 * @param {Changes} changes
 */
export function putAll(files, changes) {
  for (const [path, entry] of changes) {
    if (entry) files.set(path, entry);
    else files.delete(path);
  }
}

/** @type {(one: Bytes, other: Bytes) => boolean} */
export const isSame = (one, other) => one.length === other.length && one.every((byte, at) => byte === other[at]);

/** @type {(text: string) => Bytes} */
export const utf8 = (text) => new TextEncoder().encode(text);

/** `crypto.randomUUID` is missing on pages that are served without HTTPS. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
