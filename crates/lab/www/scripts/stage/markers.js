// What can be seen and tried on the stage: hit boxes, points, IK targets and skins.

import { changeDetector, clamp, find, html, set, svg, write } from "../dom.js";

/** @import { Act, Outline, Point, Report } from "../types.js" */

/** How far an arrow key moves a target, as a share of the stage. */
const NUDGE = 0.02;

/** @param {Act} act */
export function createMarkers(act) {
  const [stage, shapes, handles, skins, letGo] = [find("stage"), find("markers", SVGSVGElement), find("targets"), find("skins"), find("let-go")];
  const [showBoxes, showTargets] = ["show-boxes", "show-targets"].map((id) => find(id, HTMLInputElement));
  const [rigChanged, shapesChanged] = [changeDetector(), changeDetector()];
  /** @type {Outline} */
  let rig;
  /** @type {Point | []} */
  let pointer = [];
  /** @type {Point[]} */
  let joints = [];
  /** @type {Set<string>} */
  const held = new Set();

  /** @type {(event: PointerEvent) => Point} */
  function place({ clientX, clientY }) {
    const { left, top, width, height } = stage.getBoundingClientRect();
    return [clamp((clientX - left) / width, 0, 1), clamp((clientY - top) / height, 0, 1)];
  }

  stage.addEventListener("pointermove", (event) => (pointer = place(event)));
  stage.addEventListener("pointerleave", () => (pointer = []));
  letGo.addEventListener("click", () => {
    held.forEach((bone) => act({ do: "reach", bone }));
    held.clear();
  });
  find("restart").addEventListener("click", () => held.clear());
  skins.addEventListener("change", () => act({ do: "wear", skins: [...skins.querySelectorAll("input")].filter(({ checked }) => checked).map(({ value }) => value) }));

  /** @param {number} index Of a bone. */
  function handle(index) {
    const bone = rig.bones[index].name;
    const button = html("button", { title: `Drag ${bone}`, "aria-label": `IK target ${bone}. The arrow keys move it.` });
    const reach = (/** @type {number[]} */ at) => act({ do: "reach", bone, at }) ?? held.add(bone);
    button.addEventListener("pointerdown", (event) => button.setPointerCapture(event.pointerId));
    button.addEventListener("pointermove", (event) => button.hasPointerCapture(event.pointerId) && reach(place(event)));
    button.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step) return;
      event.preventDefault();
      reach(joints[index].map((share, axis) => clamp(share + step[axis] * NUDGE, 0, 1)));
    });
    return button;
  }

  /** @param {Report["overlay"]} overlay */
  function drawShapes({ boxes, points }) {
    const [width, height] = [shapes.clientWidth, shapes.clientHeight];
    if (shapesChanged(boxes.map(([name]) => name), points.map(([name]) => name))) {
      const box = () => svg("g", { class: "box" }, svg("polygon"), svg("text"));
      const point = (/** @type {[string, Point]} */ [name]) => svg("g", { class: "point" }, svg("path", { d: "M-5 0H5M0-5V5" }), svg("text", { x: 7, y: -4 }, name));
      shapes.replaceChildren(...boxes.map(box), ...points.map(point));
    }
    boxes.forEach(([name, corners, isHit], index) => {
      const [group, pixels] = [shapes.children[index], corners.map(([x, y]) => [x * width, y * height])];
      const [x, y] = pixels.reduce((top, corner) => (corner[1] < top[1] ? corner : top));
      group.classList.toggle("hit", isHit);
      set(group.children[0], { points: pixels.join(" ") });
      write(set(group.children[1], { x, y: y - 4 }), isHit ? `${name}: hit` : name);
    });
    points.forEach(([, [x, y]], index) => set(shapes.children[boxes.length + index], { transform: `translate(${x * width} ${y * height})` }));
  }

  return {
    pointer: () => pointer,

    /**
     * @param {Outline} outline
     * @param {boolean} opened
     */
    describe(outline, opened) {
      rig = outline;
      if (opened) held.clear();
      find("boxes-option").hidden = !rig.hasMarkers;
      find("targets-option").hidden = rig.targets.length === 0;
      if (!rigChanged(rig.targets.map((index) => [index, rig.bones[index].name]), rig.skins)) return;
      handles.replaceChildren(...rig.targets.map(handle));
      const choices = rig.skins.filter((name) => name !== "default").map((name) => html("label", {}, html("input", { type: "checkbox", value: name }), name));
      skins.replaceChildren(...(choices.length > 0 ? [html("span", { class: "hint" }, "Skins"), ...choices] : []));
    },

    /** @param {Report} report */
    show({ overlay, skins: worn }) {
      joints = overlay.bones;
      letGo.hidden = held.size === 0;
      handles.hidden = !showTargets.checked;
      shapes.toggleAttribute("hidden", !showBoxes.checked || !rig.hasMarkers);
      if (!shapes.hasAttribute("hidden")) drawShapes(overlay);
      rig.targets.forEach((bone, index) => {
        const [left, top] = joints[bone].map((share) => `${clamp(share, 0, 1) * 100}%`);
        Object.assign(/** @type {HTMLElement} */ (handles.children[index]).style, { left, top });
      });
      for (const box of skins.querySelectorAll("input")) box.checked = worn.includes(rig.skins.indexOf(box.value));
    },
  };
}
