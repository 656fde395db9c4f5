// Shows a list of fields, with their labels and the reasons why a value was refused.

import { html, set, withCode } from "../dom.js";
import { CONTROLS } from "./fields.js";

/** @import { Field } from "./fields.js" */
/** @typedef {{element: HTMLElement, update: (field: Field, isNew: boolean) => void}} Shown */

let ids = 0;

/**
 * @param {HTMLElement} parent
 * @param {(refusal: string) => void} [refuse] For the fields of a row, which have no room of their own.
 * @returns {(fields: Field[], isNew: boolean) => void}
 */
export function createForm(parent, refuse) {
  /** @type {Map<string, Shown>} */
  let shown = new Map();

  return (fields, isNew) => {
    const old = shown;
    shown = new Map(fields.map((field) => [field.type + field.key, old.get(field.type + field.key) ?? make(field, refuse)]));
    for (const [key, { element }] of old) if (!shown.has(key)) element.remove();
    [...shown].forEach(([key, { element, update }], at) => {
      if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at] ?? null);
      update(fields[at], isNew || !old.has(key));
    });
  };
}

/**
 * @param {Field} field
 * @param {(refusal: string) => void} [refuseInRow]
 * @returns {Shown}
 */
function make(field, refuseInRow) {
  const [id, fault] = [`field-${ids++}`, html("p", { class: "refusal", role: "alert" })];
  const refuse = refuseInRow ?? ((/** @type {string} */ refusal) => fault.replaceChildren(...withCode(refusal)));
  const { element, update } = field.type === "row" ? row(refuse) : CONTROLS[field.type](commit);
  const control = element.querySelector("input, textarea, summary") ?? element;

  /** @param {unknown} value */
  function commit(value) {
    const refusal = field.onChange?.(value) ?? "";
    // The form shows where it is, so only the cause is news.
    refuse(refusal.replace(/^((layer|state|group|clip|parameter|transition|forced transition|branch) [^:]*: )+/, ""));
    if (field.type !== "button") set(control, { "aria-invalid": refusal !== "" });
    return refusal === "";
  }

  const isBare = Boolean(refuseInRow) || ["button", "note", "heading"].includes(field.type);
  const caption = html(["row", "several"].includes(field.type) ? "span" : "label", { for: id });
  const whole = isBare ? element : html("div", {}, caption, element, fault);
  set(control, { id });
  return {
    element: whole,
    update(now, isNew) {
      field = now;
      const { type, key, label = key, hint = "", look = "" } = field;
      if (caption.textContent !== label) caption.textContent = label;
      if (refuseInRow && type !== "note") set(control, { "aria-label": label });
      if (type === "row") set(control, { role: "group", "aria-label": label || key });
      if (type === "several") set(control, { "aria-label": `${label}: ${field.value.join(", ") || field.placeholder}` });
      if (type !== "condition" || !isBare) set(whole, { class: `${isBare ? "" : "field"} ${type} ${look}`, title: hint });
      if (isNew) [fault.replaceChildren(), control.removeAttribute("aria-invalid")];
      update(field, isNew);
    },
  };
}

/** @param {(refusal: string) => void} refuse */
function row(refuse) {
  const element = html("div", { class: "cells" });
  const show = createForm(element, refuse);
  return { element, update: (/** @type {Field} */ { fields = [] }, /** @type {boolean} */ isNew) => show(fields, isNew) };
}
