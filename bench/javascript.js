// The npm package: its speed beside three.js and DragonBones, and the garbage that a frame of a crowd leaves.

import { existsSync } from "node:fs";
import { SAMPLE } from "./site.js";
import { visit } from "./visit.js";

/** @typedef {{ selfSize: number, children: ProfileNode[] }} ProfileNode */

const SCRIPT = "/bench/javascript.js";
const FRAMES = 200;

/** @type {(node: ProfileNode) => number} */
const bytesUnder = ({ selfSize, children }) => children.reduce((sum, child) => sum + bytesUnder(child), selfSize);

/** @type {import("./duels.js").Group} */
export const javascript = async (bench) => [...(await besideThree(bench)), ...(await besideDragonBones(bench))];

/** @type {import("./duels.js").Group} */
async function besideDragonBones(bench) {
  if (!existsSync(SAMPLE)) {
    console.error("Skipping animation_vs_dragonbones: its character is not in ../shared/data");
    return [];
  }
  const { count, ours, peer } = await visit(bench, async (page) => {
    await page.goto("bench/dragonbones.html");
    return page.evaluate(async (script) => (await import(script)).fight(), "/bench/dragonbones.js");
  });
  /** @type {(ms: number) => number} */
  const each = (ms) => (1000 * ms) / count;
  return [{ name: "animation_vs_dragonbones", unit: "µs/character", reach: 5, ours: ours.map(each), peer: peer.map(each) }];
}

/** @type {import("./duels.js").Group} Milliseconds for a thousand are microseconds for one. */
const besideThree = (bench) =>
  visit(bench, async (page) => {
    await page.goto("bench/javascript.html");
    const times = await page.evaluate(async (script) => (await import(script)).fight(), SCRIPT);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("HeapProfiler.startSampling", { samplingInterval: 64, includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true });
    const count = await page.evaluate(async ({ script, frames }) => (await import(script)).play(frames), { script: SCRIPT, frames: FRAMES });
    const { profile } = await cdp.send("HeapProfiler.stopSampling");
    return [
      { name: "javascript_vs_three", unit: "µs/character", ...times },
      { name: "  garbage for each character in a frame", unit: "bytes", samples: [bytesUnder(profile.head) / FRAMES / count], most: 1 },
    ];
  });
