// Every setting can be worked by any device, is saved, and takes effect. The two volumes are
// measured in audio.spec.js.

import { PHONE } from "./support/browser.js";
import { QUIET, STILL, dives, expect, flying, motion, playing, saveWith, sendKey, stepTo, test } from "./support/devices.js";
import { pilot } from "./support/pilots.js";

const SLIDERS = { Music: 50, Effects: 30, "Game speed": 80, Shake: 50, Flashes: 70 };
const SWITCHES = {
  "Automatic fire": "On",
  "Ascent dives for you": "On",
  "Touch in Ascent": "To the finger",
  "Left-handed buttons": "On",
  "High contrast": "On",
};

const row = (page, name) => page.locator(".setting").filter({ has: page.getByText(name, { exact: true }) });
const valueOf = (page, name) => row(page, name).locator("b");

/** For a device that moves the focus. `send` takes Down, Left or A. */
function byFocus(page, send) {
  const reach = (name) => stepTo(page, name, () => send("Down"));
  return {
    press: async (name) => (await reach(name), send("A")),
    slide: async (name, value) => {
      await reach(name);
      for (let now = Number(await row(page, name).locator("input").inputValue()); now > value; now -= 10) await send("Left");
    },
  };
}

async function workEverySetting(game, { press, slide }) {
  const { page } = game;
  await game.open(QUIET);
  await press("Settings");
  for (const name of await page.locator(".setting span").allTextContents()) {
    if (name in SLIDERS) await slide(name, SLIDERS[name]);
    if (name in SWITCHES) await press(name);
  }
  await press("Full screen");
  await game.until(async () => (await valueOf(page, "Full screen").textContent()) === "On");
  expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await press("Full screen");
  await game.until(async () => (await valueOf(page, "Full screen").textContent()) === "Off");
  await press("Language");
  await expect(page.locator("h2")).toHaveText("Ajustes");

  await game.open(QUIET);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await game.open(`${QUIET}&lang=en`);
  await game.click("Settings");
  for (const [name, value] of Object.entries(SLIDERS)) await expect(valueOf(page, name)).toHaveText(`${value}%`);
  for (const [name, value] of Object.entries(SWITCHES)) await expect(valueOf(page, name)).toHaveText(value);
}

test("a keyboard works every setting, and each is saved", async ({ game, page }) => {
  const keys = { Down: "ArrowDown", Left: "ArrowLeft", A: "Enter" };
  await workEverySetting(game, byFocus(page, (name) => game.press(keys[name])));
});

test("a pad works every setting, and each is saved", async ({ game, page, pad }) => {
  await workEverySetting(game, byFocus(page, (name) => pad.tap(name)));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger works every setting, and each is saved", async ({ game, page }) => {
    await workEverySetting(game, {
      press: async (name) => (await game.tap(game.button(new RegExp(`^${name}`))), game.frames()),
      slide: async (name, value) => {
        const slider = row(page, name).locator("input");
        const [lowest, width] = await slider.evaluate((it) => [Number(it.min), it.clientWidth]);
        await slider.tap({ position: { x: 8 + ((width - 16) * (value - lowest)) / (100 - lowest), y: 22 } });
        await game.frames();
      },
    });
  });

  test("a finger scrolls the settings", async ({ game, page }) => {
    await game.open(QUIET);
    await game.click("Settings");
    for (let y = 700; y > 300; y -= 50) await game.finger(1, 60, y);
    await game.lift(1);
    await expect.poll(() => page.locator(".body").evaluate((body) => body.scrollTop)).toBeGreaterThan(100);
  });

  for (const drag of [1, 0]) {
    test(`Ascent steers ${drag ? "by dragging" : "toward the finger"}, and Classic always toward it`, async ({ game }) => {
      const { player, field } = await flying(game, ...(drag ? [] : ["setting drag 0"]));
      const [x, y] = await game.onScreen(60, player.y);
      await game.finger(1, x, y);
      await game.frames();
      await game.finger(1, x + 50 * field.scale, y);
      expect((await game.ticks(45)).player.x).toBeCloseTo(drag ? player.x + 50 : 110, 0);
      await game.lift(1);

      await playing(game, `${QUIET}&mode=classic`);
      await game.finger(1, ...(await game.onScreen(100, 640)));
      expect((await game.ticks(40)).player.x).toBeCloseTo(100, 0);
    });
  }

  test("left-handed buttons change sides", async ({ game, page }) => {
    const sides = () => Promise.all([".dive", ".tools"].map(async (it) => (await page.locator(it).boundingBox()).x > 195));
    await flying(game);
    const tap = async (name) => (await game.tap(game.button(name)), game.frames());
    await tap("Pause");
    const usual = await sides();
    for (const name of ["Settings", /^Left-handed/]) await tap(name);
    expect(await sides()).toEqual(usual.map((right) => !right));
  });
});

test("keys can be changed, swap when taken, are saved, and can be reset", async ({ game, page }) => {
  const rebind = async (name, ...keys) => {
    await row(page, name).click();
    for (const key of keys) await game.press(key);
  };
  await game.open(QUIET);
  await game.click("Settings");
  await rebind("Left", "Enter", "CapsLock", "ArrowUp", "F2");
  await expect(page.locator(".notice")).toContainText("fixed job");
  await game.press("j");
  await rebind("Right", "Escape");
  await rebind("Shoot or dive", "ShiftLeft");
  await rebind("Up", "s");
  await rebind("Pause", "Space");
  const labels = () => Promise.all(["Up", "Down", "Left", "Right", "Pause"].map((name) => valueOf(page, name).textContent()));
  expect(await labels()).toEqual(["S", "W", "J", "D", "SPACE"]);

  await game.open(QUIET);
  await expect(page.locator(".prompt")).toContainText("LEFT SHIFT to shoot");
  await game.start();
  for (const [key, moved] of Object.entries({ j: { x: -5 }, a: {}, s: { y: -5 }, w: { y: 5 }, p: {}, ArrowLeft: { x: -5 } })) {
    await page.keyboard.press(key);
    expect(await motion(game, 2), key).toEqual({ ...STILL, ...moved });
  }
  await page.keyboard.down("ShiftLeft");
  expect((await motion(game)).fired).toBe(2);
  await sendKey(page, "keyup", { code: "ShiftRight", key: "Shift" });
  expect(await motion(game), "Windows reports one release for both").toEqual(STILL);
  expect((await game.press("Space")).paused).toBe(true);

  await game.click("Settings");
  await game.click("Reset keys");
  expect(await labels()).toEqual(["W", "S", "A", "D", "P"]);
  await row(page, "Up").click();
  await sendKey(page, "keydown", { code: "KeyR", key: "p" });
  await game.frames();
  expect(await labels(), "Dvorak's P leaves a key for Pause").toEqual(["P", "S", "A", "D", "W"]);
});

test("automatic fire needs no key", async ({ game, page }) => {
  await saveWith(page, "setting auto-fire 1");
  await playing(game);
  expect((await motion(game, 54)).fired).toBe(3);
});

for (const on of [0, 1]) {
  test(`Ascent ${on ? "dives" : "does not dive"} for a player whose setting is ${on}`, async ({ game, page }) => {
    await flying(game, `setting auto-dive ${on}`);
    // The pilot gets above ripe pigs, and its SPACE never arrives.
    await page.evaluate(() => addEventListener("keydown", (event) => event.code === "Space" && event.stopPropagation(), true));
    let dived = false;
    for (let round = 0; round < 60 && !dived; round++) {
      dived = (await pilot(game, 10)).chain > 0 || (await dives(game));
    }
    expect(dived).toBe(Boolean(on));
  });
}

test("a lower speed slows the game, and marks the score for good", async ({ game, page }) => {
  await playing(game);
  await game.press("p");
  await game.click("Settings");
  await row(page, "Game speed").locator("input").fill("50");
  await game.click("Close");
  const { tick } = await game.click("Resume");
  expect((await game.frames(120)).tick).toBe(tick + 60);
  await game.press("p");
  await game.click("Settings");
  await row(page, "Game speed").locator("input").fill("100");
  await game.click("Close");
  await game.click("Resume");
  await game.ticks(5);
  await game.quit();
  await expect(page.locator(".final")).toContainText("50% speed");
  await game.press("r");
  await game.ticks(60);
  await game.quit();
  await expect(page.locator(".final")).not.toContainText("speed");

  await game.open(QUIET);
  await game.click("Best runs and replays");
  await expect(page.locator("li")).toHaveCount(2);
  await expect(page.locator("li", { hasText: "50% speed" })).toHaveCount(1);
});

/** The sprites of one moment just after a kill, under these settings. */
async function killDrawn(game, ...settings) {
  await game.open(QUIET);
  await game.click("Settings");
  for (const [name, value] of settings) await row(game.page, name).locator("input").fill(String(value));
  await game.click("Close");
  await game.start();
  await pilot(game, 600, { until: "kill" });
  await game.frames(4);
  return game.page.evaluate(() => window.drawn(0));
}

test("shake and flashes are as strong as they are set", async ({ game }) => {
  const frames = [];
  for (const strength of [0, 50, 100]) frames.push(await killDrawn(game, ["Shake", strength], ["Flashes", strength]));
  const light = frames.map((quads) => quads.reduce((sum, { alpha }) => sum + alpha, 0));
  expect(light[1]).toBeGreaterThan(light[0] + 0.1);
  expect(light[2]).toBeGreaterThan(light[1] + 0.1);
  const [none, half, full] = frames.map((quads) => quads.at(-1));
  const offset = ({ x, y }) => Math.hypot(x - none.x, y - none.y);
  expect(offset(full)).toBeGreaterThan(0.1);
  expect(offset(half) / offset(full)).toBeCloseTo(0.5, 1);
});

test("high contrast darkens the sky and the cards", async ({ game, page }) => {
  const look = () =>
    page.evaluate(() => {
      window.reallyPaint = true;
      window.runFrames(1, 0);
      window.reallyPaint = false;
      const { data } = document.querySelector("#sky").getContext("2d").getImageData(200, 100, 500, 300);
      return { sky: data.reduce((sum, value, index) => sum + (index % 4 < 3 ? value : 0), 0), card: getComputedStyle(document.querySelector(".hud")).backgroundColor };
    });
  await playing(game);
  await game.ticks(90);
  const usual = await look();
  for (const name of ["Pause", "Settings", /^High contrast/]) await game.click(name);
  const high = await look();
  expect(high.sky).toBeLessThan(usual.sky / 2);
  expect([usual.card === high.card, high.card]).toEqual([false, "rgb(0, 0, 0)"]);
});

test("reduced motion sets the defaults, at once, and never undoes a choice", async ({ game, page }) => {
  const strengths = async () => `${await valueOf(page, "Shake").textContent()} ${await valueOf(page, "Flashes").textContent()}`;
  const skyMoves = async () => {
    await game.start();
    await game.ticks(90);
    await game.rest();
    const [before, after] = await page.evaluate(() => [window.drawn(0), window.drawn(60)].map((quads) => quads.slice(0, 60)));
    await game.quit();
    await game.press("Enter");
    return JSON.stringify(before) !== JSON.stringify(after);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open(QUIET);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await skyMoves()).toBe(false);
  await game.click("Settings");
  expect(await strengths()).toBe("0% 30%");
  await row(page, "Flashes").locator("input").fill("60");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(async () => (await game.frames(), strengths())).toBe("100% 60%");
  await game.click("Close");
  expect(await skyMoves()).toBe(true);
});
