// The form of a state: its name, and the clip or blend tree that it plays.

import { fresh } from "../machine/commands.js";
import { amountField, button, chips, cross, heading, nameField, row, steadyParams } from "./pieces.js";

/** @import { Change, Motion, State, StateFields } from "../types.js" */
/** @import { Field } from "./fields.js" */
/** @import { Context, Form } from "./pieces.js" */

/**
 * Any motion in one shape, so that changing its kind keeps what it can.
 * @typedef {{kind: string, axes: string[], samples: {at: number[], clip: string}[]}} Tree
 */

/** @type {[string, string][]} */
const KINDS = [["clip", "One clip"], ["blend1d", "1D blend tree"], ["blend2d", "2D blend tree"], ["4", "4 directions"], ["8", "8 directions"], ["nothing", "Nothing"]];
const COMPASS = ["Right", "Down right", "Down", "Down left", "Left", "Up left", "Up", "Up right"];

/** @type {(state: State, params: {name: string}[]) => Tree} */
function treeOf({ fields: { motion = {} }, axes, clips }, params) {
  const kind = motion === "nothing" ? motion : motion.directions ? String(clips.length) : (Object.keys(motion)[0] ?? "clip");
  const round = (/** @type {number} */ value) => Number(value.toPrecision(7));
  return { kind, axes: axes.map((axis) => params[axis].name), samples: clips.map(([clip, at]) => ({ at: at.map(round), clip })) };
}

/** @type {(tree: Tree, state: string) => "nothing" | Motion | undefined} */
function motionOf({ kind, axes: [x, y], samples }, state) {
  if (kind === "nothing") return kind;
  if (kind === "clip") return samples[0].clip === state ? undefined : { clip: samples[0].clip };
  if (kind === "blend1d") return { blend1d: [x, samples.map(({ at, clip }) => [at[0], clip])] };
  if (kind === "blend2d") return { blend2d: [x, y, samples.map(({ at, clip }) => [at[0], at[1], clip])] };
  return { directions: [x, y, samples.map(({ clip }) => clip)] };
}

/** @type {(context: Context, index: number) => Form} */
export function stateForm({ rig, layer, commands, change, beginTransition }, index) {
  const { name, fields } = layer.states[index];
  const [tree, steady] = [treeOf(layer.states[index], rig.params), steadyParams(rig)];
  /** @type {(part: StateFields, ...first: Change[]) => string | undefined} */
  const set = (part, ...first) => change(`changing ${name}`, ...first, { do: "set-state", name, fields: { ...fields, ...part } });
  /** @type {(part: Partial<Tree>, ...first: Change[]) => string | undefined} */
  const setTree = (part, ...first) => set({ motion: motionOf({ ...tree, ...part }, name) }, ...first);

  /** @param {string} kind It gets enough clips and parameters to compile. */
  function setKind(kind) {
    if (kind !== "nothing" && rig.clips.length === 0) return "the rig has no clips yet";
    const own = tree.samples.length > 0 ? tree.samples.map(({ clip }) => clip) : rig.clips.filter((clip) => clip === name);
    const clips = [...own, ...rig.clips.filter((clip) => !own.includes(clip))];
    const count = Number(kind) || Math.max(own.length, 2);
    const samples = Array.from({ length: count }, (_, at) => ({ at: [at, 0], clip: clips[at % clips.length] }));
    const numbers = rig.params.filter(({ kind }) => kind === "number").map(({ name }) => name);
    const known = [...new Set([...tree.axes, ...numbers])];
    const wanted = kind === "blend1d" ? ["speed"] : ["clip", "nothing"].includes(kind) ? [] : ["dx", "dy"];
    const axes = wanted.map((axis, at) => known[at] ?? fresh(axis, rig.params.map(({ name }) => name)));
    return setTree({ kind, axes, samples }, ...axes.filter((axis) => !known.includes(axis)).map((name) => ({ do: "set-param", name, fields: 0 })));
  }

  /** @type {(sample: Tree["samples"][number], at: number) => Field} */
  function sampleField({ at: point, clip }, at) {
    const put = (/** @type {object} */ part) => setTree({ samples: tree.samples.map((sample, other) => (other === at ? { ...sample, ...part } : sample)) });
    const key = tree.kind === "clip" ? "Clip" : Number(tree.kind) ? COMPASS[(at * 8) / Number(tree.kind)] : `Clip ${at + 1}`;
    /** @type {Field} */
    const choice = { type: "select", key, value: clip, options: rig.clips, onChange: (clip) => put({ clip }) };
    if (!tree.kind.startsWith("blend")) return choice;
    /** @type {Field[]} */
    const places = tree.axes.map((_, axis) => ({ type: "number", key: `${key} at ${"xy"[axis]}`, value: point[axis], onChange: (value = 0) => put({ at: axis ? [point[0], value] : [value, point[1]] }) }));
    return row(key, [...places, choice, cross(`Remove clip ${at + 1}`, () => setTree({ samples: tree.samples.filter((_, other) => other !== at) }))], "");
  }

  const addSample = () => setTree({ samples: [...tree.samples, { at: [Math.max(...tree.samples.map(({ at }) => at[0])) + 1, 0], clip: tree.samples[0].clip }] });
  const [progress = ""] = [fields.progress].flat();

  /** @type {Field[]} */
  const form = [
    nameField("Name", name, (to) => change(`renaming ${name}`, { do: "rename-node", name, to })),
    { type: "select", key: "Plays", value: tree.kind, options: KINDS, onChange: setKind },
    ...tree.axes.map((value, axis) => {
      const onChange = (/** @type {string} */ param) => setTree({ axes: tree.axes.map((old, other) => (other === axis ? param : old)) });
      return /** @type {Field} */ ({ type: "select", key: tree.axes.length > 1 ? ["X by", "Y by"][axis] : "By", value, options: steady, onChange });
    }),
    ...tree.samples.map(sampleField),
    ...(tree.kind.startsWith("blend") ? [chips("Tree", [{ type: "button", key: "Add a clip", onChange: addSample }])] : []),
    amountField("Speed", fields.speed, rig, (speed) => set({ speed })),
    { type: "select", key: "Time", hint: "A parameter from 0 to 1 can place the motion, instead of the clock.", value: typeof progress === "string" ? progress : "", options: [["", "the clock"], ...steady], onChange: (param) => set({ progress: param || undefined }) },
    { type: "check", key: "Reversible", hint: "A speed below 0 plays it backwards.", value: fields.reversible, onChange: (reversible) => set({ reversible }) },
    { type: "check", key: "Final", hint: "It is meant to have no way out.", value: fields.final, onChange: (final) => set({ final }) },
    heading("Add a transition"),
    chips("Add a transition", [
      button("From here…", beginTransition),
      button("From any state", () => commands.addTransition(undefined, name)),
      button("Forced by an event", () => commands.addForced(name)),
    ]),
    button("Remove state", commands.removeSelected, "danger"),
  ];
  return { kind: "State", name, fields: form };
}
