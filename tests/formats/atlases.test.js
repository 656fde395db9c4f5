// Where every frame is drawn, and from which pixels, against PixiJS and Phaser.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertNear, folderWith, poses, readJson, SAMPLES, wingbeat, withSamples } from "./support.js";

globalThis.navigator ??= { userAgent: "" };
const { Sprite, Spritesheet, Texture, TextureSource } = await import("pixi.js");
// Phaser as a whole needs a browser, and its parsers do not.
const phaser = (path) => createRequire(import.meta.url)(fileURLToPath(new URL(`../../node_modules/phaser3/src/textures/${path}`, import.meta.url)));

/** Each frame's image, and for two opposite corners where they are drawn and where they are in it. */
async function inPixi(file) {
  const pages = [file, ...(readJson(file).meta.related_multi_packs ?? []).map((name) => join(dirname(file), name))];
  const frames = {};
  for (const data of pages.map(readJson)) {
    const { w: width, h: height } = data.meta.size;
    const source = new TextureSource({ width, height });
    for (const [name, texture] of Object.entries(await new Spritesheet(new Texture({ source }), data).parse())) {
      // With no anchor PixiJS takes the top left corner, and wingbeat the centre, as Phaser does.
      const { minX, minY, maxX, maxY } = new Sprite({ texture, anchor: texture.defaultAnchor ?? 0.5 }).visualBounds;
      const { x0, y0, x2, y2 } = texture.uvs;
      frames[name] = { image: data.meta.image, corners: [[minX, minY, x0 * width, y0 * height], [maxX, maxY, x2 * width, y2 * height]] };
    }
  }
  return frames;
}

function inPhaser(file) {
  const [data, Frame, frames] = [readJson(file), phaser("Frame"), {}];
  const pages = data.textures ?? [data.meta];
  const texture = {
    customData: {},
    source: pages.map(({ size, image }) => ({ width: size.w, height: size.h, image })),
    add: (name, ...place) => (frames[name] = new Frame(texture, name, ...place)),
  };
  const parse = phaser(data.textures || Array.isArray(data.frames) ? "parsers/JSONArray" : "parsers/JSONHash");
  pages.forEach((_, index) => parse(texture, index, data));
  delete frames.__BASE;
  const place = ({ source: { width, height, image }, ...frame }, { realWidth, realHeight }) => {
    const [x, y] = frame.customPivot ? [frame.pivotX, frame.pivotY] : [0.5, 0.5];
    const [left, top] = [frame.x - x * realWidth, frame.y - y * realHeight];
    const far = [left + frame.cutWidth, top + frame.cutHeight, frame.u1 * width, frame.v1 * height];
    return { image, corners: [[left, top, frame.u0 * width, frame.v0 * height], far] };
  };
  return Object.fromEntries(Object.entries(frames).map(([name, frame]) => [name, place(frame, frame)]));
}

function compare(t, file, expected) {
  const names = Object.keys(expected);
  assert.deepEqual(JSON.parse(wingbeat("info", file, "--json")).sprites.toSorted(), names.toSorted());
  const rig = { base: file, clips: { every: { parts: { sprite: { frames: names.map((name) => [name, 10]) } } } } };
  const shown = poses(join(folderWith(t, { "rig.json": rig }), "rig.json"), "every", names.map((_, index) => 10 * index + 5));
  for (const [index, name] of names.entries()) {
    const [{ sprite, image, corners, region: [x, y, width, height] }] = shown[index].draws;
    assert.deepEqual([sprite, basename(image)], [name, expected[name].image]);
    const pixels = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
    const own = corners.map((corner, at) => [...corner, ...pixels[at]]).sort((a, b) => a[0] + a[1] - b[0] - b[1]);
    assertNear([own[0], own[3]], expected[name].corners, 0.01, name);
  }
}

for (const name of ["atlas/building1", "atlas/building1@2x", "atlas/multi-pack-0", "atlas/multi-pack-1", "atlas/fighter", "faults/pixi-anchor-scale"]) {
  const file = join(SAMPLES, `${name}.json`);
  test(`PixiJS: the sample ${name}`, withSamples, async (t) => compare(t, file, await inPixi(file)));
}

for (const name of ["atlas/fauna", "atlas/penquin", "atlas/fighter"]) {
  const file = join(SAMPLES, `${name}.json`);
  test(`Phaser: the sample ${name}`, withSamples, (t) => compare(t, file, inPhaser(file)));
}

const TRIMMED = { trimmed: true, spriteSourceSize: { x: 3, y: 7, w: 10, h: 24 }, sourceSize: { w: 32, h: 40 } };
const frames = (stem, point) =>
  [{}, TRIMMED, { ...TRIMMED, rotated: true }, { rotated: true, [point]: { x: 0.2, y: 1 } }, { ...TRIMMED, rotated: true, [point]: { x: 0.75, y: 0.1 } }, { ...TRIMMED, trimmed: false }].map(
    (more, at) => ({ filename: `${stem}/${at + 8}.png`, frame: { x: 30 * at, y: 5, w: 10, h: 24 }, ...more }),
  );
const size = { w: 200, h: 40 };

test("Phaser: several pages, with turned and trimmed frames and pivots", (t) => {
  const textures = [{ image: "a.png", size, scale: 1, frames: frames("fly", "pivot") }, { image: "b.png", size, scale: 0.5, frames: frames("sit", "anchor") }];
  const file = join(folderWith(t, { "moth.json": { textures } }), "moth.json");
  compare(t, file, inPhaser(file));
});

test("PixiJS: pages of different scales, with an animation that crosses them", async (t) => {
  const page = (stem, scale, other) => ({
    frames: Object.fromEntries(frames(stem, "anchor").map((frame) => [frame.filename, frame])),
    meta: { image: `${stem}.png`, size, scale, related_multi_packs: [other] },
  });
  const animations = { land: ["fly/9.png", "sit/8.png", "fly/9.png"] };
  const folder = folderWith(t, { "a.json": { ...page("fly", "2", "b.json"), animations }, "b.json": page("sit", 0.25, "a.json") });
  for (const file of [join(folder, "a.json"), join(folder, "b.json")]) {
    compare(t, file, await inPixi(file));
    assert.deepEqual(poses(file, "land", [50, 150, 250]).map(({ draws }) => draws[0].sprite), animations.land);
  }
});
