// What a player downloads, in bytes after gzip at level 6. It holds for the release build only.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesOf } from "./support/hosts.js";
import { SITE } from "./support/server.js";
import { expect, test } from "./support/test.js";

const BEFORE_THE_MENU = 240_000;
const WHOLE_GAME = 800_000;
/** Browsers ask for icons when they please, and a headless one never does. */
const ICON = "icon.svg";

const weigh = (names) => [...new Set(names)].reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name)), { level: 6 }).length, 0);

for (const query of ["", "?mode=ascent", "?renderer=webgl2&lang=es"]) {
  test(`the menu at "${query}" needs at most ${BEFORE_THE_MENU} bytes, fonts included`, async ({ page, site }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "spaceEscape", { set() { window.menuAt = performance.now(); } });
      // Ascent's content is asked for in the frame that shows the menu, and nothing waits for it.
      const fetch = window.fetch;
      window.fetch = (url, ...rest) => (String(url).endsWith(".bin") ? new Promise(() => {}) : fetch(url, ...rest));
    });
    await page.goto(site.url + query);
    await page.waitForFunction(() => window.menuAt, null, { polling: 20 });
    await expect(page.locator(".start")).toBeVisible();
    await page.evaluate(() => document.fonts.ready);

    const names = [...site.requests, ICON];
    expect(names.filter((name) => /\.(wasm|woff2)$/.test(name))).toHaveLength(3);
    console.log(`${weigh(names)} bytes before the menu at "${query}"`);
    expect(weigh(names)).toBeLessThanOrEqual(BEFORE_THE_MENU);
  });
}

test(`the whole game is at most ${WHOLE_GAME} bytes`, () => {
  // Only sites that show a link's preview fetch its picture.
  const isGame = (name) => !name.startsWith("lab") && name !== "preview.jpg";
  const names = filesOf().filter(isGame);
  expect(names.filter((name) => /\.(wasm|bin)$/.test(name))).toHaveLength(3);
  console.log(`${weigh(names)} bytes in the whole game`);
  expect(weigh(names)).toBeLessThanOrEqual(WHOLE_GAME);
});
