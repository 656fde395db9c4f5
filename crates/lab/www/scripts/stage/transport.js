// Pause, step, slow motion and scrubbing.

import { find, set, write } from "../dom.js";
import { belongsToControl } from "./keys.js";

/** @import { Act, Outline, Report } from "../types.js" */

/** @param {Act} act */
export function createTransport(act) {
  const [pause, time] = [find("pause"), find("time")];
  const [scrub, speed] = [find("scrub", HTMLInputElement), find("speed", HTMLSelectElement)];
  let [paused, back] = [false, 0];

  const toggle = () => act({ do: "pause", paused: (paused = !paused) });
  const step = () => act({ do: "step" });
  const restart = () => act({ do: "restart" });
  const setSpeed = () => act({ do: "speed", speed: Number(speed.value) });
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = { p: toggle, r: restart, ".": step, ",": () => act({ do: "scrub", back: ++back }) };

  pause.addEventListener("click", toggle);
  find("step").addEventListener("click", step);
  find("restart").addEventListener("click", restart);
  speed.addEventListener("change", setSpeed);
  scrub.addEventListener("input", () => act({ do: "scrub", back: -scrub.valueAsNumber }));
  addEventListener("keydown", (event) => belongsToControl(event) || shortcuts[event.key.toLowerCase()]?.());

  return {
    /**
     * @param {Outline} _
     * @param {boolean} opened
     */
    describe(_, opened) {
      if (opened) setSpeed();
    },

    /** @param {Report} report */
    show(report) {
      [paused, back] = [report.paused || report.preview !== null, report.back];
      const when = back === 0 ? "now" : `−${report.secondsBack.toFixed(2)} s`;
      write(pause, paused ? "Play" : "Pause");
      write(time, when);
      set(scrub, { min: -Math.max(report.oldest, 1), "aria-valuetext": when });
      if (scrub.valueAsNumber !== -back) scrub.valueAsNumber = -back;
    },
  };
}
