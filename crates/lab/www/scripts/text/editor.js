// The open file as text, the place of its mistake, and the checker's findings.

import { find, html, withCode, write } from "../dom.js";
import { createBox } from "./box.js";

/** @import { Bench, Bytes, Finding, Outline, Problem } from "../types.js" */
/** @import { Selection } from "../machine/selection.js" */
/** @import { Workspace } from "../project/workspace.js" */

const FINDINGS_SHOWN = 100;
const SOUND = "No findings: no unreachable states, no dead ends, no transitions that cannot fire and no states that flip back and forth.";

/**
 * @param {Bench} bench
 * @param {Workspace} workspace
 * @param {Selection} selection
 * @param {() => void} reveal Brings the editor's tab to the front.
 * @param {(finding: Finding) => void} point Selects what a finding is about.
 */
export function createEditor(bench, workspace, selection, reveal, point) {
  const [verdict, locate, revert, checks] = ["verdict", "locate", "revert", "checks"].map((id) => find(id));
  /** @type {Bytes | undefined} What the box is showing. */
  let shown;
  let [text, isLocked] = ["", false];

  const box = createBox(find("editor"), typed, () => {
    const { params, clips, bones, layers } = workspace.outline;
    return [...clips, ...[...params, ...bones, ...layers.flatMap(({ states, groups }) => [...states, ...groups])].map(({ name }) => name)];
  });

  /** @param {string} now */
  function typed(now) {
    workspace.type((text = now));
    shown = workspace.entry?.bytes;
  }

  /** @param {Problem} problem */
  function offset({ line = 1, column = 1 }) {
    const lines = text.split("\n", line);
    const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
    return lines.reduce((sum, { length }) => sum + length + 1, before.length);
  }

  /** @param {Problem} problem */
  function goTo(problem) {
    reveal();
    box.goTo(offset(problem));
    box.focus();
  }

  function followSelection() {
    const line = find("text").hidden || workspace.outline.error ? undefined : bench.lineOf(text, selection.path);
    if (line && selection.item) box.goTo(offset({ line, message: "" }));
  }

  selection.watch(followSelection);
  find("tab-text").addEventListener("click", () => setTimeout(followSelection));
  locate.addEventListener("click", () => workspace.outline.error && goTo(workspace.outline.error));
  revert.addEventListener("click", () => {
    const bytes = workspace.entry?.original;
    if (bytes) workspace.edit("reverting", new Map([[workspace.path, { bytes }]]));
  });

  /** @param {Outline} outline */
  function showVerdict({ error, isStale }) {
    const place = error?.line ? `Line ${error.line}, column ${error.column}: ` : "";
    const fine = isLocked ? "The rig that is made of this file. It cannot be edited." : "Edits apply as you type. Esc goes back to the character.";
    const fault = workspace.entry ? `${place}${error?.message}${isStale ? " (The last good rig is playing.)" : ""}` : "The project has no rig yet. Drop one here, or add one under Files.";
    verdict.replaceChildren(...withCode(error ? fault : fine));
    for (const id of ["editor-foot", "tab-text"]) find(id).classList.toggle("alarm", error !== null);
    write(find("tab-text"), error ? "Text (error)" : "Text");
    locate.hidden = !error?.line;
    revert.hidden = !workspace.entry?.original;
  }

  /** @param {Finding[]} findings */
  function showFindings(findings) {
    write(find("tab-checks"), findings.length > 0 ? `Checks (${findings.length})` : "Checks");
    find("tab-checks").classList.toggle("alarm", findings.length > 0);
    const rows = findings.slice(0, FINDINGS_SHOWN).map((finding) => {
      const inGraph = html("button", { title: "Select it in the graph" }, html("b", {}, finding.kind), ...withCode(finding.message));
      const inText = html("button", { class: "line", title: "Show it in the text" }, `Line ${finding.line}`);
      inGraph.addEventListener("click", () => point(finding));
      inText.addEventListener("click", () => goTo(finding));
      return html("div", {}, inGraph, inText);
    });
    checks.replaceChildren(...(rows.length > 0 ? rows : [html("p", { class: "hint" }, SOUND)]));
  }

  return {
    /**
     * @param {Outline} outline
     * @param {boolean} opened
     */
    describe(outline, opened) {
      const { error, findings } = outline;
      if (opened || shown !== workspace.entry?.bytes) {
        const [own, wasLocked] = [bench.text(workspace.path), isLocked];
        [text, isLocked, shown] = [own ?? bench.importedText(), own === undefined, workspace.entry?.bytes];
        if (opened || isLocked || wasLocked) box.open(text, isLocked);
        else box.update(text);
      }
      // An import's findings have their places in the rig that is made of it.
      const problems = error ? [error] : outline.isImport && !isLocked ? [] : findings.slice(0, FINDINGS_SHOWN);
      box.mark(problems.map((problem) => ({ at: offset(problem), message: problem.message, severity: error ? "error" : "warning" })));
      showVerdict(outline);
      showFindings(findings);
      if (opened && error) goTo(error);
    },
  };
}
