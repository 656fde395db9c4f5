// The graph's scale and scroll.

import { clamp, find, percent, set, write } from "../dom.js";

/** Left alone, the drawing is fitted to its panel within these scales. Below the first, it scrolls. */
const FITTED = [0.78, 1.35];
const LIMITS = [0.15, 2.5];
const STEP = 1.25;

/** @param {HTMLElement} panel */
export function createViewport(panel) {
  /** @type {number | undefined} The scale that the user has asked for. */
  let chosen;
  let scale = 1;

  const drawing = () => panel.querySelector("svg");

  /** The scale at which all of it shows. */
  function whole() {
    const { width = 1, height = 1 } = drawing()?.viewBox.baseVal ?? {};
    return Math.min(panel.offsetWidth / width, matchMedia("(min-width: 980px)").matches ? panel.offsetHeight / height : 1);
  }

  function resize() {
    const svg = drawing();
    if (!svg) return;
    const { width, height } = svg.viewBox.baseVal;
    scale = chosen ?? clamp(whole(), FITTED[0], FITTED[1]);
    set(svg, { width: Math.floor(width * scale) - 1, height: Math.floor(height * scale) - 1 });
    write(find("zoom-fit"), percent(scale));
  }

  /**
   * What is under a point of the window stays there.
   * @param {number} factor
   * @param {{clientX: number, clientY: number}} [about] By default the panel's centre.
   */
  function zoom(factor, about) {
    const [svg, view] = [drawing(), panel.getBoundingClientRect()];
    if (!svg) return;
    const { clientX, clientY } = about ?? { clientX: view.left + view.width / 2, clientY: view.top + view.height / 2 };
    const before = svg.getBoundingClientRect();
    chosen = clamp(scale * factor, LIMITS[0], LIMITS[1]);
    resize();
    const after = svg.getBoundingClientRect();
    const drift = (/** @type {"x" | "y"} */ axis, /** @type {number} */ at) => after[axis] + ((at - before[axis]) * after.width) / before.width - at;
    panel.scrollBy(drift("x", clientX), drift("y", clientY));
  }

  /** Shows all of it or, if that shows already, goes back to a scale that can be read. */
  function fit() {
    chosen = scale > whole() + 0.001 && whole() < FITTED[0] ? Math.max(whole(), LIMITS[0]) : undefined;
    resize();
  }

  new ResizeObserver(resize).observe(panel, { box: "border-box" });
  find("zoom-in").addEventListener("click", () => zoom(STEP));
  find("zoom-out").addEventListener("click", () => zoom(1 / STEP));
  find("zoom-fit").addEventListener("click", fit);
  // A pinch on a touchpad arrives as this too.
  panel.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(STEP ** clamp(-event.deltaY / 30, -1, 1), event);
  }, { passive: false });

  return {
    resize,
    reset: () => void (chosen = undefined),

    /**
     * Scrolls the drawing, and never the page.
     * @param {Element} part
     */
    reveal(part) {
      const [box, view] = [part.getBoundingClientRect(), panel.getBoundingClientRect()];
      if (box.left < view.left || box.right > view.right) panel.scrollLeft += box.left - view.left - (view.width - box.width) / 2;
      if (box.top < view.top || box.bottom > view.bottom) panel.scrollTop += box.top - view.top - view.height / 2;
    },
  };
}
