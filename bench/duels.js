// The benchmarks that run inside one page: see `pages/duel.js`.

import { visit } from "./visit.js";

/** @typedef {(bench: import("./visit.js").Bench) => Promise<import("./results.js").Result[]>} Group */

/**
 * @param {import("./visit.js").Bench} bench
 * @param {import("./pages/duel.js").DuelName} name
 * @returns {Promise<{ ours: number[], peer: number[] }>}
 */
function fight(bench, name) {
  return visit(bench, async (page) => {
    await page.goto("bench/duel.html");
    return page.evaluate(async ([script, name]) => (await import(script)).fight(name), ["/bench/duel.js", name]);
  });
}

/** @type {Group} Milliseconds for a thousand are microseconds for one. */
export const animation = async (bench) => [
  { name: "animation_vs_three", unit: "µs/character", reach: 10, ...(await fight(bench, "animation")) },
  { name: "animation_staggered_vs_three", unit: "µs/character", reach: 16, ...(await fight(bench, "staggered")) },
];

/** @type {Group} */
export const sprites = async (bench) => [{ name: "sprites_vs_pixi_particles", unit: "ms", reach: 1.5, ...(await fight(bench, "sprites")) }];

/** @type {Group} */
export async function scaling(bench) {
  const results = [];
  for (const [name, duel] of /** @type {const} */ ([
    ["10,000 characters against 1,000", "moreCharacters"],
    ["100,000 sprites against 10,000", "moreSprites"],
    ["1,000 pigs against 100", "morePigs"],
  ])) {
    const { ours: many, peer: few } = await fight(bench, duel);
    results.push({ name, unit: "times", most: 12, samples: many.map((ms, round) => ms / few[round]) });
  }
  return results;
}
