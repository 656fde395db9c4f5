// The busiest play, with shake and flashes at full strength, against WCAG 2.3.1's flash limits.

import { readFileSync } from "node:fs";
import { measureFlashes } from "./support/flashes.js";
import { pilot } from "./support/pilots.js";
import { expect, test } from "./support/test.js";
import { storeSave, VETERAN } from "./support/tour.js";

/** Of a field of sight, the share that may flash more than three times in a second. */
const LIMIT = 0.25;
/** Long enough for the pilot to beat a boss. */
const SECONDS = 60;

test.use({ viewport: { width: 512, height: 384 }, reducedMotion: "no-preference" });

async function expectWithinLimits(page, name, seconds = SECONDS) {
  const { frames, moved, general, red } = await page.evaluate(() => window.flashes);
  console.log(`${name}: ${frames} frames, general ${(100 * general).toFixed(1)}%, red ${(100 * red).toFixed(1)}%`);
  expect(moved, "frames that differ from the one before").toBeGreaterThan(50 * seconds);
  expect(Math.max(general, red)).toBeLessThan(LIMIT);
}

test("the end of a ten-minute run of Classic", async ({ page, game }) => {
  await game.open(`#replay=${readFileSync(new URL("../replays/ten-minutes.txt", import.meta.url), "utf8").trim()}`);
  await game.click("Watch");
  await page.getByRole("slider").fill(String(36_000 - 60 * SECONDS - 10));
  const before = await game.frames();
  await page.evaluate(measureFlashes);
  expect((await game.frames(60 * SECONDS)).kills).toBeGreaterThan(before.kills + SECONDS);
  await expectWithinLimits(page, "Classic");
});

const SKIES = ["Firefly Marsh", "The storm", "Cloud Fair", "Orbit", "The Aurora"];
const BOSSES = ["The Harvester", "The Lamplighter", "Thunderhog", "The Ringmaster", "The Moon Sow", "Old Tusker"];

for (const place of [...SKIES, ...BOSSES]) {
  const until = SKIES.includes(place) ? "chain" : "bullets";
  // Cascades look the same under every sky, so three of them are played for half as long.
  const seconds = ["Firefly Marsh", "Cloud Fair", "The Aurora"].includes(place) ? SECONDS / 2 : SECONDS;
  test(`Ascent: ${place}`, async ({ page, game }) => {
    await storeSave(page, VETERAN);
    await game.open("?seed=11&mode=ascent");
    await game.practise(place);
    await pilot(game, 900, { until, ticksPerFrame: 3 });
    await game.rest();
    await page.evaluate(measureFlashes);
    // A death is measured too, and then another go.
    while ((await page.evaluate(() => window.flashes.frames)) < 60 * seconds) {
      if ((await pilot(game, 120, { ticksPerFrame: 1 })).screen !== "playing") await game.frames(31).then(() => game.press("r"));
    }
    await expectWithinLimits(page, place, seconds);
  });
}

/**
 * Makes every row of every formation seven ripe pigs, in the pack as it is fetched. A row is stored
 * as its length and its 13 letters. Cascades are then larger and more frequent than in any real run.
 */
function ripenEverything(page) {
  return page.route(/ascent-\w+\.bin$/, async (route) => {
    const pack = (await (await route.fetch()).body()).toString("latin1");
    const ripe = pack.replace(/\r[.a-z]{13}/g, (row) => (row.split(".").length > 6 ? "\ro.o.o.o.o.o.o" : row));
    await route.fulfill({ body: Buffer.from(ripe, "latin1") });
  });
}

test("Ascent: the largest cascades, with their updrafts", async ({ page, game }) => {
  await ripenEverything(page);
  await storeSave(page, VETERAN);
  await game.open("?seed=11&mode=ascent");
  await game.practise("Orbit");
  await game.rest();
  await page.evaluate(measureFlashes);
  let [largest, before] = [0, await game.snapshot()];
  while ((await page.evaluate(() => window.flashes.frames)) < 60 * SECONDS) {
    const after = await pilot(game, 90, { ticksPerFrame: 1 });
    [largest, before] = [Math.max(largest, after.kills - before.kills), after];
    if (after.screen !== "playing") await game.frames(31).then(() => game.press("r"));
  }
  expect(largest, "pigs burst in a second and a half").toBeGreaterThanOrEqual(40);
  await expectWithinLimits(page, `Up to ${largest} pigs at once`);
});

test("the red screen cannot be made to strobe by hammering keys", async ({ game }) => {
  await game.open();
  await game.start();
  const screens = [];
  for (let frame = 0; frame < 60; frame++) screens.push((await game.press(screens.at(-1) === "game_over" ? "r" : "Escape")).screen);
  const reds = screens.filter((screen, index) => screen === "game_over" && screens[index - 1] !== screen).length;
  expect(reds).toBeGreaterThan(1);
  expect(reds).toBeLessThanOrEqual(3);
});

test("the measure catches a strobe on the game's canvas, and passes what WCAG allows", async ({ page, game }) => {
  await game.open("?renderer=canvas2d");
  const judge = async (paint, ...values) => {
    await page.evaluate(`{
      let frame = 0;
      const context = document.querySelector("#sky").getContext("2d");
      window.picture ??= context.getImageData(0, 0, 512, 384);
      context.resetTransform();
      context.globalAlpha = 1;
      context.putImageData(picture, 0, 0);
      window.runFrames = () => (${paint})(context, frame++, ...${JSON.stringify(values)});
    }`);
    await page.evaluate(measureFlashes);
    await game.frames(100);
    const { general, red } = await page.evaluate(() => window.flashes);
    return { general: general >= LIMIT, red: red >= LIMIT };
  };
  const strobe = (context, frame, colors, framesEach, side) =>
    Object.assign(context, { fillStyle: colors[Math.floor(frame / framesEach) % 2] }).fillRect(100, 100, side, side);
  /** A soft throb, which crosses the threshold at different moments in different parts of the picture. */
  const throb = (context, frame, hertz) => {
    context.putImageData(window.picture, 0, 0);
    const globalAlpha = 0.25 + 0.25 * Math.sin((2 * Math.PI * hertz * frame) / 60);
    Object.assign(context, { globalAlpha, fillStyle: "#fff" }).fillRect(200, 100, 110, 110);
  };
  const pan = (context, frame) => context.putImageData(window.picture, 100 - 2 * frame, 0);

  // At half of WCAG's scale, the limit is a square of 74 pixels. The red and grey are equally light.
  expect(await judge(strobe, ["#000", "#666"], 8, 84)).toEqual({ general: true, red: false });
  expect(await judge(strobe, ["#000", "#666"], 1, 84)).toEqual({ general: true, red: false });
  expect(await judge(strobe, ["#c00", "#646464"], 8, 84)).toEqual({ general: false, red: true });
  for (const hertz of [4, 10]) expect(await judge(throb, hertz)).toEqual({ general: true, red: false });
  for (const allowed of [
    [strobe, ["#000", "#fff"], 10, 200],
    [strobe, ["#000", "#f00"], 2, 64],
    [strobe, ["#000", "#444"], 2, 200],
    [throb, 2.5],
    [pan],
  ]) {
    expect(await judge(...allowed), allowed.slice(1).join()).toEqual({ general: false, red: false });
  }
});
