// A rig whose clips a sprite plays. Only Phaser knows when they end, so each transition that waits
// for an end or a phase is rewritten to read parameters that the adapter sets.

import { Edition } from "../edition.js";
import { entries, named } from "../tree.js";

export const ENDED = "animation.ended";
export const PROGRESS = "animation.progress";
/** In a loop, the progress one frame ago; otherwise -1, so that a phase stays open once it has come. */
export const BEFORE = "animation.before";

/** @type {WeakMap<Edition, Map<string, Edition>>} By layer. */
const REWRITTEN = new WeakMap();

/** @type {(edition: Edition, layerName: string) => Edition} */
export function forSprites(edition, layerName) {
  const made = REWRITTEN.get(edition) ?? new Map();
  REWRITTEN.set(edition, made);
  if (!made.has(layerName)) made.set(layerName, rewrite(edition, layerName));
  return made.get(layerName);
}

/** @type {(edition: Edition, layerName: string) => Edition} */
function rewrite({ object, url }, layerName) {
  const params = named([...entries(object.params), [ENDED, false], [PROGRESS, 0], [BEFORE, -1]]);
  const layers = entries(object.layers).map(([name, layer]) => {
    return /** @type {[string, typeof layer]} */ ([name, name === layerName ? { ...layer, transitions: layer.transitions?.map(byCondition) } : layer]);
  });
  return new Edition({ object: { ...object, params, layers: named(layers) }, url });
}

/** @type {(transition: import("../rig-object.js").Transition) => import("../rig-object.js").Transition} */
function byCondition(transition) {
  const { at, when, ...rest } = transition;
  const phase = at === "end" ? 1 : at && "phase" in at ? at.phase : undefined;
  if (phase === undefined) return transition;
  const decimal = Number(phase.toFixed(5));
  const moment = phase === 1 ? ENDED : `${PROGRESS} >= ${decimal} && ${BEFORE} < ${decimal}`;
  return { ...rest, when: when?.trim() ? `(${when}) && ${moment}` : moment };
}
