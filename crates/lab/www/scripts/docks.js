// The two sets of tabs, and the handle that shares the height between the graph and the dock.

import { clamp, find, set, tabs } from "./dom.js";

const LEAST = 90;
const KEY_STEP = 30;

/**
 * @param {string} id Of a list of tabs, each of which names its panel.
 * @returns {(panel: string) => void} Brings a panel to the front.
 */
export function createTabs(id) {
  const panels = [...find(id).children].map((tab) => tab.getAttribute("aria-controls") ?? "");
  const choose = tabs(find(id), (chosen) => panels.forEach((panel, index) => (find(panel).hidden = index !== chosen)));
  choose(0);
  return (panel) => choose(panels.indexOf(panel));
}

export function listenToSplitter() {
  const [handle, dock, machine] = ["splitter", "dock", "machine"].map((id) => find(id));

  /** @param {number} height */
  function resize(height) {
    const room = dock.offsetHeight + machine.offsetHeight;
    const kept = clamp(height, LEAST, room - LEAST);
    find("lab").style.setProperty("--chosen-dock", `${kept}px`);
    set(handle, { "aria-valuenow": Math.round((100 * kept) / room) });
  }

  handle.addEventListener("pointerdown", (event) => handle.setPointerCapture(event.pointerId));
  handle.addEventListener("pointermove", (event) => handle.hasPointerCapture(event.pointerId) && resize(dock.getBoundingClientRect().bottom - event.clientY - 4));
  handle.addEventListener("dblclick", () => find("lab").style.removeProperty("--chosen-dock"));
  handle.addEventListener("keydown", (event) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way) return;
    event.preventDefault();
    resize(dock.offsetHeight + way * KEY_STEP);
  });
}
