// What a frame of play allocates, in wasm and in JavaScript, and how large wasm memory grows.

import { median } from "./results.js";
import { BOSSES, fly, playing, prepareBoss, prepareClassic } from "./runs.js";
import { visit } from "./visit.js";

/**
 * @typedef {import("./visit.js").Page} Page
 * @typedef {(page: Page, path: string) => Promise<() => Promise<void>>} Prepare
 * @typedef {{ callFrame: { url: string, functionName: string }, selfSize: number, children: ProfileNode[] }} ProfileNode
 */

/** Until the sounds have been made and the JavaScript is compiled. */
const WARM_UP_SECONDS = 4;
const SECONDS = 8;

/** @type {Record<string, Prepare>} */
const RUNS = { Classic: prepareClassic, "Moon Sow": (page, path) => prepareBoss(page, path, BOSSES["Moon Sow"]) };

/** Runs in the page, before the game. `frames` gets a number for each of the game's frames. */
function watchTheGame() {
  const { instantiateStreaming } = WebAssembly;
  const request = requestAnimationFrame;
  const watch = {
    memory: /** @type {unknown} */ (null),
    frames: /** @type {number[]} */ ([]),
    /** @type {(frame: () => void) => number} */
    measure: (frame) => (frame(), 0),
  };
  WebAssembly.instantiateStreaming = async (...source) => {
    const result = await instantiateStreaming(...source);
    watch.memory = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return result;
  };
  window.requestAnimationFrame = (callback) => {
    return request(callback.name === "frame" ? (now) => watch.frames.push(watch.measure(() => callback(now))) : callback);
  };
  Object.assign(window, { watch });
}

/** @type {(page: Page, prepare: Prepare, path: string) => Promise<void>} */
async function warmUp(page, prepare, path) {
  await page.addInitScript(watchTheGame);
  await (await prepare(page, path))();
  await playing(page);
  await fly(page, WARM_UP_SECONDS);
}

/** @type {(page: Page) => Promise<number[]>} */
async function watchedFrames(page) {
  await page.evaluate("watch.frames.length = 0");
  await fly(page, SECONDS);
  /** @type {number[]} */
  const frames = await page.evaluate("watch.frames");
  if (frames.length < 60) throw new Error("the run ended before it could be measured");
  return frames;
}

/** @type {(node: ProfileNode, isGame: boolean) => number} What the game's frames allocated, and not the pilot. */
function bytesUnder({ callFrame, selfSize, children }, isGame) {
  isGame ||= callFrame.functionName === "frame" && /\/start-\w+\.js$/.test(callFrame.url);
  return children.reduce((sum, child) => sum + bytesUnder(child, isGame), isGame ? selfSize : 0);
}

/** @type {(page: Page, prepare: Prepare) => Promise<{ garbage: number, megabytes: number }>} */
async function shipped(page, prepare) {
  await warmUp(page, prepare, "game/");
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("HeapProfiler.startSampling", { samplingInterval: 256, includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true });
  const { length } = await watchedFrames(page);
  const { profile } = await cdp.send("HeapProfiler.stopSampling");
  const bytes = bytesUnder(profile.head, false);
  if (bytes === 0) throw new Error("the heap profile has none of the game's frames");
  return { garbage: bytes / length, megabytes: Number(await page.evaluate("watch.memory.buffer.byteLength")) / 1e6 };
}

/** @type {(page: Page, prepare: Prepare) => Promise<number[]>} Wasm allocations in each frame. */
async function counted(page, prepare) {
  await warmUp(page, prepare, "game/counted.html");
  await page.evaluate("import('/bench/bench_wasm.js').then((module) => void (watch.measure = module.count_allocations))");
  const frames = await watchedFrames(page);
  await page.keyboard.press("Escape");
  // Building another screen allocates, which shows that the counter works.
  await page.waitForFunction(`watch.frames.slice(${frames.length}).some((count) => count > 0)`);
  return frames;
}

/** @type {import("./duels.js").Group} */
export async function memory(bench) {
  const results = [];
  for (const [name, prepare] of Object.entries(RUNS)) {
    const { garbage, megabytes } = await visit(bench, (page) => shipped(page, prepare));
    const counts = await visit(bench, (page) => counted(page, prepare));
    results.push(
      { name: `${name}: wasm allocations, median frame`, unit: "allocations", samples: [median(counts)], most: 0 },
      { name: `  frames with any, of ${counts.length}`, unit: "frames", samples: [counts.filter(Boolean).length] },
      { name: "  JavaScript garbage, mean frame", unit: "bytes", samples: [garbage], most: 1000 },
      { name: "  wasm memory", unit: "MB", samples: [megabytes], most: 64 },
    );
  }
  return results;
}
