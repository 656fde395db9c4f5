// The kinds of control that forms are made of. Each is made once, and then kept up to date, so
// that the focus and half-typed text outlive the edits that they cause.

import { changeDetector, html, set, withCode, write } from "../dom.js";
import { complete } from "./completion.js";

/**
 * @typedef {object} Field
 * @property {keyof typeof CONTROLS | "row"} type
 * @property {string} key Unique among its neighbours. It is the label too, unless there is one.
 * @property {string} [label]
 * @property {any} [value]
 * @property {(value: any) => string | void} [onChange] Returns why not, if it is refused.
 * @property {(string | [value: string, label: string])[]} [options]
 * @property {string} [placeholder]
 * @property {string} [hint]
 * @property {string} [look] A class.
 * @property {Field[]} [fields] Of a row.
 * @property {(before: string) => [word: string, kind: string][]} [words] What may follow in a condition.
 */

/**
 * `update` is told whether the value must be shown even if the field had it before.
 * @typedef {{element: HTMLElement, update: (field: Field, isNew: boolean) => void}} Control
 * @typedef {(commit: (value: unknown) => boolean) => Control} Maker
 */

/** @type {(type: string, read: (value: string) => unknown) => Maker} */
const typed = (type, read) => (commit) => {
  const plain = { spellcheck: false, autocomplete: "off", autocapitalize: "off" };
  // A text area has all that is used of an input.
  const input = /** @type {HTMLInputElement} */ (type === "lines" ? html("textarea", { ...plain, rows: 2 }) : html("input", { ...plain, type, step: "any" }));
  // The default value is the one in the file, so the two differ while something is being typed.
  const apply = () => input.value !== input.defaultValue && commit(read(input.value)) && (input.value = input.defaultValue);
  input.addEventListener("change", apply);
  input.addEventListener("blur", apply);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || event.defaultPrevented) return;
    if (event.key === "Enter") [event.preventDefault(), apply()];
    if (event.key === "Escape") input.value = input.defaultValue;
  });
  return {
    element: input,
    update({ value = "", placeholder = "" }, isNew) {
      if (isNew || input.defaultValue !== String(value)) input.value = input.defaultValue = String(value);
      set(input, { placeholder });
    },
  };
};

/** @param {Field["options"]} options */
const pairs = (options = []) => options.map((option) => (typeof option === "string" ? [option, option] : option));

export const CONTROLS = {
  text: typed("text", (value) => value.trim()),
  number: typed("number", (value) => (value === "" ? undefined : Number(value))),

  /** @type {Maker} */
  condition(commit) {
    const { element, update } = typed("lines", (value) => value.trim().replace(/\s*\n\s*/g, " "))(commit);
    /** @type {Field["words"]} */
    let words;
    const list = complete(/** @type {HTMLInputElement} */ (element), (before) => words?.(before) ?? []);
    return {
      element: html("div", { class: "condition-box" }, element, list),
      update(field, isNew) {
        words = field.words;
        update(field, isNew);
      },
    };
  },

  /** @type {Maker} */
  select(commit) {
    const [select, changed] = [html("select"), changeDetector()];
    select.addEventListener("change", () => commit(select.value));
    return {
      element: select,
      update({ value, options }) {
        if (changed(options)) select.replaceChildren(...pairs(options).map(([value, label]) => html("option", { value }, label)));
        select.value = value;
      },
    };
  },

  /** @type {Maker} */
  check(commit) {
    const box = html("input", { type: "checkbox" });
    box.addEventListener("change", () => commit(box.checked) || (box.checked = !box.checked));
    return { element: box, update: ({ value }) => void (box.checked = Boolean(value)) };
  },

  /** @type {Maker} Any number of its options, in the order that they were ticked. */
  several(commit) {
    const [summary, list, changed] = [html("summary"), html("div"), changeDetector()];
    const details = html("details", {}, summary, list);
    /** @type {string[]} */
    let ticked = [];
    list.addEventListener("change", ({ target }) => {
      const box = /** @type {HTMLInputElement} */ (target);
      if (!commit(box.checked ? [...ticked, box.value] : ticked.filter((name) => name !== box.value))) box.checked = !box.checked;
    });
    return {
      element: details,
      update({ value, options, placeholder = "", look }, isNew) {
        ticked = value;
        if (isNew) details.open = look === "open";
        write(summary, ticked.join(", ") || placeholder);
        if (changed(options)) list.replaceChildren(...pairs(options).map(([value, label]) => html("label", {}, html("input", { type: "checkbox", value }), label)));
        for (const box of list.querySelectorAll("input")) box.checked = ticked.includes(box.value);
      },
    };
  },

  /** @type {Maker} */
  button(commit) {
    const button = html("button");
    button.addEventListener("click", () => commit(undefined));
    return { element: button, update: ({ key, label = key, value = label }) => write(button, value) };
  },

  /** @type {Maker} */
  note() {
    const [note, changed] = [html("p"), changeDetector()];
    return { element: note, update: ({ value }) => changed(value) && note.replaceChildren(...withCode(value)) };
  },

  /** @type {Maker} */
  heading() {
    const heading = html("h3");
    return { element: heading, update: ({ key }) => write(heading, key) };
  },
};
