// A tab for each layer, which names its current state, and a line on how the shown one is blending.

import { changeDetector, find, html, percent, set, tabs, write } from "../dom.js";

/** @import { Layer, LayerReport, Outline, Report } from "../types.js" */
/** @import { Selection } from "./selection.js" */

/** @param {Selection} selection */
export function createLayers(selection) {
  const [list, caption] = [find("layer-tabs"), find("blend")];
  const changed = changeDetector();

  const mark = () => [...list.children].forEach((tab, index) => set(tab, { "aria-selected": index === selection.layer, tabindex: index === selection.layer ? 0 : -1 }));
  tabs(list, (index) => selection.select(undefined, index));
  selection.watch(mark);

  return {
    /** @param {Outline} outline */
    describe({ layers }) {
      const tab = (/** @type {Layer} */ { name }) => html("button", { role: "tab", "aria-controls": "graph" }, name, html("small"));
      if (changed(layers.map(({ name }) => name))) list.replaceChildren(...layers.map(tab));
      list.hidden = layers.length === 0;
      mark();
    },

    /** @param {Report} report */
    show({ states, layer: now }) {
      list.querySelectorAll("small").forEach((badge, index) => write(badge, states[index]));
      write(caption, now && selection.shown ? summary(selection.shown, now) : "");
    },
  };
}

/**
 * @param {Layer} shown
 * @param {LayerReport} now
 */
function summary({ states, additive, mask }, { blend, playing, weight }) {
  if (blend) {
    const shares = playing.map((motion) => `${states[motion.state].name} ${percent(motion.weight)}`);
    return `${blend[0]}: ${shares.length > 1 ? shares.reverse().join(" → ") : `${percent(blend[1])} done`}`;
  }
  const bones = mask.every(Boolean) ? "all bones" : `${mask.filter(Boolean).length} of ${mask.length} bones`;
  return `${additive ? "additive" : "override"}, weight ${percent(weight)}, ${bones}`;
}
