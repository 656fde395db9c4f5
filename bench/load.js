// From navigation to the first picture and to a menu that answers, on a slow line, beside other engines' empty pages.

import { open, visit } from "./visit.js";

const ROUNDS = 7;
const BYTES_A_SECOND = 1_600_000 / 8;
const LINE = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };

/** @returns {Promise<number>} Runs in the page: when the splash's logo reached the screen. */
function logoShown() {
  return new Promise((shown) => {
    new PerformanceObserver((list) => shown(list.getEntries()[0].startTime)).observe({ type: "element", buffered: true });
  });
}

/** @type {(bench: import("./visit.js").Bench, path: string) => Promise<{ ready: number, picture: number }>} */
function timeLoad(bench, path) {
  return visit(bench, async (page) => {
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Network.enable");
    await cdp.send("Network.emulateNetworkConditions", LINE);
    const ready = await open(page, path);
    await page.locator("canvas").waitFor();
    if (path !== "game/") return { ready, picture: ready };
    await page.keyboard.press("Enter");
    await page.waitForFunction("spaceEscape.snapshot().screen === 'playing'");
    return { ready, picture: await page.evaluate(logoShown) };
  });
}

/** @type {import("./duels.js").Group} */
export async function load(bench) {
  /** @type {number[][]} */
  const [ours, pictures, phaser, pixi] = [[], [], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const { ready, picture } = await timeLoad(bench, "game/");
    ours.push(ready);
    pictures.push(picture);
    phaser.push((await timeLoad(bench, "bench/phaser.html")).ready);
    pixi.push((await timeLoad(bench, "bench/pixi.html")).ready);
  }
  return [
    { name: "first_picture_vs_pixi", unit: "ms", reach: 2, ours: pictures, peer: pixi },
    { name: "load_vs_phaser", unit: "ms", reach: 1.7, ours, peer: phaser },
    { name: "load_vs_pixi", unit: "ms", ours, peer: pixi },
  ];
}
