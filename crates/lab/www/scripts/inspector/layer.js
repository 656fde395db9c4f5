// The form of the shown layer, with the rig's parameters under it, and the form of a parameter.

import { asList } from "../machine/commands.js";
import { amountField, button, chips, heading, nameField } from "./pieces.js";

/** @import { LayerFields, Param } from "../types.js" */
/** @import { Field } from "./fields.js" */
/** @import { Context, Form } from "./pieces.js" */

/** @type {Record<string, Param["fields"]>} */
const FIRST_VALUES = { Number: 0, Boolean: false, Trigger: "trigger", "Buffered trigger": { buffered: 120 } };

/** @type {(context: Omit<Context, "layer">) => Field[]} */
export function paramList({ rig, commands, select }) {
  const each = rig.params.map(({ name, kind }, index) => ({ ...button(name, () => select({ kind: "param", index }), `param ${kind}-kind`), hint: `Edit this ${kind}` }));
  return [heading("Parameters"), chips("Parameters", [...each, { ...button("Add a parameter", commands.addParam), value: "+" }])];
}

/** @type {(context: Context) => Form} */
export function layerForm(context) {
  const { rig, layer, commands, change } = context;
  const { name, fields, states } = layer;
  const set = (/** @type {LayerFields} */ part) => change(`changing ${name}`, { do: "set-layer", fields: { ...fields, ...part } });
  /** @type {Field[]} */
  const form = [
    nameField("Name", name, (to) => change(`renaming ${name}`, { do: "rename-layer", to })),
    { type: "select", key: "Starts in", value: fields.start ?? states[0].name, options: states.map(({ name }) => name), onChange: (start) => set({ start }) },
    { type: "number", key: "Blend ms", hint: "For transitions that give none.", value: fields.blend, placeholder: "0", onChange: (blend) => set({ blend }) },
    { type: "select", key: "Mode", value: fields.mode ?? "override", options: ["override", "additive"], onChange: (mode) => set({ mode }) },
    amountField("Weight", fields.weight, rig, (weight) => set({ weight })),
    { type: "several", key: "Mask", value: asList(fields.mask), options: rig.bones.map(({ name }) => name), placeholder: "all bones", onChange: (mask) => set({ mask }) },
    button("Remove layer", commands.removeLayer, "danger"),
    ...paramList(context),
  ];
  return { kind: "Layer", name, fields: form };
}

/** @type {(context: Omit<Context, "layer">, index: number) => Form} */
export function paramForm(context, index) {
  const { name, fields: value } = context.rig.params[index];
  const set = (/** @type {Param["fields"]} */ fields) => context.change(`changing ${name}`, { do: "set-param", name, fields });
  const kind = Object.keys(FIRST_VALUES).find((kind) => typeof FIRST_VALUES[kind] === typeof value);
  /** @type {(Field | false)[]} */
  const fields = [
    nameField("Name", name, (to) => context.change(`renaming ${name}`, { do: "rename-param", name, to })),
    { type: "select", key: "Kind", value: kind, options: Object.keys(FIRST_VALUES), onChange: (kind) => set(FIRST_VALUES[kind]) },
    typeof value === "number" && { type: "number", key: "Starts as", value, onChange: (start = 0) => set(start) },
    typeof value === "boolean" && { type: "check", key: "Starts as true", value, onChange: set },
    typeof value === "object" && { type: "number", key: "Waits ms", value: value.buffered, onChange: (buffered = 0) => set({ buffered }) },
    button("Remove parameter", context.commands.removeSelected, "danger"),
    ...paramList(context),
  ];
  return { kind: "Parameter", name, fields: fields.filter((field) => field !== false) };
}
