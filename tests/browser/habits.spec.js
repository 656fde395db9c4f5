// What players have reported against other games: privacy modes, input methods, Mac habits and
// pads that the system reports oddly.

import { readFileSync } from "node:fs";
import { Pad, QUIET, STILL, expect, motion, playing, sendKey, test } from "./support/devices.js";
import { playClassic } from "./support/hosts.js";

const CODE = readFileSync(new URL("../replays/keyboard-wide.txt", import.meta.url), "utf8").trim();

test.describe("a privacy mode", () => {
  test("that rounds time to 100 ms leaves the game smooth and at full speed", async ({ game, page }) => {
    await playing(game);
    const ticks = await page.evaluate(() =>
      Array.from({ length: 90 }, (_, frame) => (window.runFrames(1, frame % 6 ? 0 : 100), window.spaceEscape.snapshot().tick)),
    );
    expect(ticks.slice(30).map((tick, frame) => tick - ticks[29 + frame])).toEqual(Array(60).fill(1));
  });

  const REFUSALS = {
    "forbids gamepads": () => {
      navigator.getGamepads = () => {
        throw new DOMException("disallowed", "SecurityError");
      };
    },
    "answers null for the gamepads": () => (navigator.getGamepads = () => null),
    "removes WebAudio, WebGL, service workers and the list of languages": () => {
      delete window.AudioContext;
      for (const name of ["serviceWorker", "languages", "storage", "wakeLock"]) delete Navigator.prototype[name];
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === "2d" ? getContext.call(this, kind, options) : null;
      };
    },
    "refuses to let a canvas be read": () => {
      CanvasRenderingContext2D.prototype.getImageData = HTMLCanvasElement.prototype.toDataURL = null;
      WebGL2RenderingContext.prototype.readPixels = null;
    },
  };
  for (const [what, refuse] of Object.entries(REFUSALS)) {
    test(`that ${what} leaves it playable`, async ({ game, page }) => {
      await page.addInitScript(refuse);
      await game.open("?seed=1");
      expect((await playClassic(game)).score).toBeGreaterThan(0);
    });
  }
});

test.describe("an input method", () => {
  async function inPasteBox(game) {
    await game.open(QUIET);
    await game.click("Best runs and replays");
    await game.page.locator("textarea").focus();
  }

  test("keeps the ENTER and ESCAPE that end its composition, in Safari's order too", async ({ game, page }) => {
    await inPasteBox(game);
    await page.locator("textarea").fill(CODE);
    for (const key of ["Enter", "Escape"]) {
      for (const sign of [{ isComposing: true }, { keyCode: 229 }]) {
        expect(await sendKey(page, "keydown", { code: key, key, ...sign }), key).toBe(false);
        await game.frames();
        await expect(page.locator(".runs")).toBeVisible();
      }
    }
  });

  test("may type a replay's code at full width", async ({ game, page }) => {
    await inPasteBox(game);
    await page.locator("textarea").fill(CODE.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)));
    await game.click("Open");
    await expect(page.locator(".offer")).toBeVisible();
  });

  test("is switched by a key that does not open the debug overlay", async ({ game, page }) => {
    await playing(game);
    for (const init of [{ key: "Zenkaku" }, { key: "Hankaku" }, { key: "Process", keyCode: 229 }, { key: "ñ" }]) {
      await sendKey(page, "keydown", { code: "Backquote", ...init });
      await game.frames();
      await expect(page.locator(".debug"), init.key).toHaveCount(init.key === "ñ" ? 1 : 0);
    }
  });

  test("that takes every letter still lets them steer, pause and mute", async ({ game, page }) => {
    await playing(game);
    const send = (type, code) => sendKey(page, type, { code, key: "Process", keyCode: 229 });
    await send("keydown", "KeyD");
    expect((await motion(game, 2)).x).toBe(10);
    await send("keyup", "KeyD");
    expect(await motion(game)).toEqual(STILL);
    await send("keydown", "KeyM");
    await send("keydown", "KeyP");
    expect((await game.frames()).paused).toBe(true);
    await expect(page.locator(".mute")).toHaveAttribute("aria-pressed", "true");
  });
});

test.describe("on a Mac", () => {
  test.beforeEach(({ page }) => page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" })));

  test("a click with Control is a right click, though no release follows", async ({ game, page }) => {
    await playing(game);
    const click = { pointerId: 1, pointerType: "mouse", buttons: 1, ctrlKey: true, clientX: 200, clientY: 200 };
    for (const type of ["pointerdown", "contextmenu"]) await page.locator("#stage").dispatchEvent(type, click);
    expect(await motion(game, 40)).toEqual({ ...STILL, fired: 1 });
  });

  test("a trackpad neither zooms nor swipes back in a run, and zooms elsewhere", async ({ game, page }) => {
    const kept = (init) =>
      page.evaluate((init) => !document.querySelector("#sky").dispatchEvent(new WheelEvent("wheel", { bubbles: true, cancelable: true, ...init })), init);
    const all = () => Promise.all([{ ctrlKey: true, deltaY: -3 }, { deltaX: -30, deltaY: 2 }, { deltaY: 30 }].map(kept));
    await playing(game);
    expect(await all()).toEqual([true, true, false]);
    await game.press("p");
    expect(await all()).toEqual([false, false, false]);
  });

  test("Caps Lock, which goes down and stays down, changes nothing", async ({ game, page }) => {
    await playing(game);
    await sendKey(page, "keydown", { code: "CapsLock", key: "CapsLock" });
    for (const type of ["keydown", "keyup"]) await sendKey(page, type, { code: "KeyA", key: "A" });
    expect(await motion(game)).toEqual({ ...STILL, x: -5 });
    await sendKey(page, "keydown", { code: "KeyP", key: "P" });
    expect((await game.frames()).paused).toBe(true);
  });

  test("a screenshot, whose keys never come up, leaves nothing held", async ({ game, page }) => {
    await playing(game);
    await sendKey(page, "keydown", { code: "KeyD", key: "d" });
    await game.frames();
    await sendKey(page, "keydown", { code: "MetaLeft", key: "Meta", metaKey: true });
    await sendKey(page, "keydown", { code: "ShiftLeft", key: "Shift", metaKey: true, shiftKey: true });
    expect(await motion(game)).toEqual(STILL);
  });
});

test.describe("a pad", () => {
  /** Returns a function that holds these buttons, by number, and these axes. */
  function oddPad(game, { slot = 0, mapping = "", count, rest }) {
    return (down = [], axes = {}) => {
      const buttons = Array.from({ length: count }, (_, index) => ({ pressed: down.includes(index) }));
      return new Pad(game, slot).become({ connected: true, mapping, buttons, axes: Object.assign([...rest], axes) });
    };
  }

  const ODD = {
    "whose d-pad is a hat on its tenth axis": { count: 12, rest: [0, 0, 0, 0, 0, 0, 0, 0, 0, 23 / 7], left: { 9: 5 / 7 }, start: 9 },
    "whose hat reads 0 until it is touched": { count: 14, rest: Array(10).fill(0), left: { 9: 5 / 7 }, start: 9 },
    "that Linux lists with its d-pad and triggers as axes": { count: 11, rest: [0, 0, -1, 0, 0, -1, 0, 0], left: { 6: -1 }, start: 7 },
    "that claims the standard mapping, with its d-pad as axes": { mapping: "standard", count: 17, rest: Array(8).fill(0), left: { 6: -1 }, start: 9 },
    "whose only axes are its d-pad, a little off centre": { count: 10, rest: [0.004, 0.004], left: { 0: -1 }, start: 9 },
  };
  for (const [what, kind] of Object.entries(ODD)) {
    test(`${what} starts, steers, fires and pauses`, async ({ game }) => {
      const hold = oddPad(game, kind);
      await game.open(QUIET);
      await hold();
      await hold([0]);
      expect((await hold()).screen).toBe("playing");
      expect(await motion(game)).toEqual(STILL);
      await hold([0], kind.left);
      expect(await motion(game, 18)).toEqual({ x: -90, y: 0, fired: 1 });
      expect((await hold([kind.start])).paused).toBe(true);
    });
  }

  for (const lag of [0, 2]) {
    test(`that shows twice, ${lag} frames apart, pauses once`, async ({ game, page, pad }) => {
      const twin = new Pad(game, 1);
      await playing(game);
      await pad.hold();
      await twin.hold();
      await page.evaluate((lag) => {
        window.pads[0].buttons[9].pressed = true;
        window.runFrames(lag, 16);
      }, lag);
      expect((await twin.hold(["Start"])).paused).toBe(true);
      await twin.hold();
      await pad.hold();
      await game.frames(5);
      expect((await twin.tap("Start")).paused, "the second, pressed by itself").toBe(false);
    });
  }

  test("that is really a headset, a sensor or a wheel disturbs nothing", async ({ game }) => {
    await playing(game);
    await oddPad(game, { slot: 0, count: 12, rest: [] })([0, 9]);
    const sensor = oddPad(game, { slot: 1, count: 0, rest: [0, 0, 0] });
    await sensor();
    await sensor([], { 0: 0.9 });
    await oddPad(game, { slot: 2, count: 24, rest: [0, 1, 1, 0, 0, 0, 0, 0, 0, -1] })([9, 14]);
    expect(await motion(game)).toEqual(STILL);
  });
});
