// Says when the graph is not simply the open file's own, and offers the next step.

import { changeDetector, find, html, withCode } from "../dom.js";
import { utf8 } from "../project/project.js";

/** @import { Bench } from "../types.js" */
/** @import { Workspace } from "../project/workspace.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @param {Bench} bench
 * @param {Workspace} workspace
 * @param {Selection} selection
 * @param {Commands} commands
 */
export function createBanner(bench, workspace, selection, commands) {
  const banner = find("banner");
  const changed = changeDetector();

  function makeRig() {
    const [path, text] = JSON.parse(bench.rigOnOpenFile());
    workspace.edit(`adding ${path}`, new Map([[path, { bytes: utf8(text) }]]), path);
  }

  /** @returns {[words: string, label: string, act: () => void] | undefined} */
  function advice() {
    const { error, isImport, hasImportedMachine, base } = workspace.outline;
    if (error) return workspace.entry && ["The text has a mistake, so the graph cannot be edited.", "Go to it", () => [find("tab-text").click(), find("locate").click()]];
    if (isImport) return ["This is an artist's file, with a trigger for each clip.", "Make a rig on it", makeRig];
    if (selection.shown?.isOwn !== false || !base) return undefined;
    if (hasImportedMachine && selection.layer === 0) return ["This machine came with the import: a trigger for each clip.", "Start my own machine", commands.startMachine];
    return ["This layer comes from the base. An edit gives this rig a copy of its own.", `Open ${base}`, () => workspace.open(workspace.project, base)];
  }

  function describe() {
    const [words = "", label = "", act] = advice() ?? [];
    if (!changed(words, label)) return;
    const button = html("button", { class: "primary" }, label);
    button.addEventListener("click", () => [act?.(), banner.hidden && find("add-state").focus()]);
    banner.hidden = !act;
    banner.replaceChildren(html("p", {}, ...withCode(words)), button);
  }

  selection.watch(describe);
  return { describe };
}
