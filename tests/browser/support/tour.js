// Visits every screen and panel of both modes, for screenshots and for checks of layout and access.

import { pilot } from "./pilots.js";

/** Stores a save before the page's first load. */
export function storeSave(page, text) {
  return page.addInitScript((text) => {
    if (!localStorage.getItem("space-escape:save")) localStorage.setItem("space-escape:save", text);
  }, text);
}

/** A save with Ascent open as far as the last boss, on Easy. */
export const VETERAN = "space-escape-save 1\nsetting difficulty 0\nprogress reached=6 taught=1\nend\n";

/** Calls `visit(name)` at each stop. With `touch`, the hints are a phone's. */
export async function tour(game, { language, touch }, visit) {
  const { page } = game;
  const use = async (selector) => {
    await page.locator(selector).first()[touch ? "tap" : "click"]();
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
  for (const [place, name] of [[2, "harvester"], [3, "storm"], [4, "thunderhog"], [5, "orbit"], [6, "moon-sow"]]) {
    await toMenu();
    await use(".options button:last-child");
    await use(`.practice .body button:nth-of-type(${place})`);
    await playing();
    await pilot(game, 240, { ticksPerFrame: 3 });
    await pilot(game, 420, { until: place % 2 ? "chain" : "bullets" });
    await game.frames(place % 2 ? 6 : 24);
    await stop(name);
    if (name === "harvester" || name === "moon-sow") {
      await pilot(game, 9000, { until: "climb", ticksPerFrame: 3 });
      await pilot(game, 150, { ticksPerFrame: 3 });
      await stop(name === "harvester" ? "climb" : "ending");
    }
    if (name !== "moon-sow") await game.quit();
  }
  await game.until(({ screen }) => screen === "game_over", { step: 30 });
  await game.ticks(31);
  await page.locator("[data-won]").waitFor();
  await stop("won");
}
