// Gamepads, through a stand-in for `navigator.getGamepads`: both modes, every menu, and odd pads.

import { Pad, QUIET, STILL, dives, expect, flying, focused, motion, playing, saveWith, test } from "./support/devices.js";
import { pilot } from "./support/pilots.js";

test("a pad in any slot plays the whole loop of Classic", async ({ game }) => {
  const pad = new Pad(game, 3);
  await game.open(QUIET);
  expect(await pad.tap("A")).toMatchObject({ screen: "playing", fired: 0 });
  for (const [name, x, y] of [["Up", 0, -15], ["Left", -15, 0], ["Down", 0, 15], ["Right", 15, 0]]) {
    await pad.hold([name]);
    expect(await motion(game, 3), name).toEqual({ x, y, fired: 0 });
  }
  for (const name of ["A", "X", "RB", "RT"]) {
    await pad.hold([name]);
    expect((await motion(game, 18)).fired, name).toBe(1);
  }
  expect((await pad.tap("Y")).scorePanel).toBe(true);
  for (const resume of ["Start", "A", "B"]) {
    expect((await pad.tap("Start")).paused).toBe(true);
    expect((await pad.tap(resume)).paused, resume).toBe(false);
  }
  await pad.tap("Start");
  expect((await pad.choose("End the run")).screen).toBe("game_over");
  expect((await pad.tap("A")).screen, "a mashed button").toBe("game_over");
  await game.ticks(30);
  expect((await pad.tap("A")).screen).toBe("playing");
  await game.quit();
  expect((await pad.tap("B")).screen).toBe("menu");
});

test("the dead zone is round, and a gentle tilt is slower", async ({ game, pad }) => {
  await playing(game);
  await pad.hold();
  const speed = async (...stick) => {
    await pad.hold([], stick);
    const { x, y } = await motion(game, 2);
    return [x / 2, y / 2];
  };
  expect(await speed(0.24, 0)).toEqual([0, 0]);
  expect(await speed(0.17, -0.17)).toEqual([0, 0]);
  expect(await speed(-1, 0)).toEqual([-5, 0]);
  expect(await speed(0.55, 0)).toEqual([2.5, 0]);
  expect(Math.hypot(...(await speed(1, -1)))).toBeCloseTo(5, 1);
  expect((await speed(0.95, -0.2))[1], "a square zone would lose this").toBeLessThan(0);
});

test("a pad plays Ascent, and chooses an upgrade", async ({ game, page, pad }) => {
  await saveWith(page, "setting difficulty 0");
  await game.open(QUIET);
  await pad.hold();
  await pad.choose("Ascent");
  await pad.tap("A");
  expect((await game.until(({ screen }) => screen === "playing")).mode).toBe("ascent");
  await game.ticks(30);
  await pad.hold([], [0, -1]);
  expect((await motion(game, 10)).y).toBeLessThan(-30);
  await pad.hold(["A"]);
  expect(await dives(game)).toBe(true);
  await game.ticks(80);
  expect(await dives(game), "holding is one dive").toBe(false);
  await pad.hold();

  await pilot(game, 9000, { until: "offer", ticksPerFrame: 3 });
  await pad.tap("A");
  await game.ticks(30);
  const offers = await page.locator(".upgrades button").allTextContents();
  await pad.tap("Down");
  expect(await focused(page)).toBe(offers[1]);
  await pad.tap("A");
  await expect(page.locator(".upgrades")).toHaveCount(0);
  expect(await dives(game)).toBe(false);
});

test("a pad reaches every control of every screen and panel", async ({ game, page, pad }) => {
  const reachesAll = async (shown) => {
    await expect(page.locator(shown)).toBeVisible();
    const controls = await page.locator("#page :is(button,a,input,textarea):not([inert] *,:disabled):visible").elementHandles();
    await page.evaluate(() => (window.reached = new Set()));
    for (let step = 0; step < controls.length; step++) {
      await pad.tap("Down");
      await page.evaluate(() => {
        const control = document.activeElement;
        const { top, bottom } = control.getBoundingClientRect();
        if (top >= 0 && bottom <= innerHeight && getComputedStyle(control).outlineStyle !== "none") window.reached.add(control);
      });
    }
    const missed = await page.evaluate((all) => all.filter((it) => !window.reached.has(it)).map((it) => it.outerHTML), controls);
    expect(missed, shown).toEqual([]);
  };
  const visit = async (name, panel) => {
    await pad.choose(name);
    await reachesAll(panel);
    await pad.tap("B");
    await expect(page.locator(panel)).toHaveCount(0);
    expect(await focused(page)).toBe(name);
  };
  await game.open(QUIET);
  await pad.hold();
  // The first press hides the link to the lab, which a pad could not leave.
  await pad.tap("Down");
  await reachesAll(".menu");
  await visit("Settings", ".settings");
  await pad.choose("Daily sky");
  await game.ticks(65);
  await pad.tap("Start");
  await reachesAll(".panel");
  await pad.choose("Settings");
  await pad.tap("B");
  await pad.choose("End the run");
  await game.ticks(31);
  await reachesAll(".game-over");
  await pad.choose("Watch");
  await reachesAll(".watch");
  await pad.reach("Position");
  expect((await pad.tap("Left")).tick, "the seek bar went back").toBeLessThan(5);
  await pad.choose("Close");
  await game.ticks(31);
  await pad.choose("Share");
  await reachesAll(".share");
  await pad.tap("B");
  await pad.tap("B");
  await visit("Best runs and replays", ".runs");
  await pad.tap("A");
  await pad.choose("Replay");
  await reachesAll(".offer");
  await pad.tap("B");
  await pad.tap("B");
  await pad.choose("Ascent");
  await reachesAll(".menu");
  await visit("Practice", ".practice");
});

test("a trembling stick steps through a menu once", async ({ game, page, pad }) => {
  await game.open(QUIET);
  await pad.hold();
  await pad.reach("Classic");
  for (const stick of [[0, 0.62], [0, 0.58], [0, 0.62], [0.6, 0.62], [0.62, 0.6]]) await pad.hold([], stick);
  expect(await focused(page)).toBe("Ascent");
  await pad.hold();
  await pad.hold([], [0, -1]);
  expect(await focused(page)).toBe("Classic");
});

test("pulling the pad in use pauses and lets go, and plugging it in again goes on", async ({ game, pad }) => {
  const spare = new Pad(game, 1);
  await playing(game);
  await spare.hold();
  await pad.hold();
  await pad.hold(["A"], [1, 0]);
  expect((await spare.pull()).paused).toBe(false);
  expect(await motion(game, 18)).toEqual({ x: 90, y: 0, fired: 1 });
  expect((await pad.pull()).paused).toBe(true);
  await spare.tap("Start");
  expect(await motion(game)).toEqual(STILL);
});

test("odd and idle pads disturb nothing", async ({ game, page }) => {
  await playing(game);
  await new Pad(game, 0, "").hold(["A", "Start"], [-1, 1]);
  await new Pad(game, 1).hold(["Left", "RT"], [1, -1]);
  await new Pad(game, 2).become({ connected: true, mapping: "standard", axes: [NaN], buttons: [] });
  await new Pad(game, 3).hold([], [0.1, -0.15]);
  expect(await motion(game)).toEqual(STILL);
  await page.keyboard.down("ArrowLeft");
  expect(await motion(game, 4)).toEqual({ ...STILL, x: -20 });
  for (const slot of [0, 1, 2, 3]) expect((await new Pad(game, slot).pull()).paused).toBe(false);
});

test("a pad is not heard while another window has the focus", async ({ game, page, pad }) => {
  await playing(game);
  await pad.hold();
  await pad.hold(["A"], [1, 0]);
  await page.evaluate(() => ((document.hasFocus = () => false), dispatchEvent(new Event("blur"))));
  expect((await pad.tap("Start")).paused).toBe(true);
  await page.evaluate(() => delete document.hasFocus);
  await pad.tap("Start");
  expect(await motion(game)).toEqual(STILL);
});

test("hints follow the device last used", async ({ game, page, pad }) => {
  const prompt = page.locator(".prompt");
  await game.open(QUIET);
  await pad.hold();
  await expect(prompt).toContainText("Press SPACE or ENTER");
  await pad.tap("RT");
  await expect(prompt).toContainText("Press A to startControls: STICK to move, A to shoot");
  await game.press("ArrowDown");
  await expect(prompt).toContainText("Press SPACE or ENTER");
  await page.locator(".mute").dispatchEvent("pointerdown", { pointerType: "touch" });
  await game.frames();
  await expect(prompt).toContainText("Tap to start");
  await pad.tap("Start");
  await pad.tap("Start");
  await pad.choose("End the run");
  await expect(game.button("Return to the menu")).toHaveAttribute("data-key", "B");
  await pad.pull();
  await expect(game.button("Press ENTER to return to the menu")).toBeAttached();
});

test("Ascent's Dive button shows for touch alone", async ({ game, page, pad }) => {
  await flying(game);
  await page.locator(".mute").dispatchEvent("pointerdown", { pointerType: "touch" });
  await pad.hold();
  await expect(game.button("Dive")).toBeVisible();
  await pad.tap("Left");
  await expect(game.button("Dive")).toBeHidden();
});
