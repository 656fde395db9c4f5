// Every clip of every armature, at 20 moments between its keys, against DragonBones' own runtime.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { load, outline, placed } from "./runtime.js";
import { ATLAS, randomSkeleton, SKELETONS } from "./skeletons.js";
import { assertNear, folderWith, poses, readJson, SAMPLES, wingbeat, withSamples } from "./support.js";

const [MATRIX, PIXELS, COLOUR] = [0.01, 0.5, 0.011];
const MOMENTS = 20;
/** Less than this and a draw may be left out. */
const FAINT = 0.004;

function compare(t, file, skeleton, pages, armatures) {
  const runtime = load(skeleton, pages);
  const worst = { matrix: 0, pixels: 0, poses: 0 };
  for (const name of armatures ?? runtime.data.armatureNames) {
    const { animations, animationNames, skins } = runtime.data.getArmature(name);
    const { clips } = JSON.parse(wingbeat("info", file, "--armature", name, "--json"));
    assert.deepEqual(clips.slice(0, animationNames.length).map((clip) => clip.name), animationNames);
    for (const [index, clip] of animationNames.entries()) {
      const length = animations[clip].duration * animations[clip].scale * 1000;
      assertNear(clips[index].duration_ms, length, 1, `the length of ${clip}`);
      const moments = Array.from({ length: MOMENTS }, (_, at) => (length * (at + 0.3719)) / MOMENTS);
      for (const skin of Object.keys(skins).length > 1 ? Object.keys(skins) : ["default"]) {
        const own = poses(file, clip, moments, "--armature", name, ...(skin === "default" ? [] : ["--skin", skin]));
        for (const [at, theirs] of runtime.play(name, clip, moments, skin).entries()) {
          comparePose(own[at], theirs, `${name}, ${clip} in ${skin} at ${moments[at]} ms`, worst);
        }
      }
    }
  }
  assert.ok(worst.poses > 0);
  t.diagnostic(`${worst.poses} poses: matrices within ${worst.matrix.toPrecision(1)}, places within ${worst.pixels.toPrecision(1)} px`);
}

function comparePose(own, theirs, when, worst) {
  const near = (actual, expected, what) => (worst.pixels = Math.max(worst.pixels, assertNear(actual, expected, PIXELS, `${when}: ${what}`)));
  for (const [bone, matrix] of Object.entries(theirs.bones)) {
    worst.matrix = Math.max(worst.matrix, assertNear(own.bones[bone].slice(0, 4), matrix.slice(0, 4), MATRIX, `${when}: bone ${bone}`));
    near(own.bones[bone].slice(4), matrix.slice(4), `the place of bone ${bone}`);
  }
  const [draws, expected] = [own.draws.filter((draw) => draw.opacity > FAINT), theirs.draws.filter((draw) => draw.colour[0] > FAINT)];
  assert.deepEqual(
    draws.map((draw) => [draw.part.split("/").at(-1), draw.image, draw.region, draw.blend === "additive"]),
    expected.map((draw) => [draw.slot.split("/").at(-1), draw.image, draw.region, draw.adds]),
    when,
  );
  for (const [index, draw] of draws.entries()) {
    const { colour, corners, vertices, uvs } = expected[index];
    assertNear([draw.opacity, draw.tint], colour, COLOUR, `${when}: the colour of ${draw.part}`);
    near(draw.vertices ?? draw.corners, vertices ?? corners, draw.part);
    assertNear(draw.uvs ?? [], uvs ?? [], 0.0001, `${when}: the uvs of ${draw.part}`);
  }
  const boxes = Object.values(own.boxes).map((box) => placed(box.transform, boxCorners(box)));
  const leftFirst = (list) => list.toSorted((a, b) => a[0][0] - b[0][0]);
  near(leftFirst(boxes), leftFirst(theirs.boxes), "the boxes");
  worst.poses++;
}

function boxCorners({ rect, ellipse, polygon }) {
  if (polygon) return polygon;
  const [x, y, width, height] = rect ? [rect[0] + rect[2] / 2, rect[1] + rect[3] / 2, rect[2], rect[3]] : [ellipse[0], ellipse[1], 2 * ellipse[2], 2 * ellipse[3]];
  return placed([1, 0, 0, 1, x, y], outline({ type: rect ? 0 : 1, width, height }));
}

for (const name of ["mecha_1406/mecha_1406", "mecha_1004d/mecha_1004d", "effect/effect", "you_xin/body", "animation_base_test/animation_base_test"]) {
  test(`the sample ${name}`, withSamples, (t) => {
    const [file, atlas] = ["ske", "tex"].map((kind) => join(SAMPLES, "dragonbones", `${name}_${kind}.json`));
    compare(t, file, readJson(file), [readJson(atlas)]);
  });
}

function compareOwn(t, skeleton) {
  const folder = folderWith(t, { "moth_ske.json": skeleton, "moth_tex_0.json": ATLAS[0], "moth_tex_1.json": ATLAS[1] });
  compare(t, join(folder, "moth_ske.json"), skeleton, ATLAS);
}

for (const [name, skeleton] of Object.entries(SKELETONS)) test(name, (t) => compareOwn(t, skeleton));

test("random skeletons", (t) => {
  for (let seed = 1; seed <= 12; seed++) compareOwn(t, randomSkeleton(seed));
});

test("the RON that is written plays as the file does", (t) => {
  for (const skeleton of Object.values(SKELETONS)) {
    const folder = folderWith(t, { "moth_ske.json": skeleton, "moth_tex_0.json": ATLAS[0], "moth_tex_1.json": ATLAS[1] });
    const [file, rig] = [join(folder, "moth_ske.json"), join(folder, "moth.ron")];
    wingbeat("import", file, "-o", rig);
    assert.match(wingbeat("check", rig), /^0 findings/);
    for (const { name } of JSON.parse(wingbeat("info", file, "--json")).clips) {
      assert.deepEqual(poses(rig, name, [0, 130, 470]), poses(file, name, [0, 130, 470]));
    }
  }
});
