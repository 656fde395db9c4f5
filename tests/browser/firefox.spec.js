// The whole loop in Firefox. Playwright cannot drive the usual builds of it, so Puppeteer does.

import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { findProgram } from "./support/browser.js";
import { Game, scriptFrames } from "./support/game.js";
import { pilot } from "./support/pilots.js";
import { serve } from "./support/server.js";
import { expect, test } from "@playwright/test";

const stored = (name) => readFileSync(new URL(`../replays/${name}`, import.meta.url), "utf8").trim();

let browser, site, page, game, errors;

class FirefoxGame extends Game {
  async click(selector) {
    // Puppeteer's own click waits for frames, which are scripted here.
    const { x, y, width, height } = await this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
    await this.page.mouse.click(x + width / 2, y + height / 2);
    return this.frames();
  }

  async open(rest) {
    await this.page.goto(this.site.url + rest);
    await this.ready();
  }

  async ready() {
    await expect.poll(() => this.page.evaluate(() => "spaceEscape" in window), { timeout: 60_000 }).toBe(true);
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent);
  }
}

test.describe.configure({ mode: "default", timeout: 240_000 });

test.beforeAll(async () => {
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000, defaultViewport: { width: 800, height: 500 } });
});

test.afterAll(() => browser?.close());

test.beforeEach(async () => {
  [site, page, errors] = [await serve(), await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.evaluateOnNewDocument(scriptFrames);
  game = new FirefoxGame(page, site);
});

test.afterEach(async () => {
  await page.close();
  site.close();
  expect(errors).toEqual([]);
});

test("menu, Classic, game over, its replay, and then Ascent with the server gone", async () => {
  await game.open("?seed=1&lang=en");
  const colors = await page.evaluate(() => {
    const context = new OffscreenCanvas(40, 25).getContext("2d");
    window.runFrames(1, 0);
    context.drawImage(document.querySelector("#sky"), 0, 0, 40, 25);
    return new Set(new Uint32Array(context.getImageData(0, 0, 40, 25).data.buffer)).size;
  });
  expect(colors).toBeGreaterThan(50);

  const { player } = await game.start();
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down(" ");
  await game.until((now) => now.player.x < player.x - 40 && now.fired > 0, { most: 100 });
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.up(" ");
  expect(await game.click(".pause")).toMatchObject({ paused: true });
  expect(await game.press(" ")).toMatchObject({ paused: false });
  expect((await pilot(game, 900, { until: "kill", ticksPerFrame: 3 })).kills).toBeGreaterThan(0);
  const { score, screen } = await game.quit();
  expect([screen, await game.text(".final")]).toEqual(["game_over", `Final score: ${score}`]);
  await game.click(".choices .row button");
  expect(await game.until((now) => now.screen === "game_over", { step: 30 })).toMatchObject({ score });
  await game.ticks(31);
  expect(await game.press("Enter")).toMatchObject({ screen: "menu", best: score });

  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 }).toBe("activated");
  site.close();
  await game.open("?seed=1&lang=en");
  expect((await game.snapshot()).best).toBe(score);
  await game.click(".mode.ascent");
  await game.start();
  expect((await pilot(game, 1800, { until: "kill", ticksPerFrame: 3 })).kills).toBeGreaterThan(0);
  expect(await game.quit()).toMatchObject({ screen: "game_over", mode: "ascent" });
});

test("every stored replay plays to its score", async () => {
  await game.open("?lang=en");
  for (const { file, score, ticks, kills } of JSON.parse(stored("index.json"))) {
    await page.evaluate((code) => (location.hash = `replay=${code}`), stored(file));
    await game.until(() => page.$(".offer").then(Boolean), { step: 1 });
    await game.click(".offer .row button");
    // Reading a replay plays all of it. Its last ticks are then played again, on the screen.
    await page.evaluate((value) => {
      const slider = Object.assign(document.querySelector(".watch input") ?? new Image(), { value });
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }, ticks - 12);
    expect(await game.until(({ screen }) => screen === "game_over", { most: 100 }), file).toMatchObject({ score, kills, tick: ticks });
    await game.ticks(31);
  }
});
