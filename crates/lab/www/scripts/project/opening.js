// Decides where new files go: into a project of their own, or into the open one.

import { ask, notify } from "../dialogs.js";
import { find, sentence } from "../dom.js";
import { chosen, dropped, read } from "./intake.js";
import { checkProject } from "./limits.js";
import { fileName, isPicture, isPlayable, stem } from "./paths.js";
import { decode } from "./pictures.js";
import { isSame, utf8 } from "./project.js";

/** @import { Bench, Bytes } from "../types.js" */
/** @import { Intake, Picked } from "./intake.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { Workspace } from "./workspace.js" */

/**
 * @param {Bench} bench
 * @param {Shelf} shelf
 * @param {Workspace} workspace
 */
export function acceptFiles(bench, shelf, workspace) {
  /** @param {Map<string, Bytes>} files Adds a rig for each artist's file if there is none, and gives the file to open. */
  function welcome(files) {
    /** @type {{open: string | null, made: [string, string][]}} */
    const { open, made } = JSON.parse(bench.welcome([...files].filter(([path]) => isPlayable(path))));
    for (const [path, text] of made) files.set(path, utf8(text));
    return open ?? undefined;
  }

  /** @param {Intake} intake */
  async function startProject({ files, refusals, name, open = welcome(files) }) {
    const entries = new Map([...files].map(([path, bytes]) => [path, { bytes }]));
    await workspace.open(shelf.create(name ?? stem(open ?? [...files.keys()][0]), entries), open);
    refusals.push(...[...files.keys()].flatMap((path) => (workspace.mirror.fault(path) ? `${path}: ${workspace.mirror.fault(path)}` : [])));
    notify([...refusals, ...[...workspace.outline.notes, ...workspace.outline.pictureNotes].map(sentence)], refusals.length > 0);
  }

  /**
   * A loose file stands for the one of its name, wherever in the project that is.
   * @param {string} path
   */
  function home(path) {
    const namesakes = [...workspace.project.files.keys()].filter((other) => fileName(other) === path);
    return namesakes.length === 1 ? namesakes[0] : path;
  }

  /** @param {Map<string, Bytes>} files The paths of the open project's that they would replace. */
  const clashes = (files) =>
    [...files].flatMap(([path, bytes]) => (isSame(workspace.project.files.get(home(path))?.bytes ?? bytes, bytes) ? [] : home(path)));

  /** @param {Intake} intake */
  function add({ files, refusals }) {
    const { project } = workspace;
    const open = workspace.entry ? undefined : welcome(files);
    const changes = new Map([...files].map(([path, bytes]) => [home(path), { bytes }]));
    checkProject([...new Map([...project.files, ...changes]).values()].map(({ bytes }) => bytes.length));
    const what = changes.size === 1 ? [...changes.keys()][0] : `${changes.size} files`;
    workspace.edit(`adding ${what}`, changes, open);
    notify([...refusals, `${project.name} now has ${what}.`], refusals.length > 0, { label: "Undo", act: () => workspace.travel("undo") });
  }

  /**
   * @param {Picked[] | Promise<Picked[]>} picked
   * @param {boolean} isAdding Whether the user has said that they are for the open project.
   */
  async function receive(picked, isAdding) {
    const intake = await read(bench, await picked);
    const { files, refusals } = intake;
    const isLoose = intake.name === undefined;
    for (const [path, bytes] of isLoose ? files : []) {
      if (!isPicture(path)) continue;
      await decode(path, bytes).then(
        ({ url }) => URL.revokeObjectURL(url),
        (cause) => files.delete(path) && refusals.push(`${path}: ${cause}`),
      );
    }
    if (files.size === 0) return notify(refusals.length > 0 ? refusals : ["There are no files in that."]);

    const { project } = workspace;
    const replaced = clashes(files);
    const belongs = isAdding ? "yes" : isLoose ? belonging([...files.keys()], replaced.length > 0) : "no";
    if (belongs === "no") return startProject(intake);
    if (belongs === "yes" && replaced.length === 0) return add(intake);

    const listed = replaced.slice(0, 5).join(", ") + (replaced.length > 5 ? ` and ${replaced.length - 5} more` : "");
    const [title, verb] = replaced.length > 0 ? [`${project.name} already has ${listed}`, "Replace"] : [`Is that for ${project.name}?`, "Add"];
    const choice = await ask(title, "A change to the project can be undone.", belongs === "yes" ? [verb] : [verb, "Open as a new project"]);
    if (choice === verb) add(intake);
    else if (choice) await startProject(intake);
  }

  /**
   * Whether loose files are meant for the open project.
   * @param {string[]} paths
   * @param {boolean} clash
   */
  function belonging(paths, clash) {
    const { project, outline, entry } = workspace;
    const isAwaited = paths.some((path) => outline.error?.message.toLowerCase().includes(`${fileName(path).toLowerCase()}\` could not be read`));
    const [isOwn, lacksArt] = [!shelf.isExample(project.id), outline.wants.length > 0];
    if (paths.every(isPicture)) return isOwn || lacksArt || clash ? "yes" : "no";
    if (isAwaited || (isOwn && !entry)) return clash ? "maybe" : "yes";
    return isOwn && (clash || (lacksArt && !paths.some((path) => /\.ron$/i.test(path)))) ? "maybe" : "no";
  }

  /** @type {Promise<unknown>} One at a time, since each may ask a question. */
  let queue = Promise.resolve();
  /** @type {(...input: Parameters<typeof receive>) => void} */
  function take(picked, isAdding) {
    const failed = (/** @type {unknown} */ cause) => notify([typeof cause === "string" ? cause : "Those files cannot be read."]);
    queue = queue.then(() => receive(picked, isAdding)).catch(failed);
  }

  for (const [button, id] of [["open", "chooser"], ["open-folder", "folder-chooser"], ["add-files", "adder"]]) {
    const chooser = find(id, HTMLInputElement);
    find(button).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) take(chosen(chooser.files), id === "adder");
      chooser.value = "";
    });
  }

  const veil = find("drop");
  /** @type {(type: "dragover" | "drop", handle: (transfer: DataTransfer) => void) => void} Before the text editor, which would paste a file in. */
  const listen = (type, handle) =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        veil.hidden = type === "drop";
        handle(event.dataTransfer);
      },
      true,
    );
  listen("dragover", () => {});
  listen("drop", (transfer) => find("lab").hidden || take(dropped(transfer), false));
  addEventListener("dragleave", (event) => event.relatedTarget ?? (veil.hidden = true));
}
