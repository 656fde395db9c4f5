// One scene, for every adapter to draw.

export const SIZE = { width: 520, height: 300 };
export const BACKGROUND = "#342c63";

const square = (side) => [[0, 0], [side, 0], [side, side], [0, side], [side / 2, side / 2]];

/** All that the fox does not show: a mesh with weights, a tint, shear, adding, and a named sprite. */
export const GALLERY = {
  bones: { root: {}, far: { parent: "root", pos: [100, 100] }, leaning: { pos: [40, 170], shear: 30, scale: [-1, 0.8] } },
  parts: {
    cloth: { sprite: "cloth" },
    tinted: { bone: "leaning", sprite: "head", tint: [0.4, 1, 1], opacity: 0.8 },
    added: { sprite: "head", pos: [70, 90], blend: "additive" },
    flag: { sprite: "flag", pos: [140, 200], rot: 20 },
  },
  sprites: {
    head: { image: "node_modules/wingbeat/fox/fox.png", region: [688, 12, 140, 80] },
    cloth: {
      image: "node_modules/wingbeat/fox/fox.png",
      region: [688, 12, 140, 80],
      mesh: {
        vertices: square(100),
        uvs: square(1),
        triangles: [[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]],
        weights: ["root", "root", "far", "root", "root"].map((bone) => [[bone, 1]]),
      },
    },
  },
  clips: { pull: { play: "once", bones: { far: { pos: [[0, 0, 0], [200, 60, 20]] } } } },
  layers: { base: { states: { pull: {} } } },
};

export const FOX = "node_modules/wingbeat/fox/fox.ron";
export const PLACES = {
  fox: { x: 130, y: 250, rotation: 0.1, scaleX: -4, scaleY: 4 },
  gallery: { x: 320, y: 20, rotation: 0, scaleX: 1, scaleY: 1 },
};

export function pose(fox, gallery) {
  fox.set({ "velocity.x": 9 });
  for (let frame = 0; frame < 30; frame++) for (const animator of [fox, gallery]) animator.update(1 / 60);
}

function canvasOf(width, height, boxes) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  for (const [colour, ...box] of boxes) Object.assign(context, { fillStyle: colour }).fillRect(...box);
  return canvas;
}

/** The named sprite as it was drawn, and as a packer would trim and turn it. */
export const flag = () => canvasOf(80, 60, [["#0f0", 20, 10, 50, 30], ["#f00", 20, 10, 20, 10]]);
export const packedFlag = () => canvasOf(64, 64, [["#0f0", 4, 6, 30, 50], ["#f00", 24, 6, 10, 20]]);
export const ATLAS = {
  frames: { flag: { frame: { x: 4, y: 6, w: 50, h: 30 }, rotated: true, trimmed: true, spriteSourceSize: { x: 20, y: 10, w: 50, h: 30 }, sourceSize: { w: 80, h: 60 } } },
  meta: { scale: 1 },
};

/** How many of these objects are still alive, once all garbage is gone. */
export async function survivors(references) {
  for (let round = 0; round < 3; round++) await globalThis.gc({ type: "major", execution: "async" });
  return references.filter((reference) => reference.deref()).length;
}
