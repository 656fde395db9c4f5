// The npm package: its speed beside three.js, and the garbage that a frame of a crowd leaves.

import { visit } from "./visit.js";

/** @typedef {{ selfSize: number, children: ProfileNode[] }} ProfileNode */

const SCRIPT = "/bench/javascript.js";
const FRAMES = 200;

/** @type {(node: ProfileNode) => number} */
const bytesUnder = ({ selfSize, children }) => children.reduce((sum, child) => sum + bytesUnder(child), selfSize);

/** @type {import("./duels.js").Group} Milliseconds for a thousand are microseconds for one. */
export const javascript = (bench) =>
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
