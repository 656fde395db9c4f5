import { loadRig } from "wingbeat";
import { draw, loadImages } from "wingbeat/canvas";
import { BACKGROUND, FOX, GALLERY, PLACES, SIZE, flag, pose } from "./scene.js";

export async function picture({ debug }) {
  const rigs = await Promise.all([loadRig(FOX), loadRig(GALLERY)]);
  await Promise.all([loadImages(rigs[0]), loadImages(rigs[1], { flag: flag() })]);
  const [fox, gallery] = rigs.map((rig) => rig.animator({ debug }));
  pose(fox, gallery);
  const context = Object.assign(document.createElement("canvas"), SIZE).getContext("2d");
  Object.assign(context, { fillStyle: BACKGROUND }).fillRect(0, 0, SIZE.width, SIZE.height);
  draw(context, fox, PLACES.fox);
  draw(context, gallery, PLACES.gallery);
  return context.canvas.toDataURL();
}
