// Decides where new files go: into a project of their own, or into the open one.

import { ask, notify } from "../dialogs.js";
import { find } from "../dom.js";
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
  /** @param {Intake} intake */
  async function startProject({ files, refusals, name, open }) {
    /** @type {{open: string | null, made: [string, string][]}} */
    const welcome = open === undefined ? JSON.parse(bench.welcome([...files].filter(([path]) => isPlayable(path)))) : { open, made: [] };
    for (const [path, text] of welcome.made) files.set(path, utf8(text));
    const entries = new Map([...files].map(([path, bytes]) => [path, { bytes }]));
    await workspace.open(shelf.create(name ?? stem(welcome.open ?? [...files.keys()][0]), entries), welcome.open ?? undefined);
    refusals.push(...[...files.keys()].flatMap((path) => (workspace.mirror.fault(path) ? `${path}: ${workspace.mirror.fault(path)}` : [])));
    notify([...refusals, ...workspace.outline.notes, ...workspace.outline.pictureNotes.filter((note) => !note.endsWith("own is drawn"))], refusals.length > 0);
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
    const changes = new Map([...files].map(([path, bytes]) => [home(path), { bytes }]));
    checkProject([...new Map([...project.files, ...changes]).values()].map(({ bytes }) => bytes.length));
    const what = changes.size === 1 ? [...changes.keys()][0] : `${changes.size} files`;
    workspace.edit(`adding ${what}`, changes);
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

    const { project, outline } = workspace;
    const [paths, replaced] = [[...files.keys()], clashes(files)];
    const isArt = isLoose && paths.every(isPicture);
    const isAwaited = paths.some((path) => outline.error?.message.toLowerCase().includes(`${fileName(path).toLowerCase()}\` could not be read`));
    const mayBelong = isLoose && (isAwaited || (replaced.length > 0 && !shelf.isExample(project.id)));
    if (isAdding || isArt ? replaced.length === 0 : isLoose && isAwaited && replaced.length === 0) return add(intake);
    if (!isAdding && !isArt && !mayBelong) return startProject(intake);

    const listed = replaced.slice(0, 5).join(", ") + (replaced.length > 5 ? ` and ${replaced.length - 5} more` : "");
    const choices = isAdding || isArt ? ["Replace"] : ["Replace", "Open as a new project"];
    const choice = await ask(`${project.name} already has ${listed}`, "Replacing can be undone.", choices);
    if (choice === "Replace") add(intake);
    else if (choice) await startProject(intake);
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
