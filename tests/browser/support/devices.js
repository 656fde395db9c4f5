// Stand-ins for what a headless browser lacks (pads, a hidden tab), and probes of what is drawn.

import { test as base, expect } from "./test.js";
import { storeSave } from "./tour.js";

export { expect };

export const TICK_MS = 1000 / 60;
/** The probe reads Canvas 2D calls. With this seed, no pig meets a bird near its start for 5 s. */
export const QUIET = "?seed=1&renderer=canvas2d";
export const ASCENT = `${QUIET}&mode=ascent`;

/** Runs in the page. Sprites are not painted, which is quick; `drawn()` lists one frame's. */
function probeDrawing() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  let quads = null;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...box) {
    if (window.reallyPaint || !this.canvas.isConnected) return drawImage.call(this, image, ...box);
    if (!quads) return;
    const { a, b, e, f } = this.getTransform();
    const sprite = [image.width, image.height, ...box.slice(0, 4)].join();
    quads.push({ sprite, x: e, y: f, alpha: this.globalAlpha, stretch: (Math.hypot(a, b) * box[6]) / box[2] });
  };
  window.drawn = (ms) => {
    const frame = (quads = []);
    window.runFrames(1, ms);
    quads = null;
    return frame;
  };
}

/** Runs in the page. Keeps the module's memory as `wasmMemory`. */
export function probeMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const made = await instantiateStreaming(...parts);
    window.wasmMemory = Object.values(made.instance.exports).find((part) => part instanceof WebAssembly.Memory);
    return made;
  };
}

/** Runs in the page. */
function stubPads() {
  window.pads = [null, null, null, null];
  navigator.getGamepads = () => window.pads;
}

export const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, RB: 5, RT: 7, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

export class Pad {
  constructor(game, slot = 0, mapping = "standard") {
    Object.assign(this, { game, slot, mapping });
  }

  /** Plugs it in if need be, and returns the snapshot after one frame. */
  async hold(names = [], stick = [0, 0]) {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: names.some((name) => BUTTONS[name] === index) }));
    return this.become({ index: this.slot, connected: true, mapping: this.mapping, axes: [...stick, 0, 0], buttons });
  }

  async tap(name) {
    await this.hold([name]);
    return this.hold();
  }

  pull() {
    return this.become(null);
  }

  reach(name) {
    return stepTo(this.game.page, name, () => this.tap("Down"));
  }

  async choose(name) {
    await this.reach(name);
    return this.tap("A");
  }

  become(state) {
    return this.game.page.evaluate(
      ([slot, state, ms]) => ((window.pads[slot] = state), window.runFrames(1, ms), window.spaceEscape.snapshot()),
      [this.slot, state, TICK_MS],
    );
  }
}

export const test = base.extend({
  page: async ({ page }, use) => {
    for (const script of [probeDrawing, probeMemory, stubPads]) await page.addInitScript(script);
    await use(page);
  },
  pad: ({ game }, use) => use(new Pad(game)),
});

/** The name of the control that has the focus, or "". */
export function focused(page) {
  return page.evaluate(() => {
    const control = document.activeElement.closest("button,a,input,textarea");
    return control?.ariaLabel ?? (control?.querySelector(".mode strong") ?? control)?.textContent ?? "";
  });
}

/** Steps down until the control of this name has the focus. */
export async function stepTo(page, name, stepDown) {
  for (let step = 0; step < 30; step++) {
    if ((await focused(page)).startsWith(name)) return;
    await stepDown();
  }
  throw new Error(`the focus cannot reach ${name}`);
}

/** Stores these lines of a save, in which Ascent's lesson is over. */
export function saveWith(page, ...lines) {
  return storeSave(page, ["space-escape-save 1", ...lines, "progress reached=6 taught=1", "end", ""].join("\n"));
}

export async function playing(game, query = QUIET) {
  await game.open(query);
  return game.start();
}

/** Starts Ascent, and waits out its launch. */
export async function flying(game, ...lines) {
  await saveWith(game.page, ...lines);
  await playing(game, ASCENT);
  return game.ticks(30);
}

/** How far the bird goes, and how many shots it fires, in these ticks. */
export async function motion(game, ticks = 20) {
  const [before, after] = [await game.snapshot(), await game.ticks(ticks)];
  expect(after.tick - before.tick, "ticks that ran").toBe(ticks);
  return { x: after.player.x - before.player.x, y: after.player.y - before.player.y, fired: after.fired - before.fired };
}

export const STILL = { x: 0, y: 0, fired: 0 };

/** Whether Ascent's bird dives in the next few ticks. */
export async function dives(game) {
  return Object.values((await game.ticks(4)).animation).some((state) => /div/.test(state));
}

export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Sends a key as another layout or system would, and returns whether the game claimed it. */
export function sendKey(page, type, init) {
  return page.evaluate(
    ([type, init]) => !document.activeElement.dispatchEvent(new KeyboardEvent(type, { bubbles: true, cancelable: true, ...init })),
    [type, init],
  );
}
