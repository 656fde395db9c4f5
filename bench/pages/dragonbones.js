// The benchmark `animation_vs_dragonbones`: an artist's character, with IK, that never stops
// crossfading. Each side loads the same file, and writes every draw into an array.

import { Factory } from "../../tests/formats/stub.js";
import { timeRounds } from "./rounds.js";
import { STEP } from "./three-crowd.js";

/** @type {typeof import("../../crates/wingbeat-js/npm/src/index.js")} */
const { DrawList, loadRig } = await import(new URL("/npm/dist/index.js", location.href).href);

const COUNT = 200;
const FILE = "/samples/mecha_1406";
const CLIPS = ["idle", "walk"];
const FADE_FRAMES = 32;
const FADE_MS = 1000 * FADE_FRAMES * STEP;
/** In pixels, on a character that is about 300 across. */
const TOLERANCE = 0.5;

/** @type {(index: number) => number} Puts each into a fade, and out of step with its neighbours. */
const headStart = (index) => FADE_FRAMES + 1 + ((index * 37) % (2 * FADE_FRAMES));

const rig = await loadRig(`(version: 1, base: "mecha_1406_ske.json", layers: {"base": (
  start: "idle", blend: ${FADE_MS}, states: {"idle": (), "walk": ()},
  transitions: [(from: "idle", to: "walk", at: Ms(${FADE_MS})), (from: "walk", to: "idle", at: Ms(${FADE_MS}))],
)})`, { url: `${FILE}.ron` });
const crowd = Array.from({ length: COUNT }, () => rig.animator());
const list = new DrawList();

const factory = /** @type {any} */ (new Factory());
const [skeleton, atlas] = await Promise.all(["ske", "tex"].map(async (kind) => (await fetch(`${FILE}_${kind}.json`)).json()));
factory.parseDragonBonesData(skeleton, "file");
factory.parseTextureAtlasData(atlas, null, "file");

/** DragonBones has no state machine: a frame count starts its fades. */
class Peer {
  armature = factory.buildArmature(skeleton.armature[0].name, "file");
  frames = 0;

  update() {
    const fades = this.frames / FADE_FRAMES;
    if (Number.isInteger(fades)) {
      const { animation } = this.armature;
      // By default both clips would stand still while they fade.
      const fade = { animation: CLIPS[fades % 2], fadeInTime: fades > 0 ? FADE_MS / 1000 : 0, pauseFadeIn: false, pauseFadeOut: false };
      animation.playConfig(Object.assign(animation.animationConfig, fade));
    }
    this.frames += 1;
    this.armature.advanceTime(STEP);
  }
}

const peers = Array.from({ length: COUNT }, () => new Peer());
const theirs = new Float32Array(COUNT * rig.parts.length * DrawList.STRIDE);

function ours() {
  for (let index = 0; index < COUNT; index++) crowd[index].update(STEP);
  list.read(crowd);
}

function peer() {
  let at = 0;
  for (const each of peers) {
    each.update();
    for (const { display, globalTransformMatrix: matrix, _colorTransform: colour } of each.armature.getSlots()) {
      if (!display) continue;
      theirs[at] = matrix.a;
      theirs[at + 1] = matrix.b;
      theirs[at + 2] = matrix.c;
      theirs[at + 3] = matrix.d;
      theirs[at + 4] = matrix.tx;
      theirs[at + 5] = matrix.ty;
      theirs[at + 6] = colour.alphaMultiplier;
      at += DrawList.STRIDE;
    }
  }
}

function check() {
  peers.forEach(({ armature }, index) => {
    for (const { name, globalTransformMatrix: matrix } of armature.getBones()) {
      const { x, y } = crowd[index].bone(name);
      const apart = Math.hypot(x - matrix.tx, y - matrix.ty);
      if (!(apart < TOLERANCE)) throw new Error(`the bone ${name} of character ${index} is ${apart} px from DragonBones'`);
    }
  });
}

crowd.forEach((animator, index) => {
  for (let frame = 0; frame < headStart(index); frame++) {
    animator.update(STEP);
    peers[index].update();
  }
});

export const fight = async () => ({ count: COUNT, ...(await timeRounds({ ours, peer, check })) });
