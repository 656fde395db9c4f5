// Ascent in the browser: its late content, and each way of steering and diving.

import { PHONE } from "./support/browser.js";
import { Game } from "./support/game.js";
import { pilot } from "./support/pilots.js";
import { atBoss } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { VETERAN, storeSave } from "./support/tour.js";

const isPlaying = ({ screen }) => screen === "playing";

for (const [what, pattern] of [["its pack", /^ascent-/], ["an image", /^art\/marsh-/]]) {
  test(`when ${what} fails to load, it can be tried again`, async ({ game, page, site, errors }) => {
    site.intercept = (name, response) => pattern.test(name) && response.writeHead(503).end();
    await game.open();
    expect(site.requests.filter((name) => pattern.test(name))).toEqual([]);
    await game.click("Ascent");
    await page.keyboard.press("Space");
    expect((await game.until(() => game.button("Try again").count())).screen).toBe("menu");
    site.intercept = () => false;
    await game.click("Try again");
    expect(await game.until(isPlaying)).toMatchObject({ mode: "ascent", music: "farm" });
    expect(errors.splice(0).filter((error) => !error.includes("503"))).toEqual([]);
  });
}

test("by keyboard: a chain, an upgrade, the results and a best score of its own", async ({ game, page }) => {
  await storeSave(page, VETERAN);
  await game.open("?mode=ascent&seed=11");
  await game.start();
  await pilot(game, 6000, { until: "offer", ticksPerFrame: 3 });
  await expect(page.locator(".upgrades button")).toHaveCount(3);
  const { tick } = await game.ticks(31);
  await game.press("ArrowDown");
  await expect(page.locator(".upgrades button").nth(1)).toBeFocused();
  expect((await game.press("Space")).tick).toBe(tick + 1);
  const { score, best, height, cascade } = await game.quit();
  expect(best).toBe(score);
  await expect(page.locator(".results")).toContainText(`DifficultyEasyBest cascade${cascade}Height${height} m`);
  await expect(page.locator(".report .build li")).toHaveCount(1);
  await game.press("Enter");
  expect(await game.click("Classic")).toMatchObject({ mode: "classic", best: 0 });
});

test("a reload keeps the score and offers to continue, in one tab at a time", async ({ game, page, context, site }) => {
  await storeSave(page, VETERAN);
  await game.open("?mode=ascent&seed=11");
  await game.start();
  const { score } = await pilot(game, 900, { ticksPerFrame: 3 });
  await game.open("?mode=ascent");
  expect([score > 0, (await game.snapshot()).best]).toEqual([true, score]);
  await game.click("Continue");
  expect(await game.until(isPlaying)).toMatchObject({ paused: true, panel: "pause", sky: "farm", score: 0 });

  const other = await new Game(await context.newPage(), site).open("");
  await other.click("Continue");
  await other.until(isPlaying);
  await game.until(({ screen }) => screen === "menu");
  await expect(page.locator(".notice")).toContainText("another tab");
});

test("the mouse drags the bird, and its right button dives", async ({ game, page }) => {
  await game.open("?mode=ascent&seed=1");
  const { player } = await game.start();
  await page.mouse.move(...(await game.onScreen(400, 400)));
  await page.mouse.down();
  await page.mouse.move(...(await game.onScreen(340, 300)));
  const moved = (await game.ticks(30)).player;
  expect(Math.hypot(moved.x - player.x + 60, moved.y - player.y + 100)).toBeLessThan(3);
  await page.mouse.down({ button: "right" });
  expect((await game.frames(2)).animation.flight).toBe("dive");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  for (const how of ["a second finger", "the button"]) {
    test(`a finger drags the bird, and ${how} dives`, async ({ game, page }) => {
      await game.open("?mode=ascent&seed=1");
      await page.touchscreen.tap(195, 400);
      const { player } = await game.until(isPlaying);
      await game.finger(1, ...(await game.onScreen(400, 700)));
      expect((await game.ticks(6)).player).toEqual(player);
      await game.finger(1, ...(await game.onScreen(400, 600)));
      expect(Math.abs((await game.ticks(30)).player.y - player.y + 100)).toBeLessThan(3);
      const button = await game.button("Dive").boundingBox();
      await game.finger(2, ...(how === "the button" ? [button.x + 40, button.y + 40] : [100, 300]));
      expect((await game.frames(2)).animation.flight).toBe("dive");
    });
  }
});

test("the next skies are fetched at the choice, and one that fails pauses the run until a retry", async ({ game, page, site, errors }) => {
  const isFair = (name) => name.startsWith("art/fair-");
  site.intercept = (name, response) => isFair(name) && response.writeHead(503).end();
  await storeSave(page, atBoss("farm"));
  await game.open("?mode=ascent");
  await game.click("Continue");
  await game.until(isPlaying);
  await game.click("Resume");
  expect(site.requests.filter(isFair)).toEqual([]);
  await pilot(game, 9000, { until: "end", ticksPerFrame: 3 });
  const { score, tick } = await game.until(({ panel }) => panel === "pause");
  expect(await game.ticks(60)).toMatchObject({ score, tick, paused: true });

  site.intercept = () => false;
  await game.click("Try again");
  await game.click("Resume");
  await game.until(({ panel }) => panel === "route");
  await game.ticks(31);
  await game.press("2");
  const { score: after } = await game.until(({ sky }) => sky === "fair", { step: 30 });
  expect(after).toBeGreaterThanOrEqual(score);
  expect(site.requests.filter((name) => /^art\/(orbit|aurora)-/.test(name))).toEqual([]);
  errors.length = 0;
});
