// A crowd in which every character is always crossfading between two clips under an additive third:
// its machines for wingbeat, and its peers in three.js's AnimationMixer.

import * as THREE from "three";
import { difference, randomCharacter, toThreeBones, toThreeClip } from "../character.js";

/** A power of two, so that both sides' clocks are exact and their fades start on the same frame. */
const FRAMES_A_SECOND = 64;
export const STEP = 1 / FRAMES_A_SECOND;
const ADDITIVE_WEIGHT = 0.5;
/** In units, on a character that is about 100 across. */
const TOLERANCE = 0.002;

/** Each fade lasts until the next begins. The other transitions are tried every frame, and fail. */
export const MACHINES = `
  params: {"speed": Number(0), "grounded": Bool(true), "jump": Trigger, "hit": Trigger},
  layers: {
    "legs": (
      blend: 1000,
      states: {"walk": (), "run": (), "air": (motion: Nothing), "hurt": (motion: Nothing)},
      transitions: [
        (to: "hurt", when: "hit", priority: 100),
        (to: "air", when: "jump && grounded || !grounded", priority: 50),
        (from: "walk", to: "run", at: Ms(1000), when: "speed > 3"),
        (from: "run", to: "walk", at: Ms(1000), when: "speed < 5"),
        (from: ["air", "hurt"], to: "walk", when: "grounded"),
      ],
    ),
    "breath": (mode: Additive, weight: ${ADDITIVE_WEIGHT}, states: {"breathe": ()}),
  }`;

/** One character in three.js, which has no state machine: a frame count starts its fades. */
class Peer {
  /**
   * @param {import("../character.js").Character} character
   * @param {THREE.AnimationClip[]} clips
   */
  constructor(character, [walk, run, breathe]) {
    this.bones = toThreeBones(character);
    this.mixer = new THREE.AnimationMixer(this.bones[0]);
    this.current = this.mixer.clipAction(walk).play();
    this.other = this.mixer.clipAction(run);
    this.mixer.clipAction(breathe).setEffectiveWeight(ADDITIVE_WEIGHT).play();
    this.frames = 0;
  }

  update() {
    if (this.frames > 0 && this.frames % FRAMES_A_SECOND === 0) {
      [this.current, this.other] = [this.other, this.current];
      this.current.reset().play().crossFadeFrom(this.other, 1, false);
    }
    this.frames += 1;
    this.mixer.update(STEP);
    this.bones[0].updateMatrixWorld();
  }
}

/** @type {(staggered: boolean) => import("../character.js").Character} */
export const makeCharacter = (staggered) => randomCharacter(1, { walk: 1000, run: 700, breathe: 2300 }, staggered);

/** @type {(index: number) => number} Puts each into its first fade, and out of step with its neighbours. */
export const headStart = (index) => FRAMES_A_SECOND + 1 + ((index * 37) % FRAMES_A_SECOND);

/**
 * three.js's side of a duel.
 * @param {import("../character.js").Character} character
 * @param {number} count
 * @param {(index: number) => ArrayLike<number>} transformsOf One of ours: six numbers a bone.
 * @returns {Omit<import("./rounds.js").Duel, "ours">}
 */
export function threeCrowd(character, count, transformsOf) {
  const clips = ["walk", "run", "breathe"].map((name) => toThreeClip(character, name, name === "breathe"));
  const peers = Array.from({ length: count }, () => new Peer(character, clips));
  peers.forEach((peer, index) => {
    for (let frame = 0; frame < headStart(index); frame++) peer.update();
  });
  return {
    peer() {
      for (const each of peers) each.update();
    },
    check() {
      peers.forEach(({ bones }, index) => {
        const apart = difference(transformsOf(index), bones);
        if (!(apart < TOLERANCE)) throw new Error(`character ${index} differs from three.js's by ${apart}`);
      });
    },
  };
}
