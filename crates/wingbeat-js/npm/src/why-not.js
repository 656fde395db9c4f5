import { unknownName } from "./errors.js";
import { entries } from "./tree.js";

/**
 * What became, in the last update, of each transition that could have entered a state.
 * @param {import("./wasm/player.js").Animator} player
 * @param {import("./edition.js").Edition} edition
 * @param {string} target A state or a group.
 * @param {string} [layerName]
 */
export function whyNot(player, { machines, layers }, target, layerName) {
  const searched = layerName === undefined ? machines : [machines[layers.index(layerName)]];
  const machine = searched.find(({ places }) => places.list.includes(target));
  if (!machine) throw unknownName("state", target, searched.flatMap(({ places }) => places.list));
  const index = machines.indexOf(machine);
  if (player.within(index, target)) return `it is in \`${target}\``;

  const doors = new Set([target]);
  for (const door of doors) {
    for (const [name, group] of entries(machine.layer.groups)) if ([group.states].flat().includes(door)) doors.add(name);
  }
  const reasons = (machine.layer.transitions ?? []).flatMap(({ to }, transition) => {
    const [leaves, reason] = (doors.has(to) && player.explain(index, transition)) || [];
    return leaves ? [to === target ? reason : `the way into \`${to}\`: ${reason}`] : [];
  });
  return reasons.join("\n") || `no transition leads from \`${machine.states[player.state(index)]}\` to \`${target}\``;
}
