// What the pointer and the keyboard do in the graph: select, pan, fold, and draw transitions.

import { find, set, svg, write } from "../dom.js";
import { PARTS } from "./graph.js";
import { all } from "./lights.js";

/** @import { Commands } from "./commands.js" */
/** @import { Graph } from "./graph.js" */
/** @import { Item, Selection } from "./selection.js" */

/** In pixels. A press that moves less is a click. */
const SLACK = 5;
const LEGEND = "Above each state are its ways in. Drag from one state to another to add a transition.";

/**
 * @param {Graph} graph
 * @param {Selection} selection
 * @param {Commands} commands
 * @param {() => void} startFilling Moves the focus to the inspector.
 */
export function listenToGraph(graph, selection, commands, startFilling) {
  const [panel, legend] = [find("graph"), find("legend")];
  const band = svg("path", { class: "band" });
  /** @type {{from: string | undefined} | undefined} While a transition waits for its target. */
  let linking;
  /** @type {{x: number, y: number, item?: Item, isFold: boolean, hasMoved: boolean} | undefined} */
  let press;

  /** @param {EventTarget | null} target */
  const partAt = (target) => (target instanceof SVGElement ? /** @type {SVGElement | null} */ (target.closest(PARTS)) : null);
  /** @param {Item | undefined} item */
  const nameOf = (item) => (item?.kind === "state" || item?.kind === "group" ? selection.shown?.[`${item.kind}s`][item.index]?.name : undefined);

  /** @param {{from: string | undefined} | undefined} now */
  function setLinking(now) {
    linking = now;
    band.remove();
    panel.classList.toggle("linking", Boolean(now));
    legend.classList.toggle("asking", Boolean(now));
    write(legend, now ? `From ${now.from ?? "any state"} to which state? Choose it, or press Esc.` : LEGEND);
  }

  /** @param {Item | undefined} item */
  function choose(item) {
    const [from, to] = [linking, nameOf(item)];
    setLinking(undefined);
    if (!from) selection.select(item);
    else if (to !== undefined) commands.addTransition(from.from, to);
  }

  /** @type {(from: {x: number, y: number}, to: PointerEvent) => void} */
  function stretchBand({ x, y }, { clientX, clientY }) {
    const drawing = /** @type {SVGSVGElement} */ (panel.querySelector("svg"));
    const [start, end] = [new DOMPoint(x, y), new DOMPoint(clientX, clientY)].map((point) => point.matrixTransform(drawing.getScreenCTM()?.inverse()));
    drawing.append(set(band, { d: `M${start.x} ${start.y}L${end.x} ${end.y}m-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0` }));
  }

  panel.addEventListener("pointerdown", (event) => {
    const isOnScrollBar = event.target === panel && (event.offsetX >= panel.clientWidth || event.offsetY >= panel.clientHeight);
    if (event.button !== 0 || isOnScrollBar) return;
    const part = partAt(event.target);
    // The page may scroll to the inspector, and the click that follows a tap would land on something else.
    if (event.pointerType === "touch") event.target?.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), { once: true });
    const isFold = event.target instanceof Element && event.target.closest(".fold") !== null;
    press = { x: event.clientX, y: event.clientY, item: part ? graph.itemOf(part) : undefined, isFold, hasMoved: false };
  });

  addEventListener("pointermove", (event) => {
    // A finger scrolls the panel by itself.
    if (!press || event.pointerType === "touch") return;
    press.hasMoved ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLACK;
    const from = nameOf(press.item);
    if (press.hasMoved && from !== undefined) {
      if (linking?.from !== from) setLinking({ from });
      stretchBand(press, event);
    } else if (press.hasMoved) {
      panel.scrollBy(press.x - event.clientX, press.y - event.clientY);
      [press.x, press.y] = [event.clientX, event.clientY];
    }
  });

  // Not on `click`, which is lost if leaving a field has had the graph drawn again meanwhile.
  addEventListener("pointerup", (event) => {
    if (!press) return;
    const { item, hasMoved, isFold } = press;
    press = undefined;
    if (!hasMoved) return isFold && item && !linking ? graph.toggleFold(item.index) : choose(item);
    if (nameOf(item) === undefined) return;
    // Letting go anywhere on a card counts.
    const card = partAt(document.elementFromPoint(event.clientX, event.clientY))?.parentElement;
    const target = card ? graph.itemOf(all(card, ".state, .group")[0]) : undefined;
    if (nameOf(target) === nameOf(item)) setLinking(undefined);
    else choose(target);
  });
  addEventListener("pointercancel", () => (press = undefined));
  panel.addEventListener("dblclick", () => selection.item && startFilling());

  /** @param {Event} event */
  function peek(event) {
    const { edge, group, state = group } = (["pointerover", "focusin"].includes(event.type) && partAt(event.target)?.dataset) || {};
    const peeked = all(panel, ".wire").filter((wire) => wire.classList.toggle("peeked", wire.dataset.edge === edge || wire.dataset.from === state));
    panel.classList.toggle("peeking", peeked.length > 0);
  }
  for (const type of ["pointerover", "pointerleave", "focusin", "focusout"]) panel.addEventListener(type, peek);

  panel.addEventListener("keydown", (event) => {
    const part = partAt(event.target);
    if (!part) return;
    const item = graph.itemOf(part);
    const next = nearest(part, all(panel, linking ? ".state, .group" : PARTS), event.key);
    if (event.key.startsWith("Arrow")) {
      next?.focus({ preventScroll: true });
      if (next) graph.reveal(next);
      if (next && !linking) selection.select(graph.itemOf(next));
    } else if (event.key === " " && item.kind === "group" && !linking) graph.toggleFold(item.index);
    else if (event.key === "Enter" || event.key === " ") {
      const fills = !linking && event.key === "Enter";
      choose(item);
      if (fills) startFilling();
    } else return;
    event.preventDefault();
  });

  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !linking) return;
    event.preventDefault();
    press = undefined;
    setLinking(undefined);
  }, true);
  selection.watch(() => setLinking(undefined));
  setLinking(undefined);

  return {
    /** From the selected state or group, or else from any state. */
    beginTransition() {
      if (!selection.shown) return commands.addLayer();
      setLinking({ from: selection.node });
      graph.focus();
    },
  };
}

/**
 * The part that an arrow key leads to. Straight ahead counts for more than near.
 * @param {Element} from
 * @param {SVGElement[]} parts
 * @param {string} key
 */
function nearest(from, parts, key) {
  const [x, y] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key] ?? [0, 0];
  const place = (/** @type {Element} */ part) => /** @type {Element} */ (part.querySelector("rect")).getBoundingClientRect();
  const start = place(from);
  const costs = parts.map((part) => {
    const [across, down] = [place(part).x - start.x, place(part).y - start.y];
    const ahead = across * x + down * y;
    return ahead > 1 ? ahead + Math.abs(across * y * 20 + down * x * 0.3) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? parts[costs.indexOf(least)] : undefined;
}
