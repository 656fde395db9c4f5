// The transition log, newest first. Scrubbing back hides what has not happened yet.

import { find, html } from "../dom.js";

/** @import { Outline, Report } from "../types.js" */

export function createLog() {
  const list = find("log");
  /** @type {Map<number, {step: number, item: HTMLElement}>} */
  const items = new Map();
  let [known, mainLayer] = [0, ""];

  return {
    knownLine: () => known,

    /**
     * @param {Outline} outline
     * @param {boolean} opened
     */
    describe({ layers, main }, opened) {
      mainLayer = layers[main]?.name;
      if (!opened) return;
      known = 0;
      items.clear();
      list.replaceChildren();
    },

    /** @param {Report} report */
    show(report) {
      for (const { number, step, seconds, layer, text } of report.lines) {
        const cause = text.lastIndexOf(" (");
        const prefix = layer === mainLayer ? "" : `${layer}: `;
        const time = html("time", {}, `${seconds.toFixed(2)} `);
        const item = html("li", {}, time, prefix, html("b", {}, text.slice(0, cause)), text.slice(cause));
        list.prepend(item);
        items.set((known = number), { step, item });
      }
      const standing = new Set(report.logged);
      for (const [number, { step, item }] of items) {
        item.classList.toggle("future", step > report.step);
        if (standing.has(number)) continue;
        item.remove();
        items.delete(number);
      }
    },
  };
}
