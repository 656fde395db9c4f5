// A control for each parameter, trigger and forced event.

import { changeDetector, find, html, set, write } from "../dom.js";

/** @import { Act, Outline, Param, Report } from "../types.js" */
/** @typedef {(value: number, held: boolean) => void} Display */

const SLIDER_STEPS = 100;
const LARGEST = 1e9;

/** @param {Act} act */
export function createControls(act) {
  const [numbers, switches, triggers, holding] = ["numbers", "switches", "triggers", "holding"].map((id) => find(id));
  const changed = changeDetector();
  /** @type {Display[]} */
  let displays = [];
  /** @type {Outline} */
  let rig;
  /** @type {string[]} */
  let held = [];

  find("release").addEventListener("click", () => held.forEach((name) => act({ do: "hold", name })));

  /** @type {(param: Param, index: number) => Display} */
  function number({ name, range: [min, max], whole }, index) {
    const step = whole ? 1 : 10 ** Math.floor(Math.log10((max - min) / SLIDER_STEPS));
    const label = html("label", { for: `param-${index}`, title: name }, name);
    const slider = html("input", { id: `param-${index}`, type: "range", min, max, step });
    const box = html("input", { type: "number", step: "any", "aria-label": `${name}, exactly` });
    for (const input of [slider, box]) {
      input.addEventListener("input", () => {
        const value = Math.max(-LARGEST, Math.min(input.valueAsNumber, LARGEST));
        if (!Number.isNaN(value)) act({ do: "hold", name, value });
      });
    }
    numbers.append(label, slider, box);
    return (value, isHeld) => {
      const text = String(Number(value.toFixed(2)));
      label.classList.toggle("held", isHeld);
      // The rig's text only hints at a number's range.
      if (value < min || value > max) {
        [min, max] = [Math.min(min, Math.floor(value)), Math.max(max, Math.ceil(value))];
        set(slider, { min, max });
      }
      if (Math.abs(slider.valueAsNumber - value) > step / 2) slider.valueAsNumber = value;
      if (box !== document.activeElement && box.value !== text) box.value = text;
    };
  }

  /** @type {(param: Param) => Display} */
  function bool({ name }) {
    const button = html("button", { role: "switch" }, name);
    const flip = () => act({ do: "hold", name, value: Number(button.getAttribute("aria-checked") !== "true") });
    button.addEventListener("click", flip);
    switches.append(button);
    return (value, isHeld) => set(button, { "aria-checked": value !== 0 }).classList.toggle("held", isHeld);
  }

  /** @type {(param: Param) => Display} */
  function trigger({ name }) {
    const button = html("button", { title: "Fire this trigger" }, name);
    button.addEventListener("click", () => act({ do: "fire", name }));
    triggers.append(button);
    return () => {};
  }

  /** @param {string} name */
  function forced(name) {
    const button = html("button", { class: "forced" }, `force ${name}`);
    button.addEventListener("click", () => act({ do: "force", name }));
    return button;
  }

  return {
    /** @param {Outline} outline */
    describe(outline) {
      rig = outline;
      if (!changed(rig.params.map((param) => ({ ...param, fields: 0 })), rig.forced)) return;
      for (const group of [numbers, switches, triggers]) group.replaceChildren();
      displays = rig.params.map((param, index) => ({ number, bool, trigger })[param.kind](param, index));
      triggers.append(...rig.forced.map(forced));
      if (displays.length + rig.forced.length === 0) triggers.append(html("p", { class: "hint" }, "This rig has no parameters yet. They are what a game tells it."));
    },

    /** @param {Report} report */
    show(report) {
      // With no level to overrule, holding a value is simply setting it.
      held = rig.view === "alone" ? [] : report.held;
      displays.forEach((display, index) => display(report.values[index], held.includes(rig.params[index].name)));
      holding.hidden = held.length === 0;
      write(holding.children[0], `You hold ${held.join(", ")}.`);
    },
  };
}
