// The keyboard, and the key caps under the stage, which can also be held with a finger.

import { find, html, TYPING } from "../dom.js";

/** @import { Act, Outline } from "../types.js" */

/**
 * Whether a key is meant for the focused control, and not for the character or the clock.
 * @param {KeyboardEvent} event
 */
export function belongsToControl(event) {
  const { target, key } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(target instanceof Element) || target.matches("body, #stage")) return false;
  return target.matches(`${TYPING}, dialog *`) || key === " " || (key.startsWith("Arrow") && !target.matches("button, a"));
}

/** @param {Act} act */
export function createKeys(act) {
  const [row, stage] = [find("keys"), find("stage")];
  /** @type {Map<string, HTMLElement>} */
  const caps = new Map();

  /**
   * @param {string} code
   * @param {boolean} down
   */
  function press(code, down) {
    caps.get(code)?.classList.toggle("down", down);
    act({ do: "key", code, down });
  }

  /** @param {Outline["keys"][number]} key */
  function cap({ codes, cap, label }) {
    // The keyboard has the real keys, so these are not tab stops.
    const button = html("button", { tabindex: -1 }, html("kbd", {}, cap), label);
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      press(codes[0], true);
    });
    button.addEventListener("lostpointercapture", () => press(codes[0], false));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const code of codes) caps.set(code, button);
    return button;
  }

  const focusStage = () => stage.focus({ preventScroll: true });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented) focusStage();
    if (row.hidden || !caps.has(event.code) || belongsToControl(event)) return;
    event.preventDefault();
    press(event.code, true);
  });
  addEventListener("keyup", (event) => caps.has(event.code) && press(event.code, false));
  addEventListener("blur", () => caps.forEach((_, code) => press(code, false)));

  // After using a control with the mouse, SPACE should jump, not press that control again.
  let pointing = false;
  addEventListener("pointerdown", () => (pointing = true), true);
  addEventListener("keydown", () => (pointing = false), true);
  addEventListener("click", () => pointing && !document.activeElement?.matches(TYPING) && focusStage());
  addEventListener("change", ({ target }) => pointing && target instanceof HTMLSelectElement && focusStage());

  return {
    /** @param {Outline} outline */
    describe({ keys, view }) {
      if (caps.size === 0) row.append(...keys.map(cap));
      row.hidden = view === "alone";
    },
  };
}
