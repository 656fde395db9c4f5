// The list of a project's files, and the notes on how the open one was read.

import { askForText, notify } from "../dialogs.js";
import { changeDetector, find, html, icon, sentence, withCode } from "../dom.js";
import { download } from "./export.js";
import { NEW_RIG } from "./menu.js";
import { fileName, isPicture, tidy, unused } from "./paths.js";
import { utf8 } from "./project.js";

/** @import { Outline } from "../types.js" */
/** @import { Entry } from "./project.js" */
/** @import { Workspace } from "./workspace.js" */

const NOTES_SHOWN = 20;

/** @param {Workspace} workspace */
export function createFiles(workspace) {
  const [list, notes] = [find("file-list"), find("notes")];
  const changed = changeDetector();

  /** @type {(title: string, path: string, verb: string, own?: string) => Promise<string | undefined>} */
  async function askForPath(title, path, verb, own) {
    const isTaken = (/** @type {string} */ text) => tidy(text) !== own && workspace.project.files.has(tidy(text));
    const check = (/** @type {string} */ text) => (!tidy(text) ? "It needs a name." : isTaken(text) ? "The project has such a file already." : "");
    const text = await askForText(title, "Path", path, verb, check);
    return text && tidy(text);
  }

  /** @type {Record<string, (path: string, entry: Entry) => unknown>} */
  const actions = {
    Download: (path, { bytes }) => download(fileName(path), bytes),
    async Rename(path) {
      const to = await askForPath(`Rename ${fileName(path)}`, path, "Rename", path);
      const entry = workspace.project.files.get(path);
      if (!to || to === path || !entry) return;
      workspace.edit(`renaming ${path}`, new Map([[path, undefined], [to, entry]]), path === workspace.path ? to : undefined);
    },
    Remove(path) {
      workspace.edit(`removing ${path}`, new Map([[path, undefined]]));
      notify([`${path} is removed.`], false, { label: "Undo", act: () => workspace.travel("undo") });
    },
  };

  find("new-rig").addEventListener("click", async () => {
    const path = await askForPath("New rig", unused("rig.ron", (taken) => workspace.project.files.has(taken)), "Create");
    if (path) workspace.edit(`adding ${path}`, new Map([[path, { bytes: utf8(NEW_RIG) }]]), path);
  });

  /** @param {{path: string, isOpen: boolean, mark: string}} file */
  function row({ path, isOpen, mark }) {
    const name = html(isPicture(path) ? "span" : "button", { class: "name", title: path }, path);
    if (!isPicture(path)) name.addEventListener("click", () => workspace.open(workspace.project, path));
    const buttons = Object.entries(actions).map(([verb, act]) => {
      const button = html("button", { class: "icon", title: verb, "aria-label": `${verb} ${path}` }, icon(verb.toLowerCase()));
      button.addEventListener("click", () => act(path, /** @type {Entry} */ (workspace.project.files.get(path))));
      return button;
    });
    return html("li", { "aria-current": isOpen }, name, html("small", { title: mark }, mark), ...buttons);
  }

  return {
    /** @param {Outline} outline */
    describe(outline) {
      const files = [...workspace.project.files].sort(([one], [other]) => one.localeCompare(other));
      const rows = files.map(([path, { original }]) => ({ path, isOpen: path === workspace.path, mark: workspace.mirror.fault(path) ?? (original ? "edited" : "") }));
      const remarks = [...outline.notes, ...outline.pictureNotes].slice(0, NOTES_SHOWN);
      if (!changed(rows, remarks)) return;
      const focused = [...list.querySelectorAll("button")].findIndex((button) => button === document.activeElement);
      list.replaceChildren(...rows.map(row));
      list.querySelectorAll("button")[focused]?.focus();
      notes.replaceChildren(...remarks.map((note) => html("li", {}, ...withCode(sentence(note)))));
    },
  };
}
