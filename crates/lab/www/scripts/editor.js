// The rig's text, the place of its mistake, and the checker's findings.

import { find, html, set, withCode, write } from "./dom.js";

/** @import { Bench, Outline, Problem } from "./types.js" */

const TAB_STOP = 4;
/** A longer text is applied once the typing pauses, and not at every key. */
const QUICK_CHARACTERS = 100_000;
const PAUSE_MS = 400;
const FINDINGS_SHOWN = 100;

/**
 * @param {Bench} bench
 * @param {() => void} onEdit
 * @param {() => void} reveal Brings the editor's tab to the front.
 */
export function createEditor(bench, onEdit, reveal) {
  const source = find("source", HTMLTextAreaElement);
  const [backing, fault, numbers, verdict] = ["backing", "fault", "line-numbers", "verdict"].map((id) => find(id));
  const [locate, revert, checks] = [find("locate"), find("revert"), find("checks")];
  /** @type {Problem | null} */
  let error = null;
  /** @type {string[] | undefined} What Revert threw away: the text, and the last good one. */
  let reverted;
  let [timer, numbered] = [0, 0];

  function apply() {
    clearTimeout(timer);
    timer = 0;
    bench.edit(source.value);
    onEdit();
  }

  function followScroll() {
    backing.style.translate = `0 ${-source.scrollTop}px`;
    fault.style.setProperty("--scrolled", `${source.scrollLeft}px`);
  }

  /**
   * The offset of a place in the text, and how many cells from the left it is.
   * @param {Problem} problem
   */
  function measure({ line = 1, column = 1 }) {
    const lines = source.value.split("\n", line);
    const before = [...(lines.pop() ?? "")].slice(0, column - 1);
    const cells = before.reduce((cell, letter) => cell + (letter === "\t" ? TAB_STOP - (cell % TAB_STOP) : 1), 0);
    return { offset: lines.reduce((sum, text) => sum + text.length + 1, before.join("").length), cells };
  }

  /** @param {Problem} problem */
  function goTo(problem) {
    reveal();
    const { offset, cells } = measure(problem);
    const style = getComputedStyle(source);
    source.focus();
    source.setSelectionRange(offset, offset);
    source.scrollTop = ((problem.line ?? 1) - 0.5) * parseFloat(style.lineHeight) - source.clientHeight / 2;
    source.scrollLeft = cells * 0.6 * parseFloat(style.fontSize) - 0.75 * source.clientWidth;
  }

  source.addEventListener("input", () => {
    reverted = undefined;
    clearTimeout(timer);
    // Even a short text waits its turn, since some ways of pasting send an event for each line.
    timer = setTimeout(apply, source.textLength > QUICK_CHARACTERS ? PAUSE_MS : 0);
  });
  source.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = source.value.slice(0, source.selectionStart).split("\n").at(-1) ?? "";
    // Unlike setting the value, this can be undone.
    if (document.execCommand("insertText", false, `\n${/^[ \t]*/.exec(line)?.[0]}`)) event.preventDefault();
  });
  source.addEventListener("blur", () => timer && apply());
  addEventListener("pagehide", () => timer && apply());
  source.addEventListener("scroll", followScroll);
  locate.addEventListener("click", () => error && goTo(error));
  revert.addEventListener("click", () => {
    const [text, good, original] = bench.texts();
    if (reverted) bench.edit(reverted[1]);
    [source.value, reverted] = reverted ? [reverted[0], undefined] : [original, [text, good]];
    apply();
  });

  /** @param {boolean} edited */
  function showVerdict(edited) {
    const place = error?.line ? `Line ${error.line}, column ${error.column}: ` : "";
    const fine = edited ? "Applied. Esc goes back to the character." : "Edits apply as you type.";
    verdict.replaceChildren(...withCode(error ? `${place}${error.message} (The last good rig is playing.)` : fine));
    for (const id of ["editor-foot", "tab-text"]) find(id).classList.toggle("alarm", error !== null);
    write(find("tab-text"), error ? "Rig text (error)" : "Rig text");
    set(source, { "aria-invalid": error !== null });
    fault.hidden = locate.hidden = !error?.line;
    revert.hidden = !edited && reverted === undefined;
    write(revert, reverted === undefined ? "Revert" : "Undo revert");
    if (!error?.line) return;
    fault.style.setProperty("--row", String(error.line - 1));
    fault.style.setProperty("--column", String(measure(error).cells));
  }

  /** @param {Outline["findings"]} findings */
  function showFindings(findings) {
    write(find("tab-checks"), findings.length > 0 ? `Checks (${findings.length})` : "Checks");
    find("tab-checks").classList.toggle("alarm", findings.length > 0);
    const buttons = findings.slice(0, FINDINGS_SHOWN).map((finding) => {
      const button = html("button", { title: "Show it in the text" }, html("b", {}, finding.kind), ...withCode(finding.message));
      button.addEventListener("click", () => goTo(finding));
      return button;
    });
    const sound =
      "No findings: no unreachable states, no dead ends, no transitions that cannot fire and no states that flip back and forth.";
    checks.replaceChildren(...(buttons.length > 0 ? buttons : [html("p", { class: "hint" }, sound)]));
  }

  return {
    /**
     * @param {Outline} outline
     * @param {boolean} opened
     */
    describe(outline, opened) {
      if (opened) {
        clearTimeout(timer);
        [source.value, reverted, timer] = [bench.texts()[0], undefined, 0];
        source.scrollTo(0, 0);
        followScroll();
      }
      const lines = source.value.split("\n").length;
      if (numbered !== (numbered = lines)) write(numbers, Array.from({ length: lines }, (_, index) => index + 1).join("\n"));
      error = outline.error;
      showVerdict(outline.edited);
      showFindings(outline.findings);
    },
  };
}
