// The pad of a blend tree: its samples, their weights, and a cursor to drag.

import { changeDetector, find, html, percent, set, svg, write } from "../dom.js";

/** @import { Act, Layer, Param, Point, Report, State } from "../types.js" */

/** In the pad's own units. */
const WIDTH = 150;
const HEIGHTS = [46, 104];
const MARGIN = 18;
const FULL_SHARE = 13;

/** @param {Act} act */
export function createPad(act) {
  const [panel, title, weights, pad] = [find("tree"), find("tree-name"), find("weights"), find("pad", SVGSVGElement)];
  const changed = changeDetector();
  const cursor = svg("circle", { class: "cursor", r: 5 });
  /** @type {{name: string, low: number, span: number, length: number}[]} */
  let axes = [];
  /** @type {SVGCircleElement[]} */
  let shares = [];

  /** @type {(values: number[]) => {cx: number, cy: number}} */
  function place(values) {
    const [cx, cy = MARGIN] = axes.map(({ low, span, length }, axis) => {
      return Math.max(5, Math.min(MARGIN + ((values[axis] - low) / span) * (length - 2 * MARGIN), length - 5));
    });
    return { cx, cy };
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    if (event.type === "pointerdown") pad.setPointerCapture(event.pointerId);
    if (!pad.hasPointerCapture(event.pointerId)) return;
    const box = pad.getBoundingClientRect();
    const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    axes.forEach(({ name, low, span, length }, axis) => {
      const along = Math.max(0, Math.min((shares[axis] * length - MARGIN) / (length - 2 * MARGIN), 1));
      act({ do: "hold", name, value: low + (Math.round(along * 40) / 40) * span });
    });
  }
  pad.addEventListener("pointerdown", drag);
  pad.addEventListener("pointermove", drag);

  /**
   * @param {State} state
   * @param {Param[]} params
   */
  function build(state, params) {
    const height = HEIGHTS[state.axes.length - 1];
    axes = state.axes.map((param, axis) => {
      const values = state.clips.map(([, point]) => point[axis]);
      const low = Math.min(...values);
      return { name: params[param].name, low, span: Math.max(...values) - low || 1, length: [WIDTH, height][axis] };
    });
    const origin = place([0, 0]);
    const lines = `M6 ${origin.cy}H${WIDTH - 6}` + (axes.length > 1 ? `M${origin.cx} 6V${height - 6}` : "");
    shares = state.clips.map(([, point]) => svg("circle", { class: "share", ...place(point) }));
    const samples = state.clips.flatMap(([name, point]) => {
      const { cx, cy } = place(point);
      const anchor = cx < WIDTH / 4 ? "start" : cx > (3 * WIDTH) / 4 ? "end" : "middle";
      const x = { start: cx - MARGIN + 4, middle: cx, end: cx + MARGIN - 4 }[anchor];
      const caption = svg("text", { x, y: cy + (axes.length > 1 ? 14 : 22), "text-anchor": anchor }, name);
      return [svg("circle", { class: "sample", r: 2.5, cx, cy }), caption];
    });
    set(pad, { viewBox: `0 0 ${WIDTH} ${height}` });
    const tip = svg("title", {}, `Drag to set ${axes.map(({ name }) => name).join(" and ")}`);
    pad.replaceChildren(tip, svg("path", { class: "axis", d: lines }), ...shares, ...samples, cursor);
    weights.replaceChildren(...state.clips.map(([name]) => html("li", {}, html("span", {}, name), html("span"))));
  }

  /** The tree that is playing, or else the one that last was, or else the first. */
  let shown = -1;

  return {
    /**
     * @param {Report} report
     * @param {Layer | undefined} layer
     * @param {Param[]} params
     */
    show(report, layer, params) {
      const states = layer?.states ?? [];
      const isTree = (/** @type {number} */ index) => states[index]?.axes.length > 0;
      const candidates = [report.layer?.state ?? -1, shown, ...states.keys()];
      // The pad must not change its meaning under a finger.
      if (!pad.matches(":active") || !isTree(shown)) shown = candidates.find(isTree) ?? -1;
      panel.hidden = shown < 0;
      if (shown < 0) return;
      const state = states[shown];
      if (changed(state, state.axes.map((axis) => params[axis].name))) build(state, params);
      const motion = report.layer?.playing.find((playing) => playing.state === shown);
      write(title, motion ? `Blend tree: ${state.name}` : `${state.name} (not playing)`);
      set(cursor, place(state.axes.map((axis) => report.values[axis])));
      shares.forEach((share, index) => {
        const weight = motion?.clips[index] ?? 0;
        const row = /** @type {HTMLElement} */ (weights.children[index]);
        set(share, { r: (Math.sqrt(weight) * FULL_SHARE).toFixed(1) });
        row.style.setProperty("--share", percent(weight));
        write(row.children[1], motion ? percent(weight) : "–");
      });
    },
  };
}
