// The one layout: over a sweep of sizes, with both hands and in both languages, nothing opaque lies
// over the bird, a pig or a bullet, and nothing is cut off.

import { layoutFaults } from "./support/audit.js";
import { coverFaults } from "./support/cover.js";
import { ASCENT, QUIET, expect, flying, playing, saveWith, test } from "./support/devices.js";
import { pilot } from "./support/pilots.js";

const SIZES = [
  [320, 480], [375, 553], [360, 640], [390, 664], [390, 844], [768, 1024],
  [568, 260], [640, 300], [667, 331], [844, 340], [844, 390], [1024, 768], [1280, 720], [3840, 2160],
];
const [RIGHT_ENGLISH, LEFT_SPANISH] = [{ left: 0, lang: "en" }, { left: 1, lang: "es" }];
const PLAYERS = [RIGHT_ENGLISH, LEFT_SPANISH, { left: 0, lang: "es" }, { left: 1, lang: "en" }];

/** Changes the window, goes on if that paused the run, and takes up a finger. */
async function resize(game, [width, height]) {
  const { page } = game;
  game.cdp ??= await page.context().newCDPSession(page);
  // Few pixels, since the art is painted again at each size.
  await game.cdp.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 200 / height, mobile: false });
  await page.waitForFunction(([width, height]) => innerWidth === width && innerHeight === height, [width, height], { polling: 5 });
  if ((await game.frames(1, 0)).paused) await game.press("p");
  await page.locator(".mute").dispatchEvent("pointerdown", { pointerType: "touch" });
  await game.frames(1, 0);
}

async function practise(game, button) {
  await game.open(ASCENT + game.language);
  await game.click(/Practice|Práctica|Practicar/);
  await game.page.locator(`.practice .body button${button}`).click();
  await game.until(({ screen }) => screen === "playing");
}

/** Each starts a scene, names what it must show, and leaves the bird safe for the sweep's ticks. */
const SCENES = {
  "Classic, with its score panel": [".score-panel", async (game) => {
    await playing(game, QUIET + game.language);
    await game.press("Enter");
    await game.ticks(140);
  }],
  "a replay": [".watch", async (game) => {
    await playing(game, QUIET + game.language);
    await game.ticks(280);
    await game.quit();
    await game.page.locator(".choices .row button").first().click();
    await game.ticks(140);
  }],
  "the lesson": [".hint", async (game) => {
    await practise(game, ":last-child");
    await game.until(() => game.page.locator(".hint").count());
  }],
  "a boss's arrival": [".boss", async (game) => {
    await practise(game, ":nth-of-type(6)");
    await game.until(() => game.page.locator(".boss").count());
  }],
};

for (const [scene, [shown, begin]] of Object.entries(SCENES)) {
  for (const { left, lang } of PLAYERS) {
    test(`${scene} hides nothing at any size, ${left ? "left" : "right"}-handed, in ${lang}`, async ({ game, page }) => {
      await saveWith(page, "setting difficulty 0", `setting left-handed ${left}`);
      game.language = `&lang=${lang}`;
      await begin(game);
      await expect(page.locator("[data-left-handed]")).toHaveCount(left);
      const faults = [];
      for (const size of SIZES) {
        await resize(game, size);
        const found = [...(await coverFaults(page, 2)).faults, ...(await layoutFaults(page))];
        faults.push(...found.map((fault) => `${size.join("×")}: ${fault}`));
        expect(await page.locator(shown).isVisible(), `${shown} at ${size}`).toBe(true);
      }
      expect(faults).toEqual([]);
    });
  }
}

test("on the smallest phone, the Dive button and the hint fade for what goes under them, and come back", async ({ game, page }) => {
  await saveWith(page);
  game.language = "";
  await practise(game, ":last-child");
  await game.until(() => page.locator(".hint").count());
  await resize(game, [320, 480]);
  const fly = async (keys, frames) => {
    for (const key of keys) await page.keyboard.down(key);
    await page.locator(".mute").dispatchEvent("pointerdown", { pointerType: "touch" });
    const found = await coverFaults(page, frames);
    for (const key of keys) await page.keyboard.up(key);
    expect(found.faults).toEqual([]);
    return found.faded.join();
  };
  expect(await fly(["ArrowDown"], 15)).toMatch(/advice.* over the bird/);
  expect(await fly(["ArrowLeft"], 20)).toContain("thumb over the bird");
  await fly(["ArrowUp"], 15);
  await expect(page.locator(".slot.thumb")).toHaveCSS("opacity", "1");
});

test("a crowded sky on the smallest phone is never hidden", async ({ game, page }) => {
  await flying(game, "setting difficulty 0");
  await resize(game, [320, 480]);
  for (let round = 0; round < 12; round++) {
    await pilot(game, 45, { ticksPerFrame: 3 });
    await page.locator(".mute").dispatchEvent("pointerdown", { pointerType: "touch" });
    expect((await coverFaults(page, 6)).faults).toEqual([]);
  }
  expect((await game.snapshot()).spawned).toBeGreaterThan(4);
});

test("the check catches a card over the field", async ({ game, page }) => {
  await playing(game);
  await page.locator(".hud").evaluate(({ style }) => (style.cssText = "position: fixed; width: 400px; height: 600px; right: 300px"));
  await page.locator(".slot.figures").evaluate(({ style }) => (style.inset = "0"));
  expect((await coverFaults(page, 1)).faults).toContain("slot figures over the bird");
});
