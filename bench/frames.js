// Frame rate, long tasks and the delay of a key, in real runs at 1280×720.

import { BOSSES, ORBIT, fly, playing, prepareBoss, prepareClassic } from "./runs.js";
import { open, visit } from "./visit.js";

/**
 * @typedef {import("./visit.js").Page} Page
 * @typedef {{ stamps: number[], longTasks: number[] }} Recording
 */

const BASELINE_SECONDS = 5;
const CLASSIC_SECONDS = 20;
const BOSS_SECONDS = 25;
const PEAK_SECONDS = 90;
const FINALE_SECONDS = 6;
/** The game uses its first half second on the menu to paint the art of a run. */
const MENU_MS = 1000;
const PRESSES = 20;

/** Runs in the page. */
function startRecording() {
  /** @type {Recording} */
  const recording = { stamps: [], longTasks: [] };
  /** @param {number} now */
  const note = (now) => (recording.stamps.push(now), requestAnimationFrame(note));
  requestAnimationFrame(note);
  new PerformanceObserver((list) => recording.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: "longtask" });
  return recording;
}

/**
 * Records from before `start`, so that the first sound and the first sky count.
 * @type {(page: Page, start: () => Promise<unknown>, play: () => Promise<unknown>) => Promise<Recording>}
 */
async function record(page, start, play) {
  const recording = await page.evaluateHandle(startRecording);
  await start();
  await play();
  return recording.jsonValue();
}

/** @type {(name: string, recording: Recording, least?: number) => import("./results.js").Figure[]} */
function rates(name, { stamps }, least) {
  const seconds = (stamps[stamps.length - 1] - stamps[0]) / 1000;
  const inSecond = Array.from({ length: Math.floor(seconds) }, (_, second) => {
    return stamps.filter((stamp) => Math.floor((stamp - stamps[0]) / 1000) === second).length;
  });
  return [
    { name: `${name}, over ${Math.round(seconds)} s`, unit: "fps", samples: [(stamps.length - 1) / seconds], least },
    { name: "  its worst second", unit: "fps", samples: [Math.min(...inSecond)] },
  ];
}

/** @type {(page: Page, menuMs: number, seconds: number) => Promise<Recording>} */
async function classic(page, menuMs, seconds) {
  const start = await prepareClassic(page, "game/");
  await page.waitForTimeout(menuMs);
  return record(page, start, () => playing(page).then(() => fly(page, seconds)));
}

/** @type {(page: Page, place: number) => Promise<Recording>} */
async function boss(page, place) {
  return record(page, await prepareBoss(page, "game/", place), () => playing(page).then(() => fly(page, BOSS_SECONDS)));
}

/** @type {(page: Page) => Promise<Recording>} From the moment that orbit first has forty pigs. */
async function finale(page) {
  await (await prepareBoss(page, "game/", ORBIT))();
  await playing(page);
  await fly(page, PEAK_SECONDS, "finale");
  if ((await page.evaluate("spaceEscape.snapshot().pigs.length")) < 40) throw new Error("the pilot met no crowd of forty");
  return record(page, async () => {}, () => fly(page, FINALE_SECONDS));
}

/**
 * Runs in the page, whose own frame callback comes before any that is asked for here.
 * @returns {{ frames: Promise<number> }} From the next key press until the bird has moved.
 */
function awaitPress() {
  const birdX = () => Reflect.get(window, "spaceEscape").snapshot().player.x;
  const pressed = new Promise((heard) => addEventListener("keydown", heard, { once: true, capture: true }));
  const count = async () => {
    const before = birdX();
    let frames = 0;
    for (; birdX() === before && frames < 60; frames++) await new Promise(requestAnimationFrame);
    return frames;
  };
  return { frames: pressed.then(count) };
}

/** @type {(page: Page) => Promise<number[]>} */
async function keyDelays(page) {
  await (await prepareClassic(page, "game/"))();
  await playing(page);
  const delays = [];
  for (let press = 0; press < PRESSES; press++) {
    const key = press % 2 ? "ArrowLeft" : "ArrowRight";
    const waiting = await page.evaluateHandle(awaitPress);
    await page.keyboard.down(key);
    delays.push(await waiting.evaluate(({ frames }) => frames));
    await page.keyboard.up(key);
    await page.waitForTimeout(40 + press);
  }
  return delays;
}

/** @type {import("./duels.js").Group} */
export async function frames(bench) {
  const baseline = await visit(bench, async (page) => {
    await open(page, "bench/baseline.html");
    return record(page, async () => {}, () => page.waitForTimeout(1000 * BASELINE_SECONDS));
  });
  const runs = new Map([["Classic", await visit(bench, (page) => classic(page, MENU_MS, CLASSIC_SECONDS))]]);
  for (const [name, place] of Object.entries(BOSSES)) runs.set(name, await visit(bench, (page) => boss(page, place)));
  runs.set("Forty pigs", await visit(bench, finale));
  const longTasks = [...runs].flatMap(([name, { longTasks }]) => longTasks.map((ms) => ({ name: `  in ${name}`, unit: "ms", samples: [ms] })));
  const hasty = await visit(bench, (page) => classic(page, 0, 2));
  return [
    ...rates("Bare Canvas 2D, 300 sprites", baseline),
    ...[...runs].flatMap(([name, recording]) => rates(name, recording, 55)),
    { name: "Tasks over 50 ms in those runs", unit: "tasks", samples: [longTasks.length], most: 0 },
    ...longTasks,
    { name: "Longest such task when Classic starts at once", unit: "ms", samples: [Math.max(0, ...hasty.longTasks)] },
    { name: `Slowest of ${PRESSES} key presses`, unit: "frames", samples: [Math.max(...(await visit(bench, keyDelays)))], most: 2 },
  ];
}
