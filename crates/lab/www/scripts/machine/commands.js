// Adding and removing the pieces of a machine. Each new piece is selected, ready to be filled in.

import { notify } from "../dialogs.js";
import { sentence } from "../dom.js";

/** @import { Change, Layer, Names, Outline } from "../types.js" */
/** @import { Workspace } from "../project/workspace.js" */
/** @import { Item, Selection } from "./selection.js" */
/** @typedef {ReturnType<typeof createCommands>} Commands */

/** @param {Names | undefined} names */
export const asList = (names) => [names ?? []].flat();

/** @param {Layer} layer The names of its states, then of its groups. */
export const nodesOf = ({ states, groups }) => [...states, ...groups].map(({ name }) => name);

/**
 * @param {string} name
 * @param {string[]} taken
 */
export function fresh(name, taken) {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = name + number;
  return free;
}

/**
 * A state for a clip that the layer does not play yet, if there is one.
 * @param {Outline} rig
 * @param {Layer} layer
 */
function newState({ clips }, layer) {
  const taken = [...nodesOf(layer), ...layer.states.flatMap((state) => state.clips.map(([clip]) => clip))];
  const clip = clips.find((clip) => !taken.includes(clip));
  return clip ? { name: clip, fields: {} } : { name: fresh("state", taken), fields: { motion: "nothing" } };
}

/**
 * @param {Workspace} workspace
 * @param {Selection} selection
 * @param {() => void} startFilling Moves the focus to the inspector.
 */
export function createCommands(workspace, selection, startFilling) {
  /** @type {(label: string, change: Change) => boolean} */
  function attempt(label, change) {
    const refusal = workspace.change(label, [{ layer: selection.shown?.name, ...change }]);
    if (refusal) notify([sentence(refusal)]);
    return !refusal;
  }

  /** @type {(label: string, change: Change, item: Item) => void} */
  function add(label, change, item) {
    if (!attempt(`adding ${label}`, change)) return;
    selection.select(item);
    startFilling();
  }

  function addLayer() {
    const { layers } = workspace.outline;
    const layer = fresh(layers.length > 0 ? "layer" : "base", layers.map(({ name }) => name));
    if (!attempt("adding a layer", { do: "set-layer", layer, fields: { states: { rest: { motion: "nothing" } } } })) return;
    selection.select(undefined, workspace.outline.layers.findIndex(({ name }) => name === layer));
    startFilling();
  }

  /** @type {<T extends unknown[]>(command: (layer: Layer, ...rest: T) => void) => (...rest: T) => void} With no layer, one comes first. */
  const inLayer = (command) => (...rest) => (selection.shown ? command(selection.shown, ...rest) : addLayer());

  return {
    addLayer,

    addParam() {
      const { params } = workspace.outline;
      const name = fresh("param", params.map(({ name }) => name));
      add("a parameter", { do: "set-param", name, fields: 0 }, { kind: "param", index: params.length });
    },

    addState: inLayer((layer) => add("a state", { do: "set-state", ...newState(workspace.outline, layer) }, { kind: "state", index: layer.states.length })),

    addGroup: inLayer((layer) => {
      const fields = { states: [selection.node ?? layer.states[0].name] };
      add("a group", { do: "set-group", name: fresh("group", nodesOf(layer)), fields }, { kind: "group", index: layer.groups.length });
    }),

    addTransition: inLayer((layer, /** @type {string | undefined} */ from, /** @type {string} */ to) =>
      add("a transition", { do: "set-transition", fields: { from, to } }, { kind: "edge", index: layer.transitions.length }),
    ),

    addForced: inLayer((layer, /** @type {string} */ to) =>
      add("a forced transition", { do: "set-forced", fields: { on: to, to } }, { kind: "edge", index: layer.transitions.length + layer.forced.length }),
    ),

    startMachine: inLayer(() => attempt("starting a machine", { do: "start-machine" })),

    removeLayer: inLayer(({ name }) => attempt(`removing ${name}`, { do: "remove-layer" })),

    removeSelected() {
      const { item, shown, node } = selection;
      if (!item) return;
      const param = workspace.outline.params[item.index]?.name;
      /** @type {[string, Change] | undefined} */
      let removal = node === undefined ? undefined : [node, { do: "remove-node", name: node }];
      if (item.kind === "param") removal = [param, { do: "remove-param", name: param }];
      if (item.kind === "event") removal = ["an event", { do: "remove-event", clip: item.clip, index: item.index }];
      if (item.kind === "edge" && shown) removal = edgeRemoval(shown, item.index);
      if (removal && attempt(`removing ${removal[0]}`, removal[1])) selection.select(undefined);
    },
  };
}

/**
 * A group's branch has none: it is removed in its group's form.
 * @type {(layer: Layer, edge: number) => [string, Change] | undefined}
 */
function edgeRemoval({ transitions, forced }, edge) {
  if (edge < transitions.length) return ["a transition", { do: "remove-transition", index: edge }];
  const index = edge - transitions.length;
  return index < forced.length ? ["a forced transition", { do: "remove-forced", index }] : undefined;
}
