// Sound: when it may start and must stop, and what its samples are.

import { PHONE } from "./support/browser.js";
import { ASCENT, QUIET, STILL, TICK_MS, expect, motion, playing, setHidden, test } from "./support/devices.js";
import { scriptFrames } from "./support/game.js";
import { listen, record } from "./support/tape.js";

/** 60 dB under full scale. */
const SILENT = 0.001;
const AUDIBLE = 0.01;

/** Runs in the page. */
function watchContexts() {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.contexts.push(this);
    }
  };
}

/** Opens the game with no gesture, which `page.evaluate` would count as. Returns its stand-in. */
async function openUntouched({ page, site }) {
  for (const script of [scriptFrames, watchContexts]) await page.addInitScript(script);
  const cdp = await page.context().newCDPSession(page);
  const run = async (expression) => (await cdp.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  await page.goto(site.url + QUIET);
  await expect.poll(() => run("Boolean(window.spaceEscape)")).toBe(true);
  expect(await run(`runFrames(70, ${TICK_MS}), [contexts.length, navigator.userActivation.hasBeenActive]`)).toEqual([0, false]);
  return run;
}

const STATES = "contexts.map(({ state }) => state)";

test("sound starts at the first key", async ({ game, page }) => {
  const run = await openUntouched(game);
  await page.keyboard.press("Space");
  await expect.poll(() => run(STATES)).toEqual(["running"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("sound starts when the finger lifts, though the menu that it touched has gone", async ({ game }) => {
    const run = await openUntouched(game);
    await game.finger(1, 200, 500);
    await expect.poll(() => run(`runFrames(1, ${TICK_MS}), spaceEscape.snapshot().screen`)).toBe("playing");
    await game.finger(1, 100, 600);
    expect(await run(STATES)).toEqual([]);
    await game.lift(1);
    await expect.poll(() => run(STATES)).toEqual(["running"]);
  });
});

test("sound stops while the tab is hidden, and comes back from any state", async ({ game, page }) => {
  const becomes = (state) => expect.poll(() => page.evaluate(STATES)).toEqual([state]);
  await page.addInitScript(watchContexts);
  await playing(game);
  await becomes("running");
  await setHidden(page, true);
  await game.frames(70);
  await becomes("suspended");
  await setHidden(page, false);
  await becomes("running");

  for (const prompt of [() => page.keyboard.press("a"), () => game.frames(60)]) {
    await page.evaluate(async () => {
      const [context] = window.contexts;
      await context.suspend();
      Object.defineProperty(context, "state", { value: "interrupted", configurable: true });
    });
    await prompt();
    await page.evaluate(() => delete window.contexts[0].state);
    await becomes("running");
  }
});

test("sound that never starts does not delay the game, or pile up", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.effectsStarted = 0;
    AudioContext.prototype.resume = () => new Promise(() => {});
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    AudioBufferSourceNode.prototype.start = function () {
      if (this.buffer.numberOfChannels === 1) window.effectsStarted++;
    };
  });
  await playing(game);
  await page.keyboard.down("Space");
  expect(await motion(game, 72)).toEqual({ ...STILL, fired: 4 });
  expect(await page.evaluate(() => window.effectsStarted)).toBe(0);
});

test("the music is heard sample for sample, even as the module's memory grows", async ({ game, page }) => {
  await record(game, { seconds: 3, settings: ["music 50"], script: { 40: "grow memory", 90: "grow memory" } });
  const likeness = await page.evaluate(() => {
    const { left, music, rate } = window.recording;
    const made = Float32Array.from(music.flatMap((slice) => [...slice]));
    const compare = (delay, length) => {
      let [both, ours, heard] = [0, 0, 0];
      for (let index = rate / 2; index < rate / 2 + length; index++) {
        both += made[index] * left[index + delay];
        ours += made[index] ** 2;
        heard += left[index + delay] ** 2;
      }
      return both / Math.sqrt(ours * heard);
    };
    const fits = Array.from({ length: rate / 5 }, (_, delay) => compare(delay, 1500));
    return compare(fits.indexOf(Math.max(...fits)), 2 * rate);
  });
  expect(likeness).toBeGreaterThan(0.9999);
  expect((await listen(page, 0.5)).loudness).toBeGreaterThan(AUDIBLE);
});

test("nothing clicks at a join, a change of track, a pause, mute or a stall", async ({ game, page }) => {
  const script = { 60: "Enter", 100: "KeyP", 104: "KeyP", 107: "KeyP", 110: "KeyP", 150: "KeyM", 170: "KeyM", 200: "stall", 270: "go on" };
  const tone = 110;
  await record(game, { seconds: 5.5, tone, script, settings: ["music 100", "effects 0"] });
  const steady = await listen(page, 0.4, 0.9);
  expect(steady.step / steady.peak).toBeCloseTo((2 * Math.PI * tone) / 44_100, 3);
  // Two tracks overlap while one fades into the other. A cut would be up to 60 times the step.
  for (let from = 0; from < 5.5; from += 0.25) {
    expect((await listen(page, from, from + 0.26)).step, `from ${from} s`).toBeLessThan(2 * steady.step);
  }
  expect((await listen(page, 5)).loudness).toBeCloseTo(steady.loudness, 2);
});

test("effects are heard without music, and M silences them", async ({ game, page }) => {
  await record(game, { seconds: 4, settings: ["music 0"], script: { 30: "Enter", 32: "hold fire", 150: "KeyM" } });
  expect((await listen(page, 0, 0.5)).peak).toBe(0);
  expect((await listen(page, 1.8, 2.5)).loudness).toBeGreaterThan(AUDIBLE / 2);
  expect((await listen(page, 2.7)).peak).toBeLessThan(SILENT);
});

test("mute silences the music, is saved, and can be undone", async ({ game, page }) => {
  await record(game, { seconds: 4, settings: ["muted 1"], script: { 60: "KeyM", 180: "KeyM" } });
  expect((await listen(page, 0, 1)).peak).toBe(0);
  expect((await listen(page, 1.2, 3)).loudness).toBeGreaterThan(AUDIBLE);
  expect((await listen(page, 3.2)).peak).toBeLessThan(SILENT);
});

for (const [slider, other] of [["music", "effects"], ["effects", "music"]]) {
  test(`the ${slider} volume sets its loudness`, async ({ game, page }) => {
    const take = { seconds: 1.5, script: { 5: "Enter", 7: "hold fire" } };
    await record(game, { ...take, settings: [`${slider} 60`, `${other} 0`] });
    const loud = await listen(page);
    await page.evaluate((name) => {
      const key = "space-escape:save";
      localStorage.setItem(key, localStorage.getItem(key).replace(`${name} 60`, `${name} 30`));
    }, slider);
    await game.open(QUIET);
    await page.evaluate((script) => window.record(script), take.script);
    expect((await listen(page)).loudness / loud.loudness).toBeCloseTo(0.25, 1);
  });
}

test("every effect at once, over the music and at full volume, does not clip", async ({ game, page }) => {
  const script = { 20: "Space", 120: "every effect", 180: "every effect", 181: "every effect" };
  await record(game, { seconds: 4, query: ASCENT, script, settings: ["music 100", "effects 100"] });
  expect(await page.evaluate(() => window.recording.effects.length)).toBeGreaterThan(40);
  const { peak } = await listen(page);
  expect(peak).toBeGreaterThan(0.4);
  expect(peak).toBeLessThan(1);
});
