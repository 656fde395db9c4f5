// Plays a skeleton in DragonBones' own runtime, with a renderer that only reports what it would draw.

import * as db from "@cocos/dragonbones-js";
import { Factory } from "./stub.js";

/** Steps a second. Every frame rate in the tests divides it, so nested armatures start on time. */
const RATE = 600;
const JUST_AFTER = 1e-7;

const numbers = ({ a, b, c, d, tx, ty }) => [a, b, c, d, tx, ty];
const apply = ([a, b, c, d, tx, ty], [x, y]) => [a * x + c * y + tx, b * x + d * y + ty];

export const times = (outer, inner) => [
  ...apply([...outer.slice(0, 4), 0, 0], inner.slice(0, 2)),
  ...apply([...outer.slice(0, 4), 0, 0], inner.slice(2, 4)),
  ...apply(outer, inner.slice(4)),
];
export const placed = (matrix, points) => points.map((point) => apply(matrix, point));

export function load(skeleton, pages) {
  const factory = new Factory();
  // A nested armature's changes of animation do not fade once it is imported, and a note says so.
  const unfaded = JSON.stringify(skeleton, (key, value) => (key === "fadeInTime" ? 0 : value));
  const data = factory.parseDragonBonesData(JSON.parse(unfaded), "file");
  for (const page of pages) factory.parseTextureAtlasData(page, null, "file");
  return {
    data,
    /** The pose at each of some rising moments, in milliseconds. */
    play(name, clip, moments, skin = "") {
      const armature = factory.buildArmature(name, "file", skin);
      armature.animation.play(clip);
      let [now, step] = [0, 0];
      const advanceTo = (seconds) => {
        advance(armature, seconds - now);
        now = seconds;
      };
      return moments.map((ms) => {
        for (; step / RATE + JUST_AFTER < ms / 1000; step++) advanceTo(step / RATE + JUST_AFTER);
        advanceTo(ms / 1000);
        return look(armature, [1, 0, 0, 1, 0, 0], [1, 1, 1, 1], false);
      });
    },
  };
}

function advance(armature, seconds) {
  for (const { childArmature } of armature.getSlots()) if (childArmature) advance(childArmature, seconds);
  // Otherwise IK of less than full weight would start from its last result, and creep.
  armature.invalidUpdate(null, true);
  armature.advanceTime(seconds);
  for (const { childArmature } of armature.getSlots()) childArmature?.advanceTime(0);
}

function look(armature, root, outerColour, outerAdds) {
  const bones = armature.getBones().map((bone) => [bone.name, numbers(bone.globalTransformMatrix)]);
  const pose = { bones: Object.fromEntries(bones), draws: [], boxes: [] };
  for (const slot of armature.getSlots()) {
    const { alphaMultiplier, redMultiplier, greenMultiplier, blueMultiplier } = slot._colorTransform;
    const colour = [alphaMultiplier, redMultiplier, greenMultiplier, blueMultiplier].map((own, at) => own * outerColour[at]);
    const [matrix, adds] = [times(root, numbers(slot.globalTransformMatrix)), outerAdds || slot._blendMode === 1];
    if (slot.childArmature) {
      const inner = look(slot.childArmature, matrix, colour, adds);
      pose.draws.push(...inner.draws);
      pose.boxes.push(...inner.boxes);
    } else if (slot.boundingBoxData) {
      const own = new db.Matrix();
      slot._displayData.transform.toMatrix(own);
      pose.boxes.push(placed(times(times(root, numbers(slot.parent.globalTransformMatrix)), numbers(own)), outline(slot.boundingBoxData)));
    } else if (slot.display && slot._textureData) {
      // A skin that empties a slot leaves it the default skin's texture, but no display to draw it with.
      const { region, parent } = slot._textureData;
      const shape = slot._deformVertices?.verticesData ? mesh(slot, root, matrix) : { corners: placed(matrix, corners(slot)) };
      pose.draws.push({ slot: slot.name, image: parent.imagePath, region: [region.x, region.y, region.width, region.height], colour, adds, ...shape });
    }
  }
  return pose;
}

/** Where the corners of the region go, clockwise from its top left in the image. */
function corners({ _textureData: { region, rotated, parent }, _pivotX, _pivotY }) {
  const [width, height] = (rotated ? [region.height, region.width] : [region.width, region.height]).map((side) => side * parent.scale);
  const upright = [[0, 0], [width, 0], [width, height], [0, height]].map(([x, y]) => [x - _pivotX, y - _pivotY]);
  return rotated ? [upright[3], ...upright.slice(0, 3)] : upright;
}

export function outline({ type, width, height, vertices }) {
  if (type === 2) return Array.from({ length: vertices.length / 2 }, (_, at) => vertices.slice(2 * at, 2 * at + 2));
  const round = Array.from({ length: 32 }, (_, at) => [Math.cos((at * Math.PI) / 16), Math.sin((at * Math.PI) / 16)]);
  return (type === 1 ? round : [[-1, -1], [1, -1], [1, 1], [-1, 1]]).map(([x, y]) => [(x * width) / 2, (y * height) / 2]);
}

/** Skinning is each renderer's job. The runtime gives every bone's share of a vertex, and its offset. */
function mesh(slot, root, matrix) {
  const { verticesData, vertices: offsets, bones } = slot._deformVertices;
  const { data: { intArray: ints, floatArray: floats }, offset, weight } = verticesData;
  const [count, first] = [ints[offset], ints[offset + 2] & 0xffff];
  const pair = (list, at) => [list[at], list[at + 1]];
  const moved = ([x, y], at) => [x + offsets[2 * at], y + offsets[2 * at + 1]];
  let [int, pull] = [weight && weight.offset + 2 + bones.length, 0];
  const vertices = Array.from({ length: count }, (_, vertex) => {
    if (!weight) return apply(matrix, moved(pair(floats, first + 2 * vertex), vertex));
    const sum = [0, 0];
    for (let left = ints[int++]; left > 0; left--, pull++) {
      const at = (ints[weight.offset + 1] & 0xffff) + 3 * pull;
      const point = apply(numbers(bones[ints[int++]].globalTransformMatrix), moved(pair(floats, at + 1), pull));
      point.forEach((value, axis) => (sum[axis] += value * floats[at]));
    }
    return apply(root, sum);
  });
  const uvs = vertices.map((_, vertex) => pair(floats, first + 2 * (count + vertex)));
  return { vertices, uvs: slot._textureData.rotated ? uvs.map(([u, v]) => [1 - v, u]) : uvs };
}
