// Joins the graph, its tools and the inspector, which share one selection.

import { find } from "../dom.js";
import { createInspector, startFilling } from "../inspector/inspector.js";
import { createBanner } from "./banner.js";
import { createCommands } from "./commands.js";
import { listenToGraph } from "./gestures.js";
import { createGraph } from "./graph.js";
import { createLayers } from "./layers.js";
import { listenToSearch } from "./search.js";

/** @import { Bench, Finding, Outline, Report } from "../types.js" */
/** @import { Workspace } from "../project/workspace.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @param {Bench} bench
 * @param {Workspace} workspace
 * @param {Selection} selection
 */
export function createMachine(bench, workspace, selection) {
  const commands = createCommands(workspace, selection, startFilling);
  const [layers, graph] = [createLayers(selection), createGraph(bench, selection)];
  const { beginTransition } = listenToGraph(graph, selection, commands, startFilling);
  const leave = () => (selection.item?.kind === "event" ? find("event-lane").querySelector("button[aria-pressed=true]") : undefined);
  const inspector = createInspector(bench, workspace, selection, commands, { beginTransition, leave: () => (/** @type {HTMLElement | null | undefined} */ (leave()) ?? graph).focus() });
  const banner = createBanner(bench, workspace, selection, commands);
  listenToSearch(graph, selection);

  const { addLayer, addParam, addState, addGroup, removeSelected } = commands;
  const buttons = { "add-layer": addLayer, "add-param": addParam, "add-state": addState, "add-group": addGroup, "add-transition": beginTransition };
  for (const [id, act] of Object.entries(buttons)) find(id).addEventListener("click", () => act());
  const press = (/** @type {string} */ id) => () => find(id).click();

  return {
    shortcuts: {
      n: addState,
      g: addGroup,
      t: beginTransition,
      f2: startFilling,
      delete: removeSelected,
      backspace: removeSelected,
      "/": () => find("search").focus(),
      "+": press("zoom-in"),
      "=": press("zoom-in"),
      "-": press("zoom-out"),
      0: press("zoom-fit"),
    },

    /** @param {Finding} finding Selects what it is about. */
    point({ layer: name, states, transitions }) {
      const layer = workspace.outline.layers.findIndex((layer) => layer.name === name);
      const state = workspace.outline.layers[layer].states.findIndex(({ name }) => name === states[0]);
      selection.select(transitions.length > 0 ? { kind: "edge", index: transitions[0] } : state >= 0 ? { kind: "state", index: state } : undefined, layer);
    },

    /**
     * @param {Outline} outline
     * @param {boolean} opened
     */
    describe(outline, opened) {
      for (const panel of [selection, layers, banner, graph, inspector]) panel.describe(outline, opened);
    },

    /** @param {Report} report */
    show(report) {
      layers.show(report);
      graph.show(report);
    },
  };
}
