// The keys that edit, wherever the focus is outside a field.

import { find, TYPING } from "./dom.js";
import { belongsToControl } from "./stage/keys.js";

/** @import { Workspace } from "./project/workspace.js" */

/**
 * @param {Workspace} workspace
 * @param {Record<string, (() => void) | undefined>} actions By key, in lower case.
 */
export function listenToShortcuts(workspace, actions) {
  /** A field with text that is not applied yet has an undo of its own. */
  const isUnapplied = (/** @type {EventTarget} */ target) =>
    (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
    target.matches(TYPING) &&
    !target.closest("#controls, #editor") &&
    target.value !== target.defaultValue;

  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (document.querySelector("dialog")) return;
    if ((event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y", "s"].includes(key)) {
      if (key !== "s" && isUnapplied(event.composedPath()[0])) return;
      event.preventDefault();
      // Everything is saved already, and the browser's Save would only save the page.
      if (key !== "s") workspace.travel(key === "y" || event.shiftKey ? "redo" : "undo");
    } else if (actions[key] && !belongsToControl(event) && (!event.repeat || "+=-".includes(key))) {
      event.preventDefault();
      actions[key]();
    }
  });

  // From the browser's own Edit menu.
  find("editor").addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    workspace.travel(event.inputType === "historyUndo" ? "undo" : "redo");
  });
}
