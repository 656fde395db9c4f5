// Lights one drawing of a layer by what is playing.

import { changeDetector, percent, set, write } from "../dom.js";

/** @import { LayerReport } from "../types.js" */

/** How long the way into a state stays marked, if its blend is over sooner. */
const TAKEN_SECONDS = 0.4;

/** @type {(parent: Element, selector: string) => SVGElement[]} */
export const all = (parent, selector) => /** @type {SVGElement[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * @param {Element} drawing
 * @param {(plate: Element) => void} onEnter Told of the plate that stands for each new state.
 * @returns {(now: LayerReport, chosen: number | undefined) => void}
 */
export function createLights(drawing, onEnter) {
  const [rows, wires, groups] = [".edge", ".wire", ".group"].map((selector) => all(drawing, selector));
  const plates = all(drawing, ".state").map((group) => {
    const [glow, phase, tags] = all(group, ".glow, .phase, .tags");
    return { group, glow, phase, tags, words: tags.textContent ?? "", index: Number(group.dataset.state), isLit: true };
  });
  const changed = changeDetector();
  /** The state that the layer is in, and the one it was seen in before. */
  let [current, left] = [-1, -1];

  /** @param {number} state */
  const groupsOf = (state) => groups.filter((group) => group.dataset.members?.split(" ").includes(String(state)));

  /** @type {(now: LayerReport, chosen: number | undefined) => void} */
  function lightEdges({ state, waysOut, enteredBy, blend, seconds, playing }, chosen) {
    const taken = blend || seconds < TAKEN_SECONDS ? enteredBy : null;
    if (state !== current) {
      [left, current] = [current, state];
      const plate = plates.find(({ index }) => index === state)?.group ?? groupsOf(state).find((group) => group.matches(".folded"));
      if (plate) onEnter(plate);
    }
    left = playing[1]?.state ?? left;
    if (!changed(state, waysOut, taken, left, chosen)) return;
    /** A state's own number, and those of the groups that it is in. */
    const nodes = (/** @type {number} */ member) => [String(member), ...groupsOf(member).map((group) => group.dataset.group)];
    const [here, there] = [nodes(state), nodes(left)];
    for (const group of groups) group.classList.toggle("current", here.includes(group.dataset.group));
    for (const part of [...rows, ...wires]) {
      const edge = Number(part.dataset.edge);
      const leaves = (/** @type {typeof here} */ from) => part.dataset.from === undefined || from.includes(part.dataset.from);
      part.classList.toggle("out", waysOut.includes(edge) && leaves(here));
      part.classList.toggle("taken", edge === taken && leaves(there));
      if (part.matches(".wire")) part.classList.toggle("chosen", edge === chosen);
    }
    // Lit wires go over the rest.
    for (const wire of wires.filter((wire) => wire.matches(".out, .taken, .chosen"))) wire.parentNode?.append(wire);
  }

  /** @param {LayerReport} now */
  function lightStates({ state, playing }) {
    for (const plate of plates) {
      const { group, glow, phase, tags, words, index } = plate;
      const motions = playing.filter((motion) => motion.state === index);
      if (!plate.isLit && motions.length === 0) continue;
      plate.isLit = motions.length > 0;
      const weight = motions.reduce((sum, motion) => sum + motion.weight, 0);
      group.classList.toggle("current", index === state);
      group.classList.toggle("heavy", weight > 0.5);
      set(glow, { opacity: weight.toFixed(2) });
      phase.style.strokeDasharray = `${(motions[0]?.phase ?? 0).toFixed(2)} 1`;
      write(tags, motions.length > 0 && playing.length > 1 ? percent(weight) : words);
    }
  }

  return (now, chosen) => {
    lightStates(now);
    lightEdges(now, chosen);
  };
}
