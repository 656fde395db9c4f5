// The duels that need `crates/bench-wasm`.

import * as animation from "./animation.js";
import * as pigs from "./pigs.js";
import { timeRounds } from "./rounds.js";
import * as sprites from "./sprites.js";

/** @typedef {import("./rounds.js").Duel} Duel */

/** @type {(make: (count: number) => Duel["ours"] | Promise<Duel["ours"]>, count: number) => Promise<Duel>} */
const tenTimes = async (make, count) => ({ ours: await make(10 * count), peer: await make(count) });

const DUELS = {
  animation: () => animation.besideThree(1000, false),
  staggered: () => animation.besideThree(1000, true),
  sprites: () => sprites.besidePixi(10_000),
  moreCharacters: () => tenTimes(animation.alone, 1000),
  moreSprites: () => tenTimes(sprites.alone, 10_000),
  morePigs: () => tenTimes(pigs.alone, 100),
};

/** @typedef {keyof typeof DUELS} DuelName */

/** @param {DuelName} name */
export const fight = async (name) => timeRounds(await DUELS[name]());
