// Chaos and endurance in a real browser. tests/game/chaos.rs throws far more events at the core.

import { QUIET, STILL, expect, motion, saveWith, setHidden, test } from "./support/devices.js";
import { filesOf } from "./support/hosts.js";
import { pilot } from "./support/pilots.js";

test.use({ hasTouch: true });

/** A seeded stream of numbers below a limit. */
function dice(seed) {
  return (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

test("after 500 random events nothing is held, and the game plays", async ({ game, page }) => {
  const below = dice(6);
  const pick = (list) => list[below(list.length)];
  const KEYS = ["ArrowLeft", "ArrowUp", "d", "s", "Space", "Space", "Enter", "Escape", "p", "r", "m", "Shift"];
  const [keys, buttons, screens] = [new Set(), new Set(), new Set()];
  const toggle = (held, item, down, up) => (held.delete(item) ? up(item) : (held.add(item), down(item)));
  const place = () => [below(page.viewportSize().width), below(page.viewportSize().height)];
  const key = (name) => toggle(keys, name, () => page.keyboard.down(name), () => page.keyboard.up(name));
  const mouse = (button) => toggle(buttons, button, () => page.mouse.down({ button }), () => page.mouse.up({ button }));
  const refuseStorage = (refused) => {
    window.setItem ??= Storage.prototype.setItem;
    Storage.prototype.setItem = refused ? () => JSON.parse("full") : window.setItem;
  };
  const events = [
    [30, () => key(pick(KEYS))],
    [8, () => mouse(pick(["left", "right"]))],
    [5, () => page.mouse.move(...place())],
    [6, () => game.finger(below(3), ...place())],
    [6, () => game.fingers.size && game.lift(pick([...game.fingers.keys()]))],
    [20, async () => screens.add((await game.frames(1 + below(8), pick([0, 4, 17, 50, 9000]))).screen)],
    [1, () => page.evaluate(() => dispatchEvent(new Event("blur")))],
    [1, async () => (await setHidden(page, true), setHidden(page, false))],
    [1, () => page.setViewportSize(pick([{ width: 320, height: 480 }, { width: 700, height: 400 }]))],
    [2, () => page.evaluate(refuseStorage, below(2))],
  ].flatMap(([weight, event]) => Array(weight).fill(event));

  await game.open(QUIET);
  // The lab's link would leave the page, and a panel could change what the keys do.
  await page.evaluate(() => document.styleSheets[0].insertRule(".menu .tools, .modes, .options, .continue, .invite, .small button:nth-child(2) { display: none !important }"));
  for (let count = 0; count < 500; count++) await pick(events)();
  for (const name of [...keys]) await key(name);
  for (const button of [...buttons]) await mouse(button);
  for (const id of [...game.fingers.keys()]) await game.lift(id);
  expect([...screens].sort()).toEqual(["game_over", "menu", "playing"]);

  await game.until(async ({ panel }) => [null, "pause", "upgrade"].includes(panel) || !(await game.press("Escape")), { step: 31 });
  await game.quit();
  await game.until(async ({ panel }) => !panel || !(await game.press("Escape")), { step: 31 });
  await game.ticks(31);
  await page.locator(".start, .choices .main").dispatchEvent("click");
  await game.until(({ screen }) => screen === "playing", { step: 1 });
  expect(await motion(game)).toEqual(STILL);
  await page.keyboard.down("ArrowLeft");
  expect((await motion(game)).x).toBe(-100);
});

test("an hour of play and 1,000 restarts leave memory, nodes and listeners level", async ({ game, page }) => {
  test.setTimeout(600_000);
  const HOUR = 60 * 60 * 60;
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  await page.addInitScript(() => {
    let seed = 0;
    crypto.getRandomValues = (bytes) => bytes.map((_, index) => (index ? seed >> (8 * index) : ++seed));
    for (const method of ["setTransform", "transform", "drawImage"]) {
      const real = CanvasRenderingContext2D.prototype[method];
      CanvasRenderingContext2D.prototype[method] = function (...parts) {
        if (this.canvas.id !== "sky") real.apply(this, parts);
      };
    }
  });
  await saveWith(page, "setting difficulty 0");
  await game.open("?renderer=canvas2d");
  await game.press("Shift");

  const restart = (times) =>
    page.evaluate((times) => {
      let runs = 0;
      const press = (code, frames) => {
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code, key: code.replace("Key", "") }));
        window.runFrames(frames, 4000 / 60);
      };
      for (let time = 0; time < times; time++) {
        press("Escape", 1);
        // Ascent pauses instead, and then asks.
        for (const panel of [".paused", ".quit"]) document.querySelector(`${panel} .body > button:last-of-type`)?.click();
        window.runFrames(9, 4000 / 60);
        press("KeyR", 1);
        const { screen, tick } = window.spaceEscape.snapshot();
        if (screen === "playing" && tick <= 4) runs++;
      }
      return runs;
    }, times);

  const totals = { ticks: 0, kills: 0, restarts: 0 };
  const playBothModes = async (ticks, restarts) => {
    for (const mode of ["Ascent", "Classic"]) {
      await game.click(mode);
      await game.start();
      for (const goal = totals.ticks + ticks / 2; totals.ticks < goal; ) {
        const { tick, kills } = await pilot(game, goal - totals.ticks, { ticksPerFrame: 4 });
        totals.ticks += tick;
        totals.kills += kills;
        await game.ticks(31);
        totals.restarts += await restart(1);
      }
      totals.restarts += await restart(restarts / 2);
      await game.quit();
      await game.press("Enter");
    }
  };
  const measure = async () => {
    await cdp.send("HeapProfiler.collectGarbage");
    const { metrics } = await cdp.send("Performance.getMetrics");
    const named = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    return { nodes: named.Nodes, listeners: named.JSEventListeners, audio: named.AudioHandlers, wasm: await page.evaluate(() => window.wasmMemory.buffer.byteLength) };
  };

  // Browsers drop this image's nodes and make them again as they please, unless it is held.
  await page.evaluate((src) => (window.kept = Object.assign(new Image(), { src })).decode(), filesOf().find((name) => name.startsWith("upgrades")));
  const playAnHour = async () => {
    for (let quarter = 0; quarter < 4; quarter++) await playBothModes(HOUR / 4, 250);
  };
  // The first hour visits every sky, fills the best runs and lets every list reach its size.
  await playAnHour();
  const before = await measure();
  Object.assign(totals, { ticks: 0, kills: 0, restarts: 0 });
  await playAnHour();
  expect(totals.ticks).toBeGreaterThanOrEqual(HOUR);
  expect(totals.restarts).toBeGreaterThanOrEqual(1000);
  expect(totals.kills).toBeGreaterThan(1000);

  const after = await measure();
  console.log(totals, before, after);
  // The allocator may now and then lack a gap for a run's largest lists.
  expect(after.wasm - before.wasm, "bytes of wasm memory").toBeLessThanOrEqual(3 * 65_536);
  // The browser keeps a few nodes of earlier screens. One kept at each restart would make 1,000.
  expect(after.nodes - before.nodes).toBeLessThan(50);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  // Sounds end in real time. What stays is the mixer, a listener and the music that is queued.
  expect(before.audio).toBeGreaterThan(0);
  await expect.poll(async () => (await measure()).audio, { timeout: 60_000 }).toBeLessThan(50);
});
