// What is drawn over the canvas: the state's name, speech, bones and masks.

import { changeDetector, find, set, svg, withCode, write } from "../dom.js";

/** @import { Act, Layer, Outline, Point, Report } from "../types.js" */

const MAX_PIXEL_RATIO = 2;
const WANTS_SHOWN = 2;

/**
 * @param {Act} act
 * @param {() => void} refresh
 */
export function createStage(act, refresh) {
  const [stage, label, speech, wants] = ["stage", "state-label", "speech", "wants"].map((id) => find(id));
  const [showBones, showMask] = ["show-bones", "show-mask"].map((id) => find(id, HTMLInputElement));
  const [skeleton, view] = [find("skeleton", SVGSVGElement), find("view", HTMLSelectElement)];
  const bonesChanged = changeDetector();
  /** @type {Outline} */
  let rig;
  let [width, height] = [640, 360];

  new ResizeObserver(([{ contentRect }]) => ({ width, height } = contentRect)).observe(stage);
  view.addEventListener("change", () => {
    act({ do: "view", view: view.value });
    refresh();
  });

  /**
   * Stands an element on a point, but keeps it inside the stage.
   * @param {HTMLElement} element
   * @param {Point} point
   */
  function stand(element, [x, y]) {
    const across = `clamp(2px, ${x * width}px - 50%, ${width - 2}px - 100%)`;
    element.style.translate = `${across} clamp(2px, ${y * height - 2}px - 100%, ${height}px - 100%)`;
  }

  /**
   * @param {Point[]} joints
   * @param {Layer | undefined} layer
   */
  function drawBones(joints, layer) {
    const whole = showBones.checked || (rig.blank && rig.bones.length > 1);
    skeleton.toggleAttribute("hidden", !whole && !showMask.checked);
    if (skeleton.hasAttribute("hidden")) return;
    skeleton.classList.toggle("whole", whole);
    skeleton.classList.toggle("masking", showMask.checked);
    rig.bones.forEach(({ parent }, index) => {
      const group = skeleton.children[index];
      const [[x, y], [fromX, fromY]] = [joints[index], joints[parent ?? index]];
      const masked = showMask.checked && layer?.mask[index] === true;
      // The link to a parent outside the mask is not the layer's to move.
      const linked = !masked || parent === null || layer?.mask[parent];
      group.classList.toggle("masked", masked);
      set(group.children[0], { x1: (linked ? fromX : x) * width, y1: (linked ? fromY : y) * height, x2: x * width, y2: y * height });
      set(group.children[1], { cx: x * width, cy: y * height, r: rig.view === "level" ? 1.8 : 3.5 });
    });
  }

  return {
    /** @returns {[number, number]} */
    pixels() {
      const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
      return [Math.max(1, Math.round(width * ratio)), Math.max(1, Math.round(height * ratio))];
    },

    /** @param {Outline} outline */
    describe(outline) {
      rig = outline;
      view.value = stage.dataset.view = rig.view;
      view.hidden = !rig.fitsLevel && rig.view === "alone";
      find("no-art").hidden = !rig.blank || rig.wants.length > 0 || rig.bones.length > 1;
      write(find("no-art"), rig.error && rig.path ? "Nothing can play until the mistake in the text is mended." : "This rig has no pictures. Drop an artist's file here to start from one.");
      const more = rig.wants.length - WANTS_SHOWN;
      const listed = rig.wants.slice(0, WANTS_SHOWN).join("; ") + (more > 0 ? `; and ${more} more` : "");
      wants.hidden = rig.wants.length === 0;
      wants.replaceChildren(...withCode(`${listed}. Open or drop the rig's images.`));
      if (!bonesChanged(rig.bones)) return;
      const bone = (/** @type {{name: string}} */ { name }) => svg("g", {}, svg("line"), svg("circle", {}, svg("title", {}, name)));
      skeleton.replaceChildren(...rig.bones.map(bone));
    },

    /**
     * @param {Report} report
     * @param {Layer | undefined} layer
     */
    show({ overlay, states, preview }, layer) {
      write(label, preview ? `${preview[0]} at ${Math.round(preview[1])} ms` : (states[rig.main] ?? ""));
      label.classList.toggle("preview", preview !== null);
      stand(label, overlay.label);
      speech.hidden = overlay.speech === null;
      if (overlay.speech) {
        write(speech, overlay.speech[0]);
        stand(speech, overlay.speech[1]);
      }
      drawBones(overlay.bones, layer);
    },
  };
}
