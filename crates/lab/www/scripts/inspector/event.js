// The form of one of a clip's events.

import { button, nameField } from "./pieces.js";

/** @import { Timeline } from "../types.js" */
/** @import { Field } from "./fields.js" */
/** @import { Context, Form } from "./pieces.js" */

/** @type {(context: Omit<Context, "layer">, timeline: Timeline | null, index: number) => Form | undefined} */
export function eventForm({ change, commands }, timeline, index) {
  const event = timeline?.events.find((event) => event.index === index);
  if (!timeline || !event) return undefined;
  const set = (/** @type {object} */ part) => change("changing an event", { do: "set-event", clip: timeline.name, ...event, ...part });
  /** @type {Field[]} */
  const fields = [
    nameField("Name", event.name, (name) => set({ name })),
    { type: "number", key: "At ms", value: Number(event.ms.toFixed(1)), onChange: (ms = 0) => set({ ms }) },
    { type: "note", key: "About", value: `The game is told of it whenever \`${timeline.name}\` passes this moment.` },
    button("Remove event", commands.removeSelected, "danger"),
  ];
  return { kind: "Event", name: event.name, fields };
}
