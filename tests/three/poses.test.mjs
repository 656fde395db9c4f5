// An independent check: the same clips give the same poses in wingbeat and in three.js's
// AnimationMixer, wherever the two mean the same thing. They differ on purpose in interrupted
// fades, in keys more than 180° apart, and in eases, so none of those is here.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as THREE from "three";
import { difference, randomCharacter, toRig, toThreeBones, toThreeClip } from "../../bench/character.js";

/** For every entry of every world matrix, on a character that is about 100 units across. */
const TOLERANCE = 0.002;
const FRAMES_A_SECOND = 64;
const FRAMES = 200;
/** `cargo build -p wingbeat --example export` makes it. */
const EXPORT = fileURLToPath(new URL("../../target/debug/examples/export", import.meta.url));
const character = randomCharacter(7, { walk: 1000, run: 700, breathe: 2300 }, true);

/** Each frame's world transforms, from the example that prints them. */
function wingbeatPoses(rig) {
  const csv = execFileSync(EXPORT, [FRAMES_A_SECOND, FRAMES].map(String), { input: rig, encoding: "utf8" });
  const poses = Array.from({ length: FRAMES }, () => []);
  for (const line of csv.trim().split("\n").slice(1)) {
    const [frame, , ...transform] = line.split(",");
    poses[frame - 1].push(...transform.map(Number));
  }
  return poses;
}

/** The largest difference over all frames. `start` may return a function to call before each. */
function compare(rig, start) {
  const bones = toThreeBones(character);
  const mixer = new THREE.AnimationMixer(bones[0]);
  const action = (name, additive = false) => mixer.clipAction(toThreeClip(character, name, additive));
  const beforeFrame = start(action);
  const differences = wingbeatPoses(rig).map((pose, frame) => {
    beforeFrame?.(frame / FRAMES_A_SECOND);
    mixer.update(1 / FRAMES_A_SECOND);
    bones[0].updateMatrixWorld();
    return difference(pose, bones);
  });
  return Math.max(...differences);
}

function agrees(name, rig, start) {
  test(name, (context) => {
    const apart = compare(rig, start);
    context.diagnostic(`largest difference: ${apart.toExponential(1)}`);
    assert.ok(apart < TOLERANCE, `the poses are ${apart} apart`);
  });
}

const rig = (layers, params = "") => toRig(character, `params: {${params}}, layers: {${layers}}`);
const WALK = `"legs": (states: {"walk": ()})`;
const fadeToRun = (fields) => `"legs": (states: {"walk": (), "run": ()}, transitions: [(from: "walk", to: "run", at: Ms(500), blend: 1500, ${fields})])`;
const BREATH = `"breath": (mode: Additive, weight: 0.6, states: {"breathe": ()})`;

/** Plays `walk`, and fades to `run` after half a second. */
function fade(action, freeze = false) {
  const walk = action("walk").play();
  return (seconds) => {
    if (seconds !== 0.5) return;
    action("run").play().crossFadeFrom(walk, 1.5, false);
    walk.paused = freeze;
  };
}

agrees("a loop", rig(WALK), (action) => void action("walk").play());

agrees("a loop at another speed", rig(`"legs": (states: {"run": (speed: 1.7)})`), (action) => {
  action("run").setEffectiveTimeScale(1.7).play();
});

agrees("a clip that plays once", rig(WALK).replace(`"walk": (bones`, `"walk": (play: Once, bones`), (action) => {
  action("walk").setLoop(THREE.LoopOnce, 1).play().clampWhenFinished = true;
});

agrees("a ping-pong", rig(WALK).replace(`"walk": (bones`, `"walk": (play: PingPong, bones`), (action) => {
  action("walk").setLoop(THREE.LoopPingPong, Infinity).play();
});

agrees("a layer at half weight", rig(`"legs": (weight: 0.5, states: {"walk": ()})`), (action) => {
  action("walk").setEffectiveWeight(0.5).play();
});

agrees("a crossfade", rig(fadeToRun("")), (action) => fade(action));

agrees("a frozen fade", rig(fadeToRun("kind: Frozen")), (action) => fade(action, true));

agrees("an additive layer over a crossfade", rig(`${fadeToRun("")}, ${BREATH}`), (action) => {
  action("breathe", true).setEffectiveWeight(0.6).play();
  return fade(action);
});

agrees(
  "a blend tree, whose clips share a cycle of their mean length",
  rig(`"legs": (states: {"go": (motion: Blend1d("speed", [(0, "walk"), (3, "run")]))})`, `"speed": Number(2)`),
  (action) => {
    action("walk").setEffectiveWeight(1 / 3).setDuration(0.8).play();
    action("run").setEffectiveWeight(2 / 3).setDuration(0.8).play();
  },
);

test("the comparison notices a speed that is off by a thousandth", () => {
  assert.ok(compare(rig(WALK), (action) => void action("walk").setEffectiveTimeScale(1.001).play()) > 100 * TOLERANCE);
});
