// The form of one of the graph's rows: a transition, a forced one, or a group's branch.

import { asList, nodesOf } from "../machine/commands.js";
import { wordsOf } from "./completion.js";
import { button, nameField, row } from "./pieces.js";

/** @import { Forced, Transition } from "../types.js" */
/** @import { Field } from "./fields.js" */
/** @import { Context, Form } from "./pieces.js" */

/** @type {[string, string][]} */
const MOMENTS = [["", "any time"], ["end", "the end"], ["phase", "a phase"], ["ms", "after ms"]];
/** @type {Record<string, Transition["at"]>} */
const FIRST_MOMENTS = { end: "end", phase: { phase: 0.5 }, ms: { ms: 500 } };

/** @type {(way: Transition | Forced, usual: number, set: (part: {blend?: number, kind?: string}) => string | void) => Field} */
const blendField = ({ blend, kind = "fade" }, usual, set) =>
  row("Blend ms", [
    { type: "number", key: "Blend ms", value: blend, placeholder: String(usual), onChange: (blend) => set({ blend }) },
    { type: "select", key: "Kind of blend", value: kind, options: ["fade", "frozen", "inertial"], onChange: (kind) => set({ kind }) },
  ]);

/** @type {(context: Context, index: number) => Form} */
export function edgeForm(context, index) {
  const { transitions, forced, edges, groups } = context.layer;
  if (index < transitions.length) return transitionForm(context, index);
  if (index < transitions.length + forced.length) return forcedForm(context, index - transitions.length);
  const group = groups.findIndex(({ name }) => edges[index].origin.replace(/^choice \d+ of /, "") === name);
  /** @type {Field} */
  const note = { type: "note", key: "About", value: "Entering a group takes the first of its choices that holds." };
  return { kind: "Choice", name: edges[index].to, fields: [note, button("Edit the group", () => context.select({ kind: "group", index: group }), "first")] };
}

/** @type {(context: Context, index: number) => Form} */
function transitionForm({ rig, layer, commands, change }, index) {
  const [way, nodes] = [layer.transitions[index], nodesOf(layer)];
  const set = (/** @type {Partial<Transition>} */ part) => change("changing a transition", { do: "set-transition", index, fields: { ...way, ...part } });
  const isShared = (/** @type {string[]} */ from) => from.length === 0 || layer.groups.some(({ name }) => from.includes(name));
  const from = asList(way.from);
  const [moment, amount] = typeof way.at === "object" ? Object.entries(way.at)[0] : [way.at ?? ""];

  /** @type {(Field | false)[]} */
  const fields = [
    { type: "several", key: "From", value: from, options: nodes, placeholder: "any state", onChange: (from) => set({ from, except: isShared(from) ? way.except : [] }) },
    isShared(from) && { type: "several", key: "Except", value: asList(way.except), options: nodes, placeholder: "none", onChange: (except) => set({ except }) },
    { type: "select", key: "To", value: way.to, options: nodes, onChange: (to) => set({ to }) },
    { type: "condition", key: "When", look: "first wide", value: way.when, placeholder: "always", words: wordsOf(rig, layer), onChange: (when) => set({ when }) },
    row("At", [
      { type: "select", key: "At", value: moment, options: MOMENTS, onChange: (moment) => set({ at: FIRST_MOMENTS[moment] }) },
      ...(amount === undefined ? [] : [/** @type {Field} */ ({ type: "number", key: "The moment", value: amount, onChange: (value = 0) => set({ at: { [moment]: value } }) })]),
    ]),
    { type: "number", key: "Priority", hint: "The highest goes first. By custom damage is 100, actions are 50 and locomotion is 0.", value: way.priority, placeholder: "0", onChange: (priority) => set({ priority }) },
    blendField(way, layer.fields.blend ?? 0, set),
    { type: "check", key: "Keep the phase", hint: "The new motion starts at the old one's phase.", value: way.sync, onChange: (sync) => set({ sync }) },
    isShared(from) && { type: "check", key: "May restart its target", value: way.restart, onChange: (restart) => set({ restart }) },
    button("Remove transition", commands.removeSelected, "danger"),
  ];
  return { kind: "Transition", name: `to ${way.to}`, fields: fields.filter((field) => field !== false) };
}

/** @type {(context: Context, index: number) => Form} */
function forcedForm({ layer, commands, change }, index) {
  const way = layer.forced[index];
  const set = (/** @type {Partial<Forced>} */ part) => change("changing a forced transition", { do: "set-forced", index, fields: { ...way, ...part } });
  /** @type {Field[]} */
  const fields = [
    nameField("On event", way.on, (on) => set({ on })),
    { type: "select", key: "To", value: way.to, options: nodesOf(layer), onChange: (to) => set({ to }) },
    blendField(way, 0, set),
    { type: "note", key: "About", value: "When the game forces this event, the layer goes there from any state." },
    button("Remove transition", commands.removeSelected, "danger"),
  ];
  return { kind: "Forced", name: `to ${way.to}`, fields };
}
