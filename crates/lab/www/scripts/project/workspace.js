// The open project and its open file. Every edit, typed or drawn, passes through here.

import { createMirror } from "./mirror.js";
import { isPicture, isPlayable } from "./paths.js";
import { rememberPlace } from "./place.js";
import { isSame, Project } from "./project.js";

/** @import { Bench, Bytes, Change, Outline } from "../types.js" */
/** @import { Changes, Entry } from "./project.js" */

/** A rig that takes longer than this to compile waits for a pause in the typing. */
const QUICK_MS = 40;
const PAUSE_MS = 350;

export class Workspace {
  project = new Project("", "", new Map());
  path = "";
  /** @type {(outline: Outline, opened: boolean) => void} */
  onOutline = () => {};
  #bench;
  /** @type {Bytes | undefined} What the open file held when it last compiled. */
  #good;
  #timer = 0;
  #compileMs = 0;
  /** How many sets of pictures the browser is decoding. */
  #awaited = 0;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.mirror = createMirror(bench);
    /** @type {Outline} */
    this.outline = JSON.parse(bench.outline());
  }

  get entry() {
    return this.project.files.get(this.path);
  }

  /**
   * @param {Project} project
   * @param {string} [path] If it has no such file, the likeliest one.
   */
  async open(project, path = "") {
    const paths = [...project.files.keys()];
    const likely = [path, ...paths.filter((it) => /\.ron$/i.test(it)), ...paths.filter(isPlayable), ...paths.filter((it) => !isPicture(it))];
    [this.project, this.path] = [project, likely.find((it) => project.files.has(it)) ?? ""];
    rememberPlace({ id: project.id, path: this.path });
    const decoded = this.#send();
    this.#good = this.entry?.good;
    this.#bench.open(this.path, this.#good);
    this.#describe(true);
    await decoded;
  }

  /** Shows the project's files as they are now, after any change to them. */
  refresh() {
    if (!this.entry) return void this.open(this.project);
    this.#send();
    this.#compile();
  }

  /**
   * @param {string} label
   * @param {Changes} changes
   * @param {string} [path] A file to open afterwards.
   */
  edit(label, changes, path) {
    this.project.edit(label, changes);
    if (path) this.open(this.project, path);
    else this.refresh();
  }

  /** @param {string} text All that the editor now holds. It is saved at once, and compiled soon. */
  type(text) {
    this.project.edit("typing", new Map([[this.path, this.#rewritten(this.path, text)]]), true);
    this.#send();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#compile(), this.#compileMs > QUICK_MS ? PAUSE_MS : 0);
  }

  /**
   * Makes changes in the picture as one step. Returns why not, if they are refused.
   * @param {string} label
   * @param {Change[]} changes
   * @param {boolean} [merges]
   */
  change(label, changes, merges = false) {
    if (this.#timer) this.#compile();
    /** @type {[string, string][]} */
    let texts;
    try {
      texts = JSON.parse(this.#bench.change(JSON.stringify(changes)));
    } catch (cause) {
      if (typeof cause !== "string") throw cause;
      return cause;
    }
    texts = texts.filter(([path, text]) => text !== this.#bench.text(path));
    if (texts.length > 0) this.project.edit(label, new Map(texts.map(([path, text]) => [path, this.#rewritten(path, text)])), merges);
    this.refresh();
    return undefined;
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const changes = this.project[way]();
    if (!changes) return;
    // What comes back should be seen, even if it is in another file.
    const [shown] = [...changes].find(([path, entry]) => entry && isPlayable(path)) ?? [];
    const isInSight = changes.has(this.path) ? this.entry : !shown || !/\.ron$/i.test(shown);
    if (isInSight) this.refresh();
    else this.open(this.project, shown);
  }

  /** @type {(path: string, text: string) => Entry} */
  #rewritten(path, text) {
    const [old, bytes] = [this.project.files.get(path), this.#bench.encode(path, text)];
    const original = old?.original ?? old?.bytes;
    return original && isSame(original, bytes) ? { bytes } : { bytes, original, good: path === this.path ? this.#good : old?.good };
  }

  /** Hands the files over at once, and compiles again when any new pictures are ready. */
  async #send() {
    const decoding = this.mirror.update(this.project.files);
    if (decoding.length === 0) return;
    this.#awaited++;
    await Promise.all(decoding);
    this.#awaited--;
    this.#compile();
  }

  #compile() {
    const began = performance.now();
    this.#bench.reload();
    this.#describe(false);
    this.#compileMs = performance.now() - began;
  }

  /** @param {boolean} opened */
  #describe(opened) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.outline = JSON.parse(this.#bench.outline());
    if (this.#awaited > 0) Object.assign(this.outline, { wants: [], blank: false });
    if (!this.outline.error) this.#good = this.entry?.bytes;
    this.onOutline(this.outline, opened);
  }
}
