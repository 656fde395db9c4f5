// The form of a group: its members, and the ladder of conditions for entering it.

import { asList } from "../machine/commands.js";
import { wordsOf } from "./completion.js";
import { button, chips, cross, heading, nameField, row } from "./pieces.js";

/** @import { GroupFields } from "../types.js" */
/** @import { Field } from "./fields.js" */
/** @import { Context, Form } from "./pieces.js" */

/** @type {(context: Context, index: number) => Form} */
export function groupForm({ rig, layer, commands, change, beginTransition }, index) {
  const { name, fields, members } = layer.groups[index];
  const [states, enter] = [asList(fields.states), fields.enter ?? []];
  const set = (/** @type {Partial<GroupFields>} */ part) => change(`changing ${name}`, { do: "set-group", name, fields: { ...fields, ...part } });
  // A group may hold only those that are written before it.
  const candidates = [...layer.states, ...layer.groups.slice(0, index)].map(({ name }) => name);
  const inside = [...new Set([...states, ...members.map((state) => layer.states[state].name), ...enter.map(({ to }) => to)])];
  const setMembers = (/** @type {string[]} */ now) => set({ states: now, enter: enter.filter(({ to }) => now.includes(to) || !states.includes(to)) });

  /** @type {(branch: {to: string, when?: string}, at: number) => Field[]} */
  function branchFields({ to, when }, at) {
    const put = (/** @type {object} */ part) => set({ enter: enter.map((branch, other) => (other === at ? { ...branch, ...part } : branch)) });
    const key = `Choice ${at + 1}`;
    return [
      row(key, [{ type: "select", key, value: to, options: inside, onChange: (to) => put({ to }) }, cross(`Remove choice ${at + 1}`, () => set({ enter: enter.filter((_, other) => other !== at) }))]),
      row(`${key} when`, [{ type: "condition", key: `${key} when`, value: when, placeholder: "always", words: wordsOf(rig, layer), onChange: (when) => put({ when }) }], ""),
    ];
  }

  /** @type {Field[]} */
  const form = [
    nameField("Name", name, (to) => change(`renaming ${name}`, { do: "rename-node", name, to })),
    { type: "several", key: "Members", look: "open", value: states, options: candidates, onChange: setMembers },
    heading("Entering it"),
    ...enter.flatMap(branchFields),
    { type: "note", key: "About", value: `It takes the first choice that holds, or else \`${states[0]}\`.` },
    chips("Additions", [{ type: "button", key: "Add a choice", onChange: () => set({ enter: [...enter, { to: states[states.length - 1] }] }) }, button("Transition from here…", beginTransition)]),
    button("Remove group", commands.removeSelected, "danger"),
  ];
  return { kind: "Group", name, fields: form };
}
