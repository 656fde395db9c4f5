// The drawing of the shown layer, with its selection, its findings and its folded groups.

import { changeDetector, find, html, set, svg, write } from "../dom.js";
import { all, createLights } from "./lights.js";
import { findingsAbout } from "./selection.js";
import { createViewport } from "./viewport.js";

/** @import { Bench, Layer, Outline, Report } from "../types.js" */
/** @import { Item, Selection } from "./selection.js" */
/** @typedef {ReturnType<typeof createGraph>} Graph */

export const PARTS = ".edge, .state, .group";
/** A layer with more states than this opens with its groups folded. */
const MANY_STATES = 40;

/**
 * @param {Bench} bench
 * @param {Selection} selection
 */
export function createGraph(bench, selection) {
  const [panel, foldAll] = [find("graph"), find("fold-all")];
  const viewport = createViewport(panel);
  const [layerChanged, drawingChanged, itemChanged] = [changeDetector(), changeDetector(), changeDetector()];
  /** @type {Map<string, Set<string>>} The folded groups of each layer. */
  const folds = new Map();
  /** @type {Outline} */
  let rig;
  /** @type {ReturnType<typeof createLights> | undefined} */
  let light;
  let openings = 0;

  /** @param {Layer} layer */
  function foldsOf({ name, states, groups }) {
    const folded = folds.get(name) ?? new Set(states.length > MANY_STATES ? groups.map(({ name }) => name) : []);
    folds.set(name, folded);
    return folded;
  }

  /** @type {(part: SVGElement) => Item} A group's number comes after those of the states. */
  const itemOf = ({ dataset: { edge, state, group } }) =>
    edge ? { kind: "edge", index: Number(edge) } : state ? { kind: "state", index: Number(state) } : { kind: "group", index: Number(group) - (selection.shown?.states.length ?? 0) };

  /** @param {Item | undefined} item */
  const partOf = (item) => all(panel, PARTS).find((part) => itemOf(part).kind === item?.kind && itemOf(part).index === item.index);

  /**
   * @param {SVGElement} part
   * @param {Layer} layer
   */
  function decorate(part, layer) {
    const item = itemOf(part);
    set(part, { role: "button" });
    const findings = findingsAbout(rig, layer, item);
    if (findings.length > 0) {
      const y = Number(part.querySelector("rect")?.getAttribute("y") ?? 0) + 2;
      const words = findings.map(({ message }) => message.replaceAll("`", "")).join("\n");
      part.append(svg("g", { class: "finding", transform: `translate(170 ${y})` }, svg("title", {}, words), svg("circle", { r: 7 }), svg("text", { y: 4 }, "!")));
      part.classList.add("flawed");
    }
    if (item.kind !== "group") return;
    const { name, members } = layer.groups[item.index];
    const isFolded = foldsOf(layer).has(name);
    set(part, { "aria-expanded": !isFolded }).classList.toggle("folded", isFolded);
    const words = isFolded ? `show ${members.length}` : "fold";
    part.querySelector(".tags")?.replaceWith(svg("g", { class: "fold" }, svg("rect", { x: 118, y: 4, width: 48, height: 16, rx: 8 }), svg("text", { x: 142, y: 15.5 }, words)));
  }

  function draw() {
    const layer = selection.shown;
    const folded = layer ? layer.groups.map(({ name }) => name).filter((name) => foldsOf(layer).has(name)) : [];
    const shape = layer && [layer.states.map(({ name, clips, fields }) => [name, clips, fields.final]), layer.groups, layer.edges, layer.fields.start];
    if (drawingChanged(openings, layer?.name ?? rig.error, shape, folded, rig.findings.map(({ message }) => message))) {
      const [hadFocus, { scrollLeft, scrollTop }] = [panel.contains(document.activeElement), panel];
      // The drawing comes from our own code, which escapes every name in it.
      const parse = () => new DOMParser().parseFromString(bench.graph(selection.layer, folded), "image/svg+xml").documentElement;
      panel.replaceChildren(layer ? parse() : html("p", { class: "hint" }, rig.error ? "" : "This rig has no layers. Add one to begin a machine."));
      if (layer) all(panel, PARTS).forEach((part) => decorate(part, layer));
      const isAnother = layerChanged(openings, selection.layer);
      if (isAnother) viewport.reset();
      viewport.resize();
      panel.scrollTo(isAnother ? 0 : scrollLeft, isAnother ? 0 : scrollTop);
      let follows = isAnother;
      light = createLights(panel, (plate) => {
        if (follows && !selection.item && !panel.matches(":hover, :focus-within")) viewport.reveal(plate);
        follows = true;
      });
      mark();
      if (hadFocus) focus();
      panel.dispatchEvent(new Event("drawn"));
    } else mark();
    foldAll.hidden = !layer?.groups.length;
    write(foldAll, folded.length > 0 ? "Unfold" : "Fold");
  }

  function mark() {
    const [parts, chosen] = [all(panel, PARTS), partOf(selection.item)];
    for (const part of parts) set(part, { tabindex: part === (chosen ?? parts[0]) ? 0 : -1, "aria-pressed": part === chosen }).classList.toggle("chosen", part === chosen);
    if (itemChanged(selection.item) && chosen) viewport.reveal(chosen);
  }

  const focus = () => (partOf(selection.item) ?? all(panel, PARTS)[0])?.focus({ preventScroll: true });

  /** Unfolds the groups that hide the selected state, group or transition. */
  function uncover() {
    const { item, shown } = selection;
    if (!shown || !item || ["param", "event"].includes(item.kind) || partOf(item)) return;
    const name = selection.node ?? shown.edges[item.index].to;
    const states = shown.groups.find((group) => group.name === name)?.members ?? [shown.states.findIndex((state) => state.name === name)];
    const hiding = shown.groups.filter(({ members, name: its }) => (its !== name || item.kind === "edge") && states.every((state) => members.includes(state)));
    hiding.forEach(({ name }) => foldsOf(shown).delete(name));
    itemChanged();
    draw();
  }

  selection.watch(() => [draw(), uncover()]);
  find("tidy").addEventListener("click", () => [bench.tidy(), drawingChanged(), draw()]);
  foldAll.addEventListener("click", () => {
    const layer = selection.shown;
    if (layer) folds.set(layer.name, new Set(foldAll.textContent === "Fold" ? layer.groups.map(({ name }) => name) : []));
    draw();
  });

  return {
    itemOf,
    focus,
    reveal: viewport.reveal,

    /** @param {number} group */
    toggleFold(group) {
      const layer = /** @type {Layer} */ (selection.shown);
      const [folded, { name }] = [foldsOf(layer), layer.groups[group]];
      if (!folded.delete(name)) folded.add(name);
      itemChanged();
      selection.select({ kind: "group", index: group });
    },

    /**
     * @param {Outline} outline
     * @param {boolean} opened
     */
    describe(outline, opened) {
      rig = outline;
      if (opened) [folds.clear(), openings++];
      draw();
    },

    /** @param {Report} report */
    show: ({ layer: now }) => now && light?.(now, selection.edge),
  };
}
