// Keys: what counts as a press, what lets go, other layouts, and a page that frames the game.

import { Game, scriptFrames } from "./support/game.js";
import { QUIET, STILL, expect, flying, focused, motion, playing, sendKey, test } from "./support/devices.js";
import { pilot } from "./support/pilots.js";

async function tap(game, code, key) {
  for (const type of ["keydown", "keyup"]) await sendKey(game.page, type, { code, key });
}

test("a press counts for exactly one tick, however short it or the frame is", async ({ game, page }) => {
  await playing(game);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  expect(await motion(game, 30)).toEqual({ x: -5, y: 0, fired: 1 });

  await page.keyboard.press("ArrowRight");
  await game.frames(3, 1);
  expect(await motion(game, 3)).toEqual({ x: 5, y: 0, fired: 0 });
});

test("key repeat is not a new press", async ({ game, page }) => {
  await game.open(QUIET);
  for (let repeat = 0; repeat < 2; repeat++) {
    await page.keyboard.down("Enter");
    expect(await game.frames()).toMatchObject({ screen: "playing", scorePanel: false });
  }
  await game.quit();
  await page.keyboard.down("Enter");
  expect((await game.frames()).screen).toBe("game_over");
  await page.keyboard.up("Enter");

  await game.press("r");
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down("p");
  expect((await game.frames()).paused).toBe(true);
});

test("a held SPACE does not press the button that appears under it", async ({ game, page }) => {
  await playing(game);
  await page.keyboard.down("Space");
  await game.press("p");
  expect(await focused(page)).toBe("Resume");
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  expect((await game.frames()).paused).toBe(true);
  expect((await game.press("Space")).paused).toBe(false);
  expect(await motion(game)).toEqual(STILL);
});

test("a key lets go however its release is reported", async ({ game, page }) => {
  await playing(game);
  await page.keyboard.down("a");
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("a");
  await game.frames();
  expect((await motion(game, 2)).x, "the other of two keys still holds").toBe(-10);
  await page.keyboard.up("ArrowLeft");

  const endings = {
    "with SHIFT down": ["keyup", { code: "KeyD", key: "D", shiftKey: true }],
    "with CONTROL down": ["keyup", { code: "KeyD", key: "d", ctrlKey: true }],
    "never, under macOS's Command key": ["keydown", { code: "MetaLeft", key: "Meta", metaKey: true }],
  };
  for (const [name, [type, init]] of Object.entries(endings)) {
    await sendKey(page, "keydown", { code: "KeyD", key: "d" });
    expect((await motion(game, 2)).x, name).toBe(10);
    await sendKey(page, type, init);
    expect(await motion(game, 3), name).toEqual(STILL);
  }
});

test("the browser's menu on a link lets go of every key", async ({ game, page }) => {
  await game.open(QUIET);
  await page.keyboard.down("a");
  await page.locator("a.lab").dispatchEvent("contextmenu");
  await game.start();
  expect(await motion(game)).toEqual(STILL);
});

test("movement goes by position, and P by its letter", async ({ game }) => {
  await playing(game);
  const moves = [
    ["AZERTY", "KeyW", "z", 0, -5],
    ["AZERTY", "KeyA", "q", -5, 0],
    ["AZERTY", "KeyZ", "w", 0, 0],
    ["Dvorak", "KeyS", "o", 0, 5],
    ["Colemak", "KeyD", "s", 5, 0],
    ["Russian", "KeyA", "ф", -5, 0],
    ["an input method", "KeyD", "Process", 5, 0],
    ["a number pad's arrow", "Numpad8", "ArrowUp", 0, -5],
    ["a remote control", "", "ArrowDown", 0, 5],
  ];
  for (const [layout, code, key, x, y] of moves) {
    await tap(game, code, key);
    expect(await motion(game, 3), layout).toEqual({ x, y, fired: 0 });
  }
  await tap(game, "", " ");
  expect((await motion(game)).fired, "an on-screen SPACE").toBe(1);

  for (const [code, key, paused] of [["KeyP", "l", false], ["KeyR", "p", true], ["KeyP", "з", false], ["KeyP", "P", true]]) {
    await tap(game, code, key);
    expect((await game.frames()).paused, key).toBe(paused);
  }
  await tap(game, "CapsLock", "Escape");
  expect((await game.frames()).paused, "a key that the system has made ESCAPE").toBe(false);
});

test("AZERTY's digit keys choose an upgrade, and a mashed SPACE does not", async ({ game, page }) => {
  await flying(game, "setting difficulty 0");
  await pilot(game, 9000, { until: "offer", ticksPerFrame: 3 });
  await game.press("Space");
  await game.ticks(31);
  await expect(page.locator(".upgrades")).toBeVisible();
  await tap(game, "Digit2", "é");
  await game.frames();
  await expect(page.locator(".upgrades")).toHaveCount(0);
});

test("game keys are claimed on every screen, and the browser's shortcuts are not", async ({ game, page }) => {
  await game.open(QUIET);
  const browsers = [
    { code: "KeyR", key: "r", ctrlKey: true },
    { code: "KeyP", key: "p", ctrlKey: true },
    { code: "KeyW", key: "w", metaKey: true },
    { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
    ...["F5", "F11", "F12", "Tab"].map((code) => ({ code, key: code })),
  ];
  for (const [screen, next] of [["menu", () => game.start()], ["playing", () => game.quit()], ["game_over", () => {}]]) {
    for (const code of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space"]) {
      expect(await sendKey(page, "keydown", { code, key: code, repeat: true }), `${code} on ${screen}`).toBe(true);
    }
    for (const init of browsers) expect(await sendKey(page, "keydown", init), `${init.code} on ${screen}`).toBe(false);
    await page.evaluate(() => document.body.dispatchEvent(new Event("keydown", { bubbles: true })));
    expect(await game.frames()).toMatchObject({ screen, paused: false });
    await next();
  }
});

test("trying the arrows on the menu does not stop SPACE from starting", async ({ game }) => {
  await game.open(QUIET);
  await game.press("ArrowLeft");
  expect((await game.press("Space")).screen).toBe("playing");
});

test("in a frame, a click takes the keys, and leaving pauses and gives them back", async ({ page, site }) => {
  site.intercept = (name, response) => {
    if (name !== "host.html") return false;
    response.writeHead(200, { "Content-Type": "text/html" });
    return response.end(`<link rel="icon" href="icon.svg"><body style="height:3000px"><input style="display:block;margin-bottom:200px">
      <iframe src="./${QUIET}" width="640" height="480"></iframe>`);
  };
  await page.addInitScript(scriptFrames);
  await page.goto(`${site.url}host.html`);
  const game = new Game(page.frames()[1], site);
  await game.ready();
  await page.locator("input").click();
  await page.mouse.click(300, 400);
  expect((await game.frames()).screen).toBe("playing");
  await page.keyboard.down("ArrowUp");
  await page.keyboard.down("Space");
  expect(await motion(game, 4)).toEqual({ x: 0, y: -20, fired: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.locator("input").click();
  expect((await game.frames()).paused).toBe(true);
  await page.keyboard.type("pm");
  await expect(page.locator("input")).toHaveValue("pm");
  await game.click("Resume");
  expect(await motion(game)).toEqual(STILL);
});

test("listeners that run inside a frame's own call of focus() do no harm", async ({ game, page }) => {
  await playing(game);
  await page.evaluate(() => {
    const interrupt = () => {
      window.interrupted = true;
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "KeyM", key: "m" }));
      document.dispatchEvent(new Event("visibilitychange"));
      window.spaceEscape.snapshot();
    };
    addEventListener("focusin", interrupt, { once: true });
  });
  await game.press("p");
  expect(await page.evaluate(() => window.interrupted)).toBe(true);
  await game.press("p");
  await expect(game.button("Mute sound")).toHaveAttribute("aria-pressed", "true");
  expect(await motion(game)).toEqual(STILL);
});
