// The crowd again, through the npm package's public calls, with a sprite on every bone.

import { toRig } from "../character.js";
import { timeRounds } from "./rounds.js";
import { MACHINES, STEP, headStart, makeCharacter, threeCrowd } from "./three-crowd.js";

/** @type {typeof import("../../crates/wingbeat-js/npm/src/index.js")} */
const { DrawList, loadRig } = await import(new URL("/npm/dist/index.js", location.href).href);

const COUNT = 1000;
const character = makeCharacter(false);
const parts = character.bones.map((_, bone) => `"b${bone}": (sprite: "limb")`);
const rig = await loadRig(toRig(character, `parts: {${parts}}, ${MACHINES}`));
const crowd = Array.from({ length: COUNT }, (_, index) => {
  const animator = rig.animator();
  for (let frame = 0; frame < headStart(index); frame++) animator.set("speed", 4).update(STEP);
  return animator;
});
const list = new DrawList().read(crowd);

function crowdFrame() {
  for (let index = 0; index < COUNT; index++) crowd[index].set("speed", 3.5 + index / COUNT).update(STEP);
  list.read(crowd);
}

/** @type {(index: number) => number[]} Each part sits on its bone, so its draw has the bone's transform. */
function transformsOf(index) {
  return parts.flatMap((_, part) => {
    const matrix = (index * parts.length + part) * DrawList.STRIDE + DrawList.MATRIX;
    return [...list.data.subarray(matrix, matrix + 6)];
  });
}

export const fight = () => timeRounds({ ours: crowdFrame, ...threeCrowd(character, COUNT, transformsOf) });

/** @type {(frames: number) => number} Gives the characters in a frame. */
export function play(frames) {
  for (let frame = 0; frame < frames; frame++) crowdFrame();
  return COUNT;
}
