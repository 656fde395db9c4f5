// Makes the pictures that the project keeps, from the current build: the README's animation, the
// lab's screenshot, the preview card for links, and the app's icons.

import { mkdir } from "node:fs/promises";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { LAUNCH } from "./support/browser.js";
import { Game } from "./support/game.js";
import { pilot } from "./support/pilots.js";
import { serve } from "./support/server.js";
import { VETERAN, storeSave } from "./support/tour.js";

const TICKS_A_PICTURE = 3;
const [site, browser] = [await serve(), await chromium.launch(LAUNCH)];
const newPage = (width, height) => browser.newPage({ viewport: { width, height }, locale: "en-US", serviceWorkers: "block" });

async function still(page) {
  await page.evaluate(() => document.fonts.ready);
  await page.evaluate(() => document.getAnimations().forEach((animation) => (animation.currentTime = 1000)));
  return page.screenshot();
}

async function animation() {
  const page = await newPage(720, 540);
  const [game, frames] = [new Game(page, site), []];
  const film = async (seconds, advance) => {
    await game.rest();
    for (let tick = 0; tick < seconds * 60; tick += TICKS_A_PICTURE) {
      await advance();
      frames.push(await sharp(await still(page)).resize(560).toBuffer());
    }
  };
  const fly = () => pilot(game, TICKS_A_PICTURE, { ticksPerFrame: 1 });

  await storeSave(page, VETERAN);
  await game.open("?seed=11");
  await game.ticks(150);
  await film(0.8, () => game.frames(TICKS_A_PICTURE));
  await game.start();
  await pilot(game, 330);
  await film(1.4, fly);
  await game.quit();
  await game.press("Enter");
  await game.click("Ascent");
  await game.practise("Orbit");
  await pilot(game, 5400, { until: "finale" });
  await pilot(game, 90);
  await film(3, fly);

  const delay = frames.map(() => (TICKS_A_PICTURE * 1000) / 60);
  const look = { delay, dither: 0, interFrameMaxError: 10, interPaletteMaxError: 8, effort: 6 };
  await sharp(frames, { join: { animated: true } }).gif(look).toFile("docs/pictures/play.gif");
  await page.close();
}

async function previewCard() {
  const page = await newPage(1200, 630);
  await (await new Game(page, site).open("?seed=1")).frames(150);
  await page.locator(".tools, .dock").evaluateAll((controls) => controls.forEach((control) => (control.hidden = true)));
  await sharp(await still(page)).jpeg({ quality: 82, mozjpeg: true }).toFile("www/preview.jpg");
  await page.close();
}

async function lab() {
  const page = await newPage(1366, 768);
  await page.goto(`${site.url}lab/`);
  await page.locator("#lab[data-ready]").waitFor();
  await page.locator(".edge", { hasText: "from free to jump" }).click();
  for (const [key, state] of [["ArrowRight", /walk|run/], ["Space", /jump|fall/]]) {
    await page.keyboard.down(key);
    await page.locator("#state-label", { hasText: state }).waitFor();
  }
  await sharp(await still(page)).png({ palette: true }).toFile("docs/pictures/lab.png");
  await page.close();
}

async function icons() {
  for (const size of [192, 512]) await sharp("www/icon.svg").resize(size).png({ palette: true, dither: 0 }).toFile(`www/icon-${size}.png`);
}

try {
  await mkdir("docs/pictures", { recursive: true });
  for (const make of [icons, previewCard, lab, animation]) await make();
  console.log("The pictures are in docs/pictures/ and www/");
} finally {
  await browser.close();
  site.close();
}
