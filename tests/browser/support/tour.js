// Visits every screen and panel of both modes, for screenshots and for checks of layout and access.

import { pilot } from "./pilots.js";
import { tourProgress } from "./progress-tour.js";
import { VETERAN, atBoss } from "./saves.js";

export { VETERAN };

/** Stores a save before the page's first load. */
export function storeSave(page, text) {
  return page.addInitScript((text) => {
    if (!localStorage.getItem("space-escape:save")) localStorage.setItem("space-escape:save", text);
  }, text);
}

/** Calls `visit(name)` at each stop. With `touch`, the hints are a phone's. */
export async function tour(game, { language, touch }, visit) {
  const { page } = game;
  const use = async (selector) => {
    const control = page.locator(selector).first();
    await (touch ? game.tap(control) : control.click());
    await game.frames();
  };
  const stop = async (name) => {
    // The pilots use keys, and a tap on a control brings a phone's hints back.
    if (touch) await page.locator("button").first().dispatchEvent("pointerdown", { pointerType: "touch" });
    await game.frames(1, 0);
    await page.evaluate(() => document.fonts.ready);
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.currentTime = 1000;
    });
    await visit(name);
  };
  const close = () => use(".panel .close");
  const toMenu = () => use(".choices > button:nth-child(2)");
  const playing = () => game.until(({ screen }) => screen === "playing");

  await storeSave(page, VETERAN);
  await game.open(`?seed=11&lang=${language}`);
  await game.ticks(150);
  await stop("menu");
  await use(".gear");
  await stop("settings");
  await page.locator(".body").evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await stop("settings-end");
  await close();

  await use(".start");
  await pilot(game, 420);
  await pilot(game, 300, { until: "kill" });
  await game.frames(9);
  await stop("classic");
  await use(".cup");
  await stop("score-panel");
  await use(".pause");
  await stop("paused");
  await use(".panel button:last-child");
  await game.ticks(45);
  await stop("game-over");
  await use(".choices .row button:last-child");
  await game.until(() => page.locator(".notice").textContent());
  await stop("share");
  await close();
  await use(".choices .row button");
  await game.ticks(200);
  await stop("watch");
  await use(".watch button:last-child");
  await game.page.keyboard.down("ArrowLeft");
  await game.ticks(16);
  await game.page.keyboard.up("ArrowLeft");
  await game.ticks(70);
  await stop("race");
  await game.quit();
  await toMenu();
  await stop("menu-scores");
  await use(".cup");
  await stop("best-runs");
  await use("li button");
  await stop("offer");
  await close();
  await close();

  await use(".mode.ascent");
  await stop("ascent-menu");
  await use(".options button:last-child");
  await stop("practice");
  await use(".practice .body button:last-child");
  await playing();
  await game.ticks(130);
  await stop("lesson");
  await game.quit();
  await toMenu();
  await use(".start");
  await playing();
  await pilot(game, 600);
  await pilot(game, 900, { until: "chain" });
  await game.frames(6);
  await stop("farm");
  await pilot(game, 6000, { until: "offer", ticksPerFrame: 3 });
  await game.ticks(31);
  await stop("upgrades");
  await game.quit();
  await stop("results");
  for (const [place, name] of [[3, "marsh"], [8, "ringmaster"], [9, "orbit"], [12, "tusker"]]) {
    await toMenu();
    await use(".options button:last-child");
    await use(`.practice .body button:nth-of-type(${place})`);
    await playing();
    await pilot(game, 240, { ticksPerFrame: 3 });
    await pilot(game, 420, { until: place % 2 ? "chain" : "bullets" });
    await game.frames(place % 2 ? 6 : 24);
    await stop(name);
    await game.quit();
  }

  const beat = async (route) => {
    await page.evaluate((save) => localStorage.setItem("space-escape:save", save), atBoss(route));
    await game.open(`?mode=ascent&lang=${language}`);
    await game.frames();
    await use(".continue");
    await playing();
    await stop("continued");
    await use(".paused .main");
    await pilot(game, 9000, { until: "end", ticksPerFrame: 3 });
  };
  await beat("farm");
  await game.ticks(31);
  await stop("route");
  await use(".skies button:last-child");
  await game.until(() => page.locator(".name-card").count(), { step: 30 });
  await game.ticks(120);
  await stop("climb");
  await beat("farm,storm,orbit");
  await pilot(game, 150, { ticksPerFrame: 3 });
  await stop("ending");
  await game.until(({ screen }) => screen === "game_over", { step: 30 });
  await game.ticks(31);
  await page.locator("[data-won]").waitFor();
  await stop("won");
  await tourProgress(game, language, { use, stop });
}
