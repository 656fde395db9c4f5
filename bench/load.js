// From navigation to a menu that answers, on a slow line, beside other engines' empty pages.

import { open, visit } from "./visit.js";

const ROUNDS = 7;
const BYTES_A_SECOND = 1_600_000 / 8;
const LINE = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };

/** @type {(bench: import("./visit.js").Bench, path: string) => Promise<number>} */
function timeLoad(bench, path) {
  return visit(bench, async (page) => {
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Network.enable");
    await cdp.send("Network.emulateNetworkConditions", LINE);
    const ms = await open(page, path);
    await page.locator("canvas").waitFor();
    if (path === "game/") {
      await page.keyboard.press("Enter");
      await page.waitForFunction("spaceEscape.snapshot().screen === 'playing'");
    }
    return ms;
  });
}

/** @type {import("./duels.js").Group} */
export async function load(bench) {
  /** @type {number[][]} */
  const [ours, phaser, pixi] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await timeLoad(bench, "game/"));
    phaser.push(await timeLoad(bench, "bench/phaser.html"));
    pixi.push(await timeLoad(bench, "bench/pixi.html"));
  }
  return [
    { name: "load_vs_phaser", unit: "ms", reach: 1.5, ours, peer: phaser },
    { name: "load_vs_pixi", unit: "ms", ours, peer: pixi },
  ];
}
