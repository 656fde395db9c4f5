// Finds states, groups and conditions in the shown layer.

import { find, write } from "../dom.js";
import { PARTS } from "./graph.js";
import { all } from "./lights.js";

/** @import { Graph } from "./graph.js" */
/** @import { Item, Selection } from "./selection.js" */

/**
 * @param {Graph} graph
 * @param {Selection} selection
 */
export function listenToSearch(graph, selection) {
  const [input, count, panel] = [find("search", HTMLInputElement), find("found"), find("graph")];

  /** @returns {Item[]} A whole name comes first, then states, groups and conditions. */
  function matches() {
    const [{ states = [], groups = [], edges = [] } = {}, wanted] = [selection.shown, input.value.trim().toLowerCase()];
    const texts = { state: states.map(({ name }) => name), group: groups.map(({ name }) => name), edge: edges.map(({ label }) => label) };
    const items = /** @type {const} */ (["state", "group", "edge"]).flatMap((kind) => texts[kind].map((text, index) => ({ kind, index, text: text.toLowerCase() })));
    const found = items.filter(({ text }) => wanted && text.includes(wanted));
    return found.sort((one, other) => Number(other.text === wanted) - Number(one.text === wanted)).map(({ kind, index }) => ({ kind, index }));
  }

  /** @type {(items: Item[], item: Item | undefined) => number} */
  const placeOf = (items, item) => items.findIndex(({ kind, index }) => kind === item?.kind && index === item.index);

  function mark() {
    const found = matches();
    panel.classList.toggle("searching", found.length > 0);
    for (const part of all(panel, PARTS)) part.classList.toggle("found", placeOf(found, graph.itemOf(part)) >= 0);
    const place = placeOf(found, selection.item) + 1;
    write(count, !input.value.trim() ? "" : found.length === 0 ? "none" : place ? `${place} of ${found.length}` : String(found.length));
  }

  input.addEventListener("input", mark);
  input.addEventListener("keydown", (event) => {
    const found = matches();
    if (event.key === "Enter" && found.length > 0) {
      const place = placeOf(found, selection.item);
      selection.select(found.at(event.shiftKey ? Math.max(place, 0) - 1 : (place + 1) % found.length));
    } else if (event.key === "Escape") {
      event.preventDefault();
      input.value = "";
      mark();
      graph.focus();
    }
  });
  panel.addEventListener("drawn", mark);
  selection.watch(mark);
}
