// The benchmark `animation_vs_three`: the crowd, played from Rust.

import { toRig } from "../character.js";
import { Crowd } from "./ours.js";
import { MACHINES, STEP, headStart, makeCharacter, threeCrowd } from "./three-crowd.js";

/** @type {(character: import("../character.js").Character, count: number) => import("./ours.js").Crowd} */
function makeCrowd(character, count) {
  const crowd = new Crowd(toRig(character, MACHINES), count);
  for (let index = 0; index < count; index++) {
    for (let frame = 0; frame < headStart(index); frame++) crowd.update_one(index, STEP);
  }
  return crowd;
}

/** @type {(count: number) => () => void} */
export function alone(count) {
  const crowd = makeCrowd(makeCharacter(false), count);
  return () => crowd.update(STEP);
}

/**
 * @param {number} count Of characters.
 * @param {boolean} staggered Whether no two tracks share their key times, which is wingbeat's worst case.
 * @returns {import("./duel.js").Duel}
 */
export function besideThree(count, staggered) {
  const character = makeCharacter(staggered);
  const crowd = makeCrowd(character, count);
  return { ours: () => crowd.update(STEP), ...threeCrowd(character, count, (index) => crowd.transforms(index)) };
}
