// A plain text area, for a site that was built without Node.js. With it, the build replaces this
// file with CodeMirror: see `crates/lab/editor`.

import { html } from "../dom.js";

/** @typedef {{at: number, message: string, severity: "error" | "warning"}} Mark */

/**
 * Places are offsets in the text. The history is the project's, so a box keeps none.
 * @typedef {object} Box
 * @property {(text: string, isLocked: boolean) => void} open Shows another file.
 * @property {(text: string) => void} update Shows the same file after a change from elsewhere.
 * @property {(marks: Mark[]) => void} mark
 * @property {(at: number) => void} goTo Puts the cursor there, in sight.
 * @property {() => void} focus
 */

/**
 * @callback CreateBox
 * @param {HTMLElement} parent
 * @param {(text: string) => void} onInput
 * @param {() => string[]} names The rig's own, to complete.
 * @returns {Box}
 */

/** @type {CreateBox} */
export const createBox = (parent, onInput) => {
  const area = html("textarea", { "aria-label": "The rig's text", wrap: "off", spellcheck: false, autocapitalize: "off" });
  area.addEventListener("input", () => onInput(area.value));
  parent.append(area);
  return {
    open: (value, readOnly) => Object.assign(area, { value, readOnly, scrollTop: 0 }),
    update: (value) => Object.assign(area, { value, selectionStart: area.selectionStart, selectionEnd: area.selectionStart }),
    mark: (marks) => area.setAttribute("aria-invalid", String(marks.some(({ severity }) => severity === "error"))),
    focus: () => area.focus(),
    goTo(at) {
      area.setSelectionRange(at, at);
      const line = area.value.slice(0, at).split("\n").length;
      area.scrollTop = line * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
    },
  };
};
