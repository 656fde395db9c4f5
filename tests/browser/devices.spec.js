// Phones and browsers with habits of their own: old versions, sliders under a finger, a frozen
// audio clock, and tabs that were hidden.

import { PHONE } from "./support/browser.js";
import { QUIET, expect, playing, setHidden, test } from "./support/devices.js";

const SAVE = "space-escape:save";

const OLD_BROWSERS = {
  "Safari 16.3, which cannot look behind in a pattern": () => {
    window.RegExp = new Proxy(RegExp, { construct: (real, [text, flags]) => new real(String(text).replace("(?<=S", "(?<"), flags) });
  },
  "Chrome 104, which has no container queries": () => (CSS.supports = () => false),
  "Firefox 111, which has no inert": () => delete HTMLElement.prototype.inert,
};

for (const [browser, age] of Object.entries(OLD_BROWSERS)) {
  test(`${browser}, is told which versions the game needs`, async ({ page, site, errors }) => {
    await page.addInitScript(age);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("Safari 16.4 (iOS 16.4), Chrome 105 or Firefox 112");
    errors.length = 0;
  });
}

test("a browser too old to read the start-up script is told too", async ({ page, site, errors }) => {
  site.intercept = (name, response) => name.startsWith("start-") && response.writeHead(200, { "Content-Type": "text/javascript" }).end("?.");
  await page.goto(site.url);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.getByText("Safari 16.4+, Chrome 105+, Firefox 112+")).toBeVisible();
  errors.length = 0;
});

test.describe("a finger on a slider", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 600 } });

  /** Puts a finger near the low end of Game speed, moves it by steps, and lifts it. */
  async function stroke(game, [dx, dy], steps) {
    const { page } = game;
    await game.open(QUIET);
    await game.click("Settings");
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.effect.getTiming().iterations === 1 && animation.finish()));
    const slider = page.getByRole("slider", { name: "Game speed" });
    const { x, y, height } = await slider.boundingBox();
    for (let step = 0; step <= steps; step++) {
      await game.finger(1, x + 6 + step * dx, y + height / 2 + step * dy);
      await game.frames();
    }
    await game.lift(1);
    await game.frames();
    const saved = await page.evaluate((key) => /speed\D+(\d+)/.exec(localStorage.getItem(key))?.[1], SAVE);
    return { shown: await slider.inputValue(), saved, scrolled: await page.locator(".body").evaluate((body) => body.scrollTop > 0) };
  }

  test("that goes up only scrolls the list", async ({ game }) => {
    expect(await stroke(game, [1, -12], 10)).toEqual({ shown: "100", saved: undefined, scrolled: true });
  });

  test("that goes sideways slides it", async ({ game }) => {
    const { shown, saved, scrolled } = await stroke(game, [8, 1], 8);
    expect([saved, scrolled]).toEqual([shown, false]);
    expect(["60", "70", "80"]).toContain(shown);
  });

  test("that taps sets it", async ({ game }) => {
    expect(await stroke(game, [0, 0], 0)).toEqual({ shown: "50", saved: "50", scrolled: false });
  });
});

test("a tab that was hidden while another saved often reads the save once", async ({ game, page }) => {
  await game.open(QUIET);
  const readsAfter = async (saves) => {
    await setHidden(page, true);
    await page.evaluate(([key, saves]) => {
      const getItem = (window.getItem ??= Storage.prototype.getItem);
      Storage.prototype.getItem = function (name) {
        window.reads += name === key;
        return getItem.call(this, name);
      };
      window.reads = 0;
      for (let save = 0; save < saves; save++) dispatchEvent(new StorageEvent("storage", { key, newValue: "" }));
    }, [SAVE, saves]);
    await setHidden(page, false);
    await game.frames();
    return page.evaluate(() => window.reads);
  };
  const one = await readsAfter(1);
  expect(one).toBeGreaterThan(0);
  expect(await readsAfter(500)).toBe(one);
});

test("a save that is cleared while the tab is hidden is written back at once", async ({ game, page }) => {
  await playing(game);
  await game.ticks(130);
  await game.quit();
  await setHidden(page, true);
  const [before, after] = await page.evaluate((key) => {
    const before = localStorage.getItem(key);
    localStorage.clear();
    dispatchEvent(new StorageEvent("storage"));
    return [before, localStorage.getItem(key)];
  }, SAVE);
  expect(before).toContain("classic");
  expect(after).toBe(before);
});

for (const [cure, contexts] of [["a suspend and a resume", 1], ["a new context", 2]]) {
  test(`an audio clock that freezes while "running" is thawed by ${cure}`, async ({ game, page }) => {
    await page.addInitScript((suspendThaws) => {
      window.contexts = [];
      window.AudioContext = class extends AudioContext {
        constructor(options) {
          super(options);
          window.contexts.push(this);
        }
        get currentTime() {
          return this.frozenAt ?? super.currentTime;
        }
        suspend() {
          if (suspendThaws) delete this.frozenAt;
          return super.suspend();
        }
        createBufferSource() {
          window.heard ||= this.frozenAt === undefined;
          return super.createBufferSource();
        }
      };
    }, contexts === 1);
    await game.open(QUIET);
    await page.keyboard.press("x");
    await expect.poll(() => page.evaluate(() => window.contexts[0].currentTime)).toBeGreaterThan(0);
    await page.evaluate(() => Object.assign(window.contexts[0], { frozenAt: window.contexts[0].currentTime }) && (window.heard = false));
    await expect.poll(async () => (await game.frames(60), page.evaluate(() => window.heard)), { intervals: [300] }).toBe(true);
    expect(await page.evaluate(() => window.contexts.length)).toBe(contexts);
  });
}

test("the shaders have no flat outputs, which are slow on Metal and Direct3D", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      (window.shaders ??= []).push(source);
      shaderSource.call(this, shader, source);
    };
  });
  await game.open("?renderer=webgl2");
  expect((await game.snapshot()).renderer).toBe("webgl2");
  expect(await page.evaluate(() => window.shaders.map((source) => /\bflat\b/.test(source)))).toEqual([false, false]);
});

test("the screen stays lit while a run is live, and the storage is asked to stay after one", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.wakeLock.request = async (kind) => (window.asked.push(kind), { release: () => window.asked.push("release") });
    navigator.storage.persist = async () => window.asked.push("persist");
  });
  const asked = () => page.evaluate(() => window.asked.splice(0).sort());
  await game.open(QUIET);
  await game.ticks(6);
  expect(await asked()).toEqual([]);
  await game.start();
  await game.ticks(6);
  expect(await asked()).toEqual(["screen"]);
  await game.quit();
  expect(await asked()).toEqual(["persist", "release"]);
  await game.click("Watch");
  expect(await asked()).toEqual(["screen"]);
  await game.press("p");
  expect(await asked()).toEqual(["release"]);
});

test("an iPhone, which has no full screen, has no row for it", async ({ game, page }) => {
  const rows = async () => (await game.open(QUIET), await game.click("Settings"), game.button(/^Full screen/).count());
  expect(await rows()).toBe(1);
  await page.addInitScript(() => ["fullscreenEnabled", "webkitFullscreenEnabled"].forEach((name) => delete Document.prototype[name]));
  expect(await rows()).toBe(0);
});

test("a double click acts on one screen", async ({ game, page }) => {
  await game.open(QUIET);
  await game.click("Settings");
  const { x, y } = await game.button("Close").boundingBox();
  await page.mouse.click(x + 20, y + 20);
  await game.frames();
  await page.locator(".gear").evaluate(({ style }, [x, y]) => (style.cssText = `position: fixed; left: ${x}px; top: ${y}px`), [x, y]);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await game.frames();
  await expect(page.locator(".settings")).toHaveCount(0);
});
