// The memory of every canvas and texture, through all six skies and back to the menu.

import { Game, scriptFrames } from "../tests/browser/support/game.js";
import { pilot } from "../tests/browser/support/pilots.js";
import { VETERAN } from "../tests/browser/support/saves.js";
import { BOSSES } from "./runs.js";
import { visit } from "./visit.js";

const WINDOWS = [
  { width: 390, height: 844, ratio: 3, most: 96 },
  { width: 3840, height: 2160, ratio: 2, most: 192 },
];
const BOSS_TICKS = 9000;
/** Long enough to climb into the next sky. */
const CLIMB_TICKS = 420;

/** Runs in the page, before the game. A canvas counts until it is emptied, even if it is garbage. */
function countPixels() {
  /** @type {Set<{ width: number, height: number }>} */
  const held = new Set();
  const textures = new Map();
  const [canvas, gl] = [HTMLCanvasElement.prototype, WebGL2RenderingContext.prototype];
  /** @type {(owner: object, name: string, note: (self: any, values: any[]) => unknown) => void} */
  const watch = (owner, name, note) => {
    const method = Reflect.get(owner, name);
    Reflect.set(owner, name, /** @this {unknown} @param {unknown[]} values */ function (...values) {
      note(this, values);
      return method.apply(this, values);
    });
  };
  // Only sizes are counted, and painting at 4K with no GPU is slow.
  CanvasRenderingContext2D.prototype.drawImage = gl.drawArraysInstanced = gl.clear = () => {};
  watch(canvas, "getContext", (self) => held.add(self));
  watch(gl, "texImage2D", (self, values) => {
    const { width = values[3], height = values[4] } = values.at(-1) ?? {};
    textures.set(self.getParameter(self.TEXTURE_BINDING_2D), { width, height });
  });
  watch(gl, "deleteTexture", (_, [texture]) => textures.delete(texture));
  const now = () => [...held, ...textures.values()].reduce((sum, { width, height }) => sum + 4e-6 * width * height, 0);
  const megabytes = { now, most: 0 };
  watch(window, "requestAnimationFrame", () => (megabytes.most = Math.max(megabytes.most, now())));
  Object.assign(window, { megabytes });
}

/** @type {(page: import("./visit.js").Page, url: string, renderer: string) => Promise<number[]>} At the most, and at the end. */
async function tour(page, url, renderer) {
  await page.addInitScript(scriptFrames);
  await page.addInitScript(countPixels);
  await page.addInitScript((save) => localStorage.setItem("space-escape:save", save), VETERAN);
  const game = await new Game(page, { url }).open(`game/?seed=11&mode=ascent&renderer=${renderer}`, { scripted: false });
  /** @type {(selector: string) => Promise<unknown>} */
  const press = (selector) => game.until(() => page.evaluate((selector) => {
    const button = /** @type {HTMLElement | null} */ (document.querySelector(selector));
    return button?.click() ?? button;
  }, selector));
  for (const place of Object.values(BOSSES)) {
    await press(".options button:last-child");
    await press(`.practice .body button:nth-of-type(${place})`);
    await game.until((/** @type {{ screen: string }} */ { screen }) => screen === "playing");
    await pilot(game, BOSS_TICKS, { until: "end", ticksPerFrame: 3 });
    await pilot(game, CLIMB_TICKS, { ticksPerFrame: 3 });
    if ((await game.snapshot()).screen === "playing") await game.quit();
    await game.ticks(60);
    await game.press("Enter");
    await game.until((/** @type {{ screen: string }} */ { screen }) => screen === "menu");
  }
  await game.ticks(180);
  return page.evaluate("[megabytes.most, megabytes.now()]");
}

/** @type {import("./duels.js").Group} */
export async function pixels(bench) {
  const results = [];
  for (const { width, height, ratio, most } of WINDOWS) {
    for (const renderer of ["canvas2d", "webgl2"]) {
      const [peak, end] = await visit(bench, (page) => tour(page, bench.url, renderer), { viewport: { width, height }, deviceScaleFactor: ratio });
      results.push(
        { name: `Pixels at ${width}×${height}, ratio ${ratio}, ${renderer}`, unit: "MB", samples: [end], most },
        { name: "  at the most", unit: "MB", samples: [peak] },
      );
    }
  }
  return results;
}
