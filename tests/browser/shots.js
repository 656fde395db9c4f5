// Saves a screenshot of every screen to target/shots/. Name sizes or languages to get only those.

import { chromium } from "@playwright/test";
import { LAUNCH, PHONE } from "./support/browser.js";
import { Game } from "./support/game.js";
import { serve } from "./support/server.js";
import { tour } from "./support/tour.js";

const SIZES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  laptop: { viewport: { width: 1024, height: 640 } },
  phone: PHONE,
  sideways: { ...PHONE, viewport: { width: 844, height: 390 } },
  tiny: { ...PHONE, viewport: { width: 320, height: 480 } },
};

const chosen = (all, usual) => {
  const named = all.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : usual;
};

const [site, browser] = [await serve(), await chromium.launch(LAUNCH)];
try {
  for (const size of chosen(Object.keys(SIZES), ["desktop", "phone"])) {
    for (const language of chosen(["en", "es"], ["en", "es"])) {
      const page = await browser.newPage({ ...SIZES[size], serviceWorkers: "block" });
      page.on("console", (message) => message.type() === "error" && console.error(message.text()));
      const game = new Game(page, site);
      await tour(game, { language, touch: SIZES[size].hasTouch }, async (name) => {
        await game.rest();
        await page.screenshot({ path: `target/shots/${size}-${language}/${name}.png` });
      });
      await page.close();
      console.log(`target/shots/${size}-${language}/`);
    }
  }
} finally {
  await browser.close();
  site.close();
}
