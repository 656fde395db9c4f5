// The game's clock: refresh rates, stalls, and everything that pauses.

import { LAUNCH } from "./support/browser.js";
import { QUIET, STILL, TICK_MS, expect, motion, playing, setHidden, test } from "./support/devices.js";

test.use({ launchOptions: { ...LAUNCH, ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

test("two seconds are the same game at any refresh rate", async ({ game, page }) => {
  await playing(game);
  const worlds = [];
  for (const hertz of [60, 30, 50, 75, 90, 120, 144, 165, 240]) {
    await game.quit();
    await game.press("r");
    await page.keyboard.down("Space");
    await page.keyboard.down("ArrowUp");
    const { tick, pigs, shots, player, score } = await game.frames(2 * hertz, 1000 / hertz);
    worlds.push({ tick, pigs, shots, player, score });
    await page.keyboard.up("Space");
    await page.keyboard.up("ArrowUp");
  }
  expect(worlds[0].tick).toBe(121);
  for (const world of worlds) expect(world).toEqual(worlds[0]);
});

test("a shot glides evenly when timestamps are rounded to 1 ms", async ({ game, page }) => {
  await playing(game);
  for (const hertz of [60, 90, 144]) {
    // A new run, so that the shot meets no pig.
    await game.quit();
    await game.press("r");
    await game.press("Space");
    await game.ticks(14);
    const steps = await page.evaluate((period) => {
      const first = window.drawn(0);
      const { field, shots } = window.spaceEscape.snapshot();
      const [x, y] = [field.left + shots[0].x * field.scale, field.top + shots[0].y * field.scale];
      const away = (quad) => Math.abs(quad.x - x) * 100 + Math.abs(quad.y - y);
      const shot = first.sort((a, b) => away(a) - away(b))[0];
      let last = shot.y;
      return Array.from({ length: 12 }, (_, frame) => {
        const quads = window.drawn(Math.round((frame + 1) * period) - Math.round(frame * period));
        const step = last - (last = quads.find(({ sprite }) => sprite === shot.sprite).y);
        return step / field.scale;
      });
    }, 1000 / hertz);
    // A shot flies 0.6 units in the 1 ms that a timestamp may be out by.
    for (const step of steps) expect(Math.abs(step - 600 / hertz)).toBeLessThan(0.6);
  }
});

test("a stall runs four ticks at most, and a clock that goes back runs none", async ({ game }) => {
  const { tick } = await playing(game);
  expect(await game.frames(1, 60_000)).toMatchObject({ tick: tick + 4, score: 0 });
  expect((await game.frames(1, -5000)).tick).toBe(tick + 4);
  expect((await game.frames(1)).tick).toBe(tick + 5);
});

test("hiding the tab pauses, and forgets what was held", async ({ game, page }) => {
  const { tick } = await playing(game);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("Space");
  await setHidden(page, true);
  await setHidden(page, false);
  expect(await game.ticks(30)).toMatchObject({ screen: "playing", paused: true, tick, music: null });
  await game.press("p");
  expect(await motion(game)).toEqual(STILL);
});

test("a run that is asked for as the player leaves does not start", async ({ game, page }) => {
  await game.open(QUIET);
  await page.keyboard.press("Enter");
  await setHidden(page, true);
  expect((await game.ticks(3)).screen).toBe("menu");
});

test("leaving full screen pauses, whenever its Escape arrives", async ({ game, page }) => {
  const change = (how) =>
    page.evaluate(async (how) => {
      const changed = new Promise((done) => document.addEventListener("fullscreenchange", done, { once: true }));
      await (how === "in" ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      await changed;
    }, how);
  await playing(game);
  for (const escape of ["never", "before", "after"]) {
    await change("in");
    expect((await game.frames()).paused).toBe(false);
    if (escape === "before") await game.press("Escape");
    await change("out");
    await game.frames(6);
    if (escape === "after") await game.press("Escape");
    expect(await game.ticks(40), escape).toMatchObject({ screen: "playing", paused: true });
    await game.press("p");
  }
  expect((await game.press("Escape")).screen).toBe("game_over");
});

test("back returns to the same run, paused, with one loop", async ({ game, page, site }) => {
  const { tick } = await playing(game);
  await page.keyboard.down("ArrowLeft");
  await page.goto(`${site.url}icon.svg`);
  // Playwright loses track of a page that is restored, so this goes on through the protocol.
  const cdp = await page.context().newCDPSession(page);
  const run = async (expression) => (await cdp.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  await run("history.back()");
  await expect.poll(() => run("window.spaceEscape?.snapshot().tick").catch(() => null)).toBe(tick);
  const frames = (count) => run(`runFrames(${count}, ${TICK_MS}), spaceEscape.snapshot()`);
  const { paused, player } = await frames(1);
  expect(paused).toBe(true);
  await run(`document.querySelector(".panel .main").click()`);
  expect(await frames(10)).toMatchObject({ tick: tick + 10, player });
  const loops = `{
    const [ask, asked] = [requestAnimationFrame, []];
    requestAnimationFrame = (callback) => asked.push(ask(callback));
    runFrames(1, 0);
    asked.length;
  }`;
  expect(await run(loops)).toBe(1);
});
