// One random character, written both as a wingbeat rig and as three.js objects and clips.
// The benchmark and the independent check of wingbeat's poses both play it.

import * as THREE from "three";

/**
 * @typedef {{ ms: number, value: number[] }} Key
 * @typedef {{ pos: Key[], rot: Key[], scale: Key[] }} Tracks Relative to rest, as in a rig.
 * @typedef {{ length: number, bones: Tracks[] }} Clip
 * @typedef {{ parent: number | null, pos: number[], rot: number, scale: number[] }} Bone
 * @typedef {{ bones: Bone[], clips: Record<string, Clip> }} Character
 */

const BONES = 16;
const KEYS = 8;

/**
 * A spine of four bones with a limb of three on each, and looping clips that key every bone's
 * position, rotation and scale. Angles stay within 80° of rest, so that both libraries turn the
 * same way.
 * @param {number} seed
 * @param {Record<string, number>} lengths Each clip's, in milliseconds.
 * @param {boolean} staggered Whether each track has key times of its own, or all share a clip's.
 * @returns {Character}
 */
export function randomCharacter(seed, lengths, staggered) {
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => Number((low + (high - low) * THREE.MathUtils.seededRandom()).toFixed(3));
  THREE.MathUtils.seededRandom(seed);

  /** @type {(length: number, size: number, low: number, high: number) => Key[]} */
  const track = (length, size, low, high) => {
    const values = Array.from({ length: KEYS - 1 }, () => Array.from({ length: size }, () => between(low, high)));
    return [...values, values[0]].map((value, key) => {
      const shift = staggered && key > 0 && key < KEYS - 1 ? between(-0.4, 0.4) : 0;
      return { ms: Math.round(((key + shift) * length) / (KEYS - 1)), value };
    });
  };
  const bones = Array.from({ length: BONES }, (_, bone) => ({
    parent: bone === 0 ? null : bone - (bone % 4 === 0 ? 4 : 1),
    pos: [between(5, 15), between(-5, 5)],
    rot: between(-180, 180),
    scale: [between(0.9, 1.1) * (bone === 5 ? -1 : 1), between(0.9, 1.1)],
  }));
  const clips = Object.entries(lengths).map(([name, length]) => {
    const tracks = () => ({
      pos: track(length, 2, -3, 3),
      rot: track(length, 1, -80, 80),
      scale: track(length, 2, 0.9, 1.1),
    });
    return [name, { length, bones: bones.map(tracks) }];
  });
  return { bones, clips: Object.fromEntries(clips) };
}

/**
 * @param {Character} character
 * @param {string} machines The rig's `params` and `layers`.
 * @returns {string} A rig's text.
 */
export function toRig({ bones, clips }, machines) {
  /** @type {(keys: Key[]) => string} */
  const track = (keys) => `[${keys.map(({ ms, value }) => `(${ms}, ${value})`)}]`;
  const skeleton = bones.map(({ parent, pos, rot, scale }, bone) => {
    return `"b${bone}": (parent: "${parent === null ? "" : `b${parent}`}", pos: (${pos}), rot: ${rot}, scale: (${scale}))`;
  });
  const written = Object.entries(clips).map(([name, clip]) => {
    const tracks = clip.bones.map(({ pos, rot, scale }, bone) => {
      return `"b${bone}": (pos: ${track(pos)}, rot: ${track(rot)}, scale: ${track(scale)})`;
    });
    return `"${name}": (bones: {${tracks.join(",\n")}})`;
  });
  return `(version: 1, bones: {${skeleton.join(",\n")}}, clips: {${written.join(",\n")}}, ${machines})`;
}

/** @type {(degrees: number) => THREE.Quaternion} */
const turn = (degrees) => new THREE.Quaternion().setFromAxisAngle(new THREE.Vector3(0, 0, 1), (degrees * Math.PI) / 180);

/**
 * @param {Character} character
 * @returns {THREE.Bone[]} Parents first, starting with the root.
 */
export function toThreeBones({ bones }) {
  const objects = bones.map(() => new THREE.Bone());
  bones.forEach(({ parent, pos, rot, scale }, bone) => {
    const object = objects[bone];
    object.name = `b${bone}`;
    object.position.set(pos[0], pos[1], 0);
    object.quaternion.copy(turn(rot));
    object.scale.set(scale[0], scale[1], 1);
    if (parent !== null) objects[parent].add(object);
  });
  return objects;
}

/**
 * @param {Character} character
 * @param {string} name
 * @param {boolean} additive Whether three.js is to make it relative to the rest pose.
 */
export function toThreeClip({ bones, clips }, name, additive) {
  /** @type {(tracks: Tracks[]) => THREE.AnimationClip} */
  const absolute = (tracks) => {
    /** @type {(keys: Key[]) => number[]} */
    const times = (keys) => keys.map(({ ms }) => ms / 1000);
    const all = tracks.flatMap(({ pos, rot, scale }, bone) => {
      const rest = bones[bone];
      const positions = pos.flatMap(({ value: [x, y] }) => [rest.pos[0] + x, rest.pos[1] + y, 0]);
      const rotations = rot.flatMap(({ value: [degrees] }) => turn(rest.rot + degrees).toArray());
      const scales = scale.flatMap(({ value: [x, y] }) => [rest.scale[0] * x, rest.scale[1] * y, 1]);
      return [
        new THREE.VectorKeyframeTrack(`b${bone}.position`, times(pos), positions),
        new THREE.QuaternionKeyframeTrack(`b${bone}.quaternion`, times(rot), rotations),
        new THREE.VectorKeyframeTrack(`b${bone}.scale`, times(scale), scales),
      ];
    });
    return new THREE.AnimationClip(name, clips[name].length / 1000, all);
  };
  const clip = absolute(clips[name].bones);
  const atRest = { pos: [{ ms: 0, value: [0, 0] }], rot: [{ ms: 0, value: [0] }], scale: [{ ms: 0, value: [1, 1] }] };
  return additive ? THREE.AnimationUtils.makeClipAdditive(clip, 0, absolute(bones.map(() => atRest))) : clip;
}

/**
 * How far apart the two sides' world transforms are: the largest difference in any entry.
 * @param {ArrayLike<number>} ours Six numbers a bone.
 * @param {THREE.Bone[]} theirs With their world matrices up to date.
 */
export function difference(ours, theirs) {
  const flat = theirs.flatMap(({ matrixWorld }) => [0, 1, 4, 5, 12, 13].map((entry) => matrixWorld.elements[entry]));
  return Math.max(...flat.map((value, index) => Math.abs(value - ours[index])));
}
