// What the forms have in common.

/** @import { Amount, Change, Layer, Outline } from "../types.js" */
/** @import { Commands } from "../machine/commands.js" */
/** @import { Item } from "../machine/selection.js" */
/** @import { Field } from "./fields.js" */

/**
 * @typedef {object} Context
 * @property {Outline} rig
 * @property {Layer} layer
 * @property {Commands} commands
 * @property {(label: string, ...changes: Change[]) => string | undefined} change In the shown layer.
 * @property {(item: Item) => void} select
 * @property {() => void} beginTransition
 */
/** @typedef {{kind: string, name: string, fields: Field[]}} Form */

/** @type {(key: string, value: string, onChange: (name: string) => string | void) => Field} */
export const nameField = (key, value, onChange) => ({ type: "text", key, value, onChange, look: "first" });

/** @type {(label: string, onChange: () => void, look?: string) => Field} */
export const button = (label, onChange, look) => ({ type: "button", key: label, onChange: () => void onChange(), look });

/** @type {(key: string, fields: Field[], label?: string) => Field} */
export const row = (key, fields, label = key) => ({ type: "row", key, label, fields, look: label ? "" : "wide" });

/** @type {(key: string, fields: Field[]) => Field} */
export const chips = (key, fields) => ({ type: "row", key, label: "", fields, look: "wide wrapping" });

/** @type {(key: string) => Field} */
export const heading = (key) => ({ type: "heading", key });

/** @type {(label: string, onChange: () => string | void) => Field} */
export const cross = (label, onChange) => ({ type: "button", key: label, value: "×", hint: label, onChange, look: "cross" });

/** @param {Outline} rig The parameters that can stand for a number. */
export const steadyParams = ({ params }) => params.filter(({ kind }) => kind !== "trigger").map(({ name }) => name);

/**
 * A constant, or a parameter times a factor.
 * @param {string} key
 * @param {Amount | undefined} amount
 * @param {Outline} rig
 * @param {(amount: Amount) => string | void} onChange
 */
export function amountField(key, amount = 1, rig, onChange) {
  const [param, factor] = typeof amount === "number" ? ["", amount] : typeof amount === "string" ? [amount, 1] : amount;
  const give = (/** @type {string} */ param, factor = 1) => onChange(param ? [param, factor] : factor);
  const times = steadyParams(rig).map((name) => /** @type {[string, string]} */ ([name, `× ${name}`]));
  return row(key, [
    { type: "number", key, value: factor, onChange: (factor) => give(param, factor) },
    { type: "select", key: `${key} is multiplied by`, value: param, options: [["", "fixed"], ...times], onChange: (param) => give(param, factor) },
  ]);
}
