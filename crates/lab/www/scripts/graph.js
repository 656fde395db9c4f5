// The live graph: a tab for each layer, and its drawing lit by what is playing.

import { arrowTarget, changeDetector, find, html, percent, set, tabs, write } from "./dom.js";

/** @import { Bench, Layer, LayerReport, Outline, Report } from "./types.js" */

/** The drawing is fitted to its panel within these scales. Below the first, it scrolls. */
const SCALES = [0.8, 1.45];
/** How long the way into a state stays marked, if its blend is over sooner. */
const TAKEN_SECONDS = 0.4;

/** @param {Bench} bench */
export function createGraph(bench) {
  const [panel, tabList, caption] = [find("graph"), find("layer-tabs"), find("blend")];
  const [tabsChanged, drawingChanged, lightsChanged] = [changeDetector(), changeDetector(), changeDetector()];
  /** @type {Outline} */
  let rig;
  let layer = 0;
  /** The state that the layer is in, and the one it was seen in before. */
  let [current, left] = [0, 0];
  /** @type {number | undefined} */
  let chosen;
  /** @type {SVGElement[]} */
  let rows = [];
  /** @type {SVGElement[]} */
  let wires = [];
  /** @type {SVGElement[]} */
  let groups = [];
  /** @type {{group: SVGElement, glow: Element, phase: SVGElement, tags: Element, words: string}[]} */
  let plates = [];

  const chooseLayer = tabs(tabList, (index) => {
    layer = index;
    draw();
  });
  new ResizeObserver(fit).observe(panel, { box: "border-box" });

  function fit() {
    const drawing = panel.querySelector("svg");
    if (!drawing) return;
    const { width, height } = drawing.viewBox.baseVal;
    const room = Math.min(panel.offsetWidth / width, matchMedia("(min-width: 980px)").matches ? panel.offsetHeight / height : 1);
    const scale = Math.max(SCALES[0], Math.min(room, SCALES[1]));
    set(drawing, { width: Math.floor(width * scale) - 1, height: Math.floor(height * scale) - 1 });
  }

  function draw() {
    const shown = rig.layers[layer];
    if (!drawingChanged(rig.id, shown, rig.findings.map(({ message }) => message))) return;
    chosen = undefined;
    lightsChanged();
    // The drawing comes from our own code, which escapes every name in it.
    const parse = () => new DOMParser().parseFromString(bench.graph(layer), "image/svg+xml").documentElement;
    panel.replaceChildren(shown ? parse() : html("p", { class: "hint" }, "This rig has no layers."));
    const all = (/** @type {string} */ selector) => /** @type {SVGElement[]} */ ([...panel.querySelectorAll(selector)]);
    [rows, wires, groups] = [all(".edge"), all(".wire"), all(".group")];
    rows.forEach((row, index) => set(row, { role: "button", tabindex: index === 0 ? 0 : -1 }));
    plates = all(".state").map((group) => {
      const [glow, phase, tags] = /** @type {NodeListOf<SVGElement>} */ (group.querySelectorAll(".glow, .phase, .tags"));
      return { group, glow, phase, tags, words: tags.textContent ?? "" };
    });
    fit();
  }

  /** @param {Event} event */
  const partAt = ({ target }) => (target instanceof SVGElement ? /** @type {SVGElement | null} */ (target.closest("[data-edge], .state, .group")) : null);

  /** @param {Event} event */
  function pick(event) {
    const edge = partAt(event)?.dataset.edge;
    chosen = edge === undefined || Number(edge) === chosen ? undefined : Number(edge);
  }

  /** @param {Event} event */
  function peek(event) {
    const { edge, group, state = group } = (["pointerover", "focusin"].includes(event.type) && partAt(event)?.dataset) || {};
    const peeked = wires.filter((wire) => wire.classList.toggle("peeked", wire.dataset.edge === edge || wire.dataset.from === state));
    panel.classList.toggle("peeking", peeked.length > 0);
  }

  panel.addEventListener("click", pick);
  for (const type of ["pointerover", "pointerleave", "focusin", "focusout"]) panel.addEventListener(type, peek);
  panel.addEventListener("keydown", (event) => {
    const index = rows.findIndex((row) => row === event.target);
    if (index < 0) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      pick(event);
    }
    const target = arrowTarget(event, index, rows.length);
    if (target === undefined) return;
    set(rows[index], { tabindex: -1 });
    set(rows[target], { tabindex: 0 }).focus();
  });

  /** @param {LayerReport} now */
  function lightEdges({ state, waysOut, enteredBy, blend, seconds, playing }) {
    const taken = blend || seconds < TAKEN_SECONDS ? enteredBy : null;
    if (state !== current) [left, current] = [current, state];
    left = playing[1]?.state ?? left;
    if (!lightsChanged(state, waysOut, taken, left, chosen)) return;
    const holds = (/** @type {SVGElement} */ group, /** @type {number} */ member) => group.dataset.members?.split(" ").includes(String(member));
    /** A state's own number, and those of the groups that it is in. */
    const nodes = (/** @type {number} */ member) => [String(member), ...groups.filter((group) => holds(group, member)).map((group) => group.dataset.group)];
    const [here, there] = [nodes(state), nodes(left)];
    for (const group of groups) group.classList.toggle("current", here.includes(group.dataset.group));
    for (const part of [...rows, ...wires]) {
      const edge = Number(part.dataset.edge);
      const leaves = (/** @type {typeof here} */ from) => part.dataset.from === undefined || from.includes(part.dataset.from);
      part.classList.toggle("out", waysOut.includes(edge) && leaves(here));
      part.classList.toggle("taken", edge === taken && leaves(there));
      part.classList.toggle("chosen", edge === chosen);
    }
    for (const row of rows) set(row, { "aria-pressed": Number(row.dataset.edge) === chosen });
    // Lit wires go over the rest.
    for (const wire of wires.filter((wire) => wire.matches(".out, .taken, .chosen"))) wire.parentNode?.append(wire);
    follow(plates[state].group);
  }

  /**
   * Scrolls a drawing that is larger than its panel, and never the page.
   * @param {Element} plate
   */
  function follow(plate) {
    if (chosen !== undefined || panel.matches(":hover, :focus-within")) return;
    const [box, view] = [plate.getBoundingClientRect(), panel.getBoundingClientRect()];
    if (box.left < view.left || box.right > view.right) panel.scrollLeft += box.left - view.left - (view.width - box.width) / 2;
    if (box.top < view.top || box.bottom > view.bottom) panel.scrollTop += box.top - view.top - view.height / 2;
  }

  /** @param {LayerReport} now */
  function lightStates({ state, playing }) {
    plates.forEach(({ group, glow, phase, tags, words }, index) => {
      const motions = playing.filter((motion) => motion.state === index);
      const weight = motions.reduce((sum, motion) => sum + motion.weight, 0);
      group.classList.toggle("current", index === state);
      group.classList.toggle("heavy", weight > 0.5);
      set(glow, { opacity: weight.toFixed(2) });
      phase.style.strokeDasharray = `${(motions[0]?.phase ?? 0).toFixed(2)} 1`;
      write(tags, motions.length > 0 && playing.length > 1 ? percent(weight) : words);
    });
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

  return {
    layer: () => layer,
    edge: () => chosen,
    /** @param {number | undefined} edge */
    select: (edge) => void (chosen = edge),

    /**
     * @param {Outline} outline
     * @param {boolean} opened
     */
    describe(outline, opened) {
      const kept = opened ? outline.main : outline.layers.findIndex(({ name }) => name === rig.layers[layer]?.name);
      rig = outline;
      if (tabsChanged(rig.layers.map(({ name }) => name))) {
        const tab = (/** @type {Layer} */ { name }) => html("button", { role: "tab", "aria-controls": "graph" }, name, html("small"));
        tabList.replaceChildren(...rig.layers.map(tab));
      }
      chooseLayer(Math.max(kept, 0));
    },

    /** @param {Report} report */
    show({ states, layer: now }) {
      tabList.querySelectorAll("small").forEach((badge, index) => write(badge, states[index]));
      write(caption, now ? summary(rig.layers[layer], now) : "");
      if (!now) return;
      lightStates(now);
      lightEdges(now);
    },
  };
}
