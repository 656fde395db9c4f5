// Offers the words that may come next in a condition.

import { html, set } from "../dom.js";

/** @import { Layer, Outline } from "../types.js" */
/** @typedef {[word: string, kind: string]} Word */

const SHOWN = 30;
let ids = 0;

/**
 * What may follow the text before the word that is being typed.
 * @param {Outline} rig
 * @param {Layer} own
 * @returns {(before: string) => Word[]}
 */
export const wordsOf = ({ params, layers }, own) => (before) => {
  /** @type {(things: {name: string}[], end: string, kind: string) => Word[]} */
  const each = (things, end, kind) => things.map(({ name }) => [name + end, kind]);
  const call = /\b(in|was)\s*\(\s*(?:([^,()]*?)\s*,\s*)?$/.exec(before);
  if (call) {
    const { states, groups } = layers.find(({ name }) => name === call[2]) ?? own;
    const others = call[1] === "in" && !call[2] ? layers.filter(({ name }) => name !== own.name) : [];
    return [...each(states, ")", "state"), ...each(groups, ")", "group"), ...each(others, ", ", "layer")];
  }
  const numbers = params.filter(({ kind }) => kind === "number");
  if (/\babs\s*\(\s*$/.test(before)) return each(numbers, ")", "number");
  if (/[<>=]\s*$/.test(before)) return [["0", "constant"], ["1", "constant"], ...each(numbers, "", "number")];
  const [, last] = /([\p{L}\d_.]+|\))\s+$/u.exec(before) ?? [];
  const isCompared = numbers.some(({ name }) => name === last) && !/[<>=]\s*\S+\s+$/.test(before);
  if (isCompared || /\babs\s*\([^()]*\)\s+$/.test(before)) return [">", "<", "==", "!=", ">=", "<="].map((sign) => [`${sign} `, "compare"]);
  if (last) return [["&& ", "and"], ["|| ", "or"]];
  return [...params.map(({ name, kind }) => /** @type {Word} */ ([name, kind])), ["!", "not"], ["in(", "a state now"], ["was(", "the last state"], ["abs(", "without its sign"]];
};

/**
 * Returns the list of words for an input. Enter and Tab take a word only while one is marked.
 * @param {HTMLInputElement} input
 * @param {(before: string) => Word[]} words
 */
export function complete(input, words) {
  const list = html("ul", { id: `words-${ids++}`, role: "listbox", "aria-label": "Completions", tabindex: -1, hidden: true });
  set(input, { "aria-autocomplete": "list", "aria-haspopup": "listbox", "aria-controls": list.id });
  let [offered, marked, start] = [/** @type {Word[]} */ ([]), -1, 0];

  function show() {
    const option = (/** @type {Word} */ [word, kind], /** @type {number} */ at) =>
      html("li", { id: `${list.id}-${at}`, role: "option", "aria-selected": at === marked }, word.trim(), html("small", {}, kind));
    list.replaceChildren(...offered.map(option));
    list.hidden = offered.length === 0;
    set(input, { "aria-activedescendant": list.children[marked]?.id ?? "" });
    list.children[marked]?.scrollIntoView({ block: "nearest" });
  }

  function offer() {
    const before = input.value.slice(0, input.selectionStart ?? 0);
    const [typed] = /([\p{L}\d_.-]*|[&|<>=]+)$/u.exec(before) ?? [""];
    start = before.length - typed.length;
    const place = (/** @type {Word} */ [word]) => word.toLowerCase().indexOf(typed.toLowerCase());
    const fitting = words(before.slice(0, start)).filter((word) => place(word) >= 0);
    // A word that is whole needs no completing, and Enter should apply it.
    const isWhole = /^-?[\d.]+$/.test(typed) || fitting.some(([word]) => word.trim() === typed);
    offered = isWhole || /\)$/.test(before) ? [] : fitting.sort((one, other) => Math.sign(place(one)) - Math.sign(place(other))).slice(0, SHOWN);
    marked = typed ? 0 : -1;
    show();
  }

  function close() {
    offered = [];
    show();
  }

  /** @param {string} word */
  function take(word) {
    input.setRangeText(word, start, input.selectionEnd ?? start, "end");
    offer();
  }

  input.addEventListener("input", offer);
  input.addEventListener("focus", () => input.value === "" && offer());
  input.addEventListener("click", () => /(^|[ (!])$/.test(input.value.slice(0, input.selectionStart ?? 0)) && offer());
  input.addEventListener("blur", close);
  // On `mousedown`, so that the input keeps the focus.
  list.addEventListener("mousedown", (event) => {
    event.preventDefault();
    const at = [...list.children].findIndex((option) => event.composedPath().includes(option));
    // The space brings up what may follow, so that a whole condition can be clicked together.
    if (at >= 0) take(offered[at][0].replace(/[^ (!]$/, "$& "));
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && list.hidden) offer();
    else if (step) [(marked = (Math.max(marked + step, -1) + offered.length) % offered.length), show()];
    else if (list.hidden || event.isComposing) return;
    else if (event.key === "Escape") close();
    else if (["Enter", "Tab"].includes(event.key) && marked >= 0) take(offered[marked][0]);
    else return event.key === "Enter" && close();
    event.preventDefault();
  }, true);
  return list;
}
