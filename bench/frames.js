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
const HASTY_SECONDS = 3;
const FIRST_OF_TWO = ["KeyA", "KeyD", "KeyW", "KeyS"];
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
function rates(name, recording, least) {
  const { stamps } = recording;
  const seconds = (stamps[stamps.length - 1] - stamps[0]) / 1000;
  return [
    { name: `${name}, over ${Math.round(seconds)} s`, unit: "fps", samples: [(stamps.length - 1) / seconds], least },
    { name: "  its worst second", unit: "fps", samples: [Math.min(...framesASecond(recording))] },
  ];
}

/** @type {(page: Page) => Promise<Recording>} */
async function classic(page) {
  return record(page, await prepareClassic(page, "game/"), () => playing(page).then(() => fly(page, CLASSIC_SECONDS)));
}

/** @type {(page: Page, place: number) => Promise<Recording>} */
async function boss(page, place) {
  return record(page, await prepareBoss(page, "game/", place), () => playing(page).then(() => fly(page, BOSS_SECONDS)));
}

/** @type {(page: Page, count: number) => Promise<Recording>} From the moment that orbit first has forty pigs, until it has under ten. */
async function finale(page, count) {
  const keys = count === 2 ? FIRST_OF_TWO : undefined;
  await (await prepareBoss(page, "game/", ORBIT, count))();
  await playing(page);
  await fly(page, PEAK_SECONDS, "finale", keys);
  const { pigs, players } = await page.evaluate("spaceEscape.snapshot()");
  if (pigs.length < 40 || players.length < count) throw new Error(`${players.length} players met ${pigs.length} pigs`);
  return record(page, async () => {}, () => fly(page, FINALE_SECONDS, "cleared", keys));
}

/** @type {(page: Page, path: string) => Promise<number[]>} From navigation, with a press on the splash. */
async function hasty(page, path) {
  await page.addInitScript(`window.recording = (${startRecording})(); addEventListener("DOMContentLoaded", () => dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" })))`);
  await open(page, path);
  await playing(page);
  await fly(page, HASTY_SECONDS);
  return page.evaluate("recording.longTasks");
}

/** @type {(recording: Recording) => number[]} In each whole second. */
function framesASecond({ stamps }) {
  const seconds = Math.floor((stamps[stamps.length - 1] - stamps[0]) / 1000);
  return Array.from({ length: seconds }, (_, second) => stamps.filter((stamp) => Math.floor((stamp - stamps[0]) / 1000) === second).length);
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
  const runs = new Map([["Classic", await visit(bench, classic)]]);
  for (const [name, place] of Object.entries(BOSSES)) runs.set(name, await visit(bench, (page) => boss(page, place)));
  runs.set("A finale", await visit(bench, (page) => finale(page, 1)));
  const crowd = await visit(bench, (page) => finale(page, 2));
  runs.set("A finale, two players", crowd);
  const tasks = new Map([...runs].map(([name, { longTasks }]) => [name, longTasks]));
  for (const mode of ["classic", "ascent"]) tasks.set(`a press while loading ${mode}`, await visit(bench, (page) => hasty(page, `game/?seed=11&mode=${mode}`)));
  const longTasks = [...tasks].flatMap(([name, lengths]) => lengths.map((ms) => ({ name: `  in ${name}`, unit: "ms", samples: [ms] })));
  /** @type {(recording: Recording) => number[]} */
  const frameMs = (recording) => framesASecond(recording).map((count) => 1000 / count);
  return [
    ...rates("Bare Canvas 2D, 300 sprites", baseline),
    ...[...runs].flatMap(([name, recording]) => rates(name, recording, 55)),
    { name: "finale_vs_bare_canvas", unit: "ms/frame", reach: 1, ours: frameMs(crowd), peer: frameMs(baseline) },
    { name: "Tasks over 50 ms", unit: "tasks", samples: [longTasks.length], most: 0 },
    ...longTasks,
    { name: `Slowest of ${PRESSES} key presses`, unit: "frames", samples: [Math.max(...(await visit(bench, keyDelays)))], most: 2 },
  ];
}
