// The two painters: they show the same picture, the right one is chosen, and both come back from
// a lost context.

import { Game } from "./support/game.js";
import { pilot } from "./support/pilots.js";
import { expect, test } from "./support/test.js";
import { VETERAN, storeSave } from "./support/tour.js";

/** The canvas as a PNG. WebGL's can be read only in the task that painted it. */
const picture = (game) => game.page.evaluate(() => (window.runFrames(1, 0), document.querySelector("canvas").toDataURL().split(",")[1]));

/** The mean difference of a channel, from 0 to 255, and the share of pixels that plainly differ. */
function compare(page, ...pictures) {
  return page.evaluate(async (pictures) => {
    const read = async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    };
    const [one, other] = await Promise.all(pictures.map(read));
    let [sum, plain] = [0, 0];
    for (let at = 0; at < one.length; at += 4) {
      const gaps = [0, 1, 2].map((channel) => Math.abs(one[at + channel] - other[at + channel]));
      sum += (gaps[0] + gaps[1] + gaps[2]) / 3;
      plain += Math.max(...gaps) > 32;
    }
    return { mean: sum / (one.length / 4), plain: plain / (one.length / 4) };
  }, pictures);
}

/** Software WebGL takes long over a frame, so those that nobody looks at are not drawn. */
async function unseen(game, play) {
  await game.page.evaluate(() => {
    window.drawCall = WebGL2RenderingContext.prototype.drawArraysInstanced;
    WebGL2RenderingContext.prototype.drawArraysInstanced = () => {};
  });
  await play();
  await game.page.evaluate(() => void (WebGL2RenderingContext.prototype.drawArraysInstanced = window.drawCall));
}

const SCENES = {
  "the menu": ["", (game) => game.ticks(90)],
  "Classic, with a pig bursting": [
    "",
    async (game) => {
      await game.start();
      await pilot(game, 600, { until: "kill", ticksPerFrame: 3 });
      await game.frames(9);
    },
  ],
  "a boss in the storm": [
    "&mode=ascent",
    async (game) => {
      await game.practise("Thunderhog");
      await pilot(game, 450, { ticksPerFrame: 3 });
      expect((await game.snapshot()).music).toBe("boss");
    },
  ],
};

for (const [scene, [query, play]] of Object.entries(SCENES)) {
  test(`both painters show the same picture of ${scene}`, async ({ context, page, site }) => {
    const pictures = [];
    let later;
    for (const renderer of ["webgl2", "canvas2d"]) {
      const game = new Game(await context.newPage(), site);
      await storeSave(game.page, VETERAN);
      await game.open(`?seed=11&renderer=${renderer}${query}`);
      await unseen(game, () => play(game));
      expect((await game.snapshot()).renderer).toBe(renderer);
      pictures.push(await picture(game));
      await unseen(game, () => game.ticks(12));
      later = await picture(game);
      await game.page.close();
    }
    const { mean, plain } = await compare(page, ...pictures);
    expect(mean).toBeLessThan(1.5);
    expect(plain).toBeLessThan(0.0002);
    expect((await compare(page, pictures[0], later)).plain, "a fifth of a second later is another picture").toBeGreaterThan(0.001);
  });
}

test("in a crowd that makes frames late, Canvas 2D paints the field and then each side in turn", async ({ game, page }) => {
  await storeSave(page, VETERAN);
  await game.open("?seed=11&renderer=canvas2d&mode=ascent");
  await game.practise("Orbit");
  expect((await pilot(game, 5400, { until: "finale", ticksPerFrame: 3 })).pigs.length).toBeGreaterThanOrEqual(40);
  await game.ticks(30);
  /** Which of the left, the middle and the right one frame paints. */
  const painted = (ms) =>
    page.evaluate((ms) => {
      const context = document.querySelector("#sky").getContext("2d");
      const places = [2, innerWidth / 2, innerWidth - 2];
      for (const x of places) context.putImageData(new ImageData(Uint8ClampedArray.of(0, 255, 0, 255), 1), x, 20);
      window.runFrames(1, ms);
      return places.map((x) => Number(context.getImageData(x, 20, 1, 1).data.join() !== "0,255,0,255")).join("");
    }, ms);
  expect([await painted(17), await painted(17)].sort()).toEqual(["011", "110"]);
  expect(await painted(0), "with time to spare").toBe("111");
});

test("WebGL2 paints a frame of play in a few draw calls", async ({ game, page }) => {
  await game.open("?seed=11&renderer=webgl2");
  await unseen(game, async () => (await game.start(), pilot(game, 240, { ticksPerFrame: 3 })));
  const calls = await page.evaluate(() => {
    const counts = [];
    WebGL2RenderingContext.prototype.drawArraysInstanced = (mode, first, corners, quads) => counts.push(quads);
    window.runFrames(1, 0);
    return counts;
  });
  expect(calls.length).toBeLessThanOrEqual(2);
  expect(calls.reduce((sum, quads) => sum + quads)).toBeGreaterThan(100);
});

for (const [name, renderer] of [
  ["ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)", "canvas2d"],
  ["llvmpipe (LLVM 15.0.7, 256 bits)", "canvas2d"],
  ["ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0)", "canvas2d"],
  ["Adreno (TM) 640", "webgl2"],
]) {
  test(`${renderer} is chosen for ${name}`, async ({ game, page }) => {
    await page.addInitScript((name) => void (WebGL2RenderingContext.prototype.getParameter = () => name), name);
    expect((await (await game.open()).snapshot()).renderer).toBe(renderer);
  });
}

for (const [fault, script] of Object.entries({
  absent: () => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? getContext.call(this, kind, options) : null;
    };
  },
  "unable to link its shaders": () => void (WebGL2RenderingContext.prototype.linkProgram = () => {}),
})) {
  test(`Canvas 2D stands in when WebGL2 is ${fault}`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open("?renderer=webgl2");
    expect(await game.start()).toMatchObject({ screen: "playing", renderer: "canvas2d" });
  });
}

test("the setting changes the painter at once, and the picture stays", async ({ game, page }) => {
  await game.open();
  await page.locator(".gear").click();
  await game.frames();
  const first = await picture(game);
  for (const renderer of ["webgl2", "canvas2d"]) {
    await game.button(/Renderer/).click();
    expect((await game.frames(1, 0)).renderer).toBe(renderer);
    await expect(page.locator("canvas#sky")).toHaveCount(1);
    expect((await compare(page, first, await picture(game))).plain).toBeLessThan(0.0002);
  }
});

test.describe("a lost WebGL context", () => {
  test.beforeEach(async ({ game, page }) => {
    await game.open("?seed=11&renderer=webgl2");
    await unseen(game, async () => (await game.start(), await game.ticks(90), game.rest()));
    await page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      // A context can be restored only once the event of its loss is over.
      const after = (event, cause) => new Promise((done) => (canvas.addEventListener(event, () => setTimeout(done)), cause()));
      window.lose = () => after("webglcontextlost", () => extension.loseContext());
      window.restore = () => after("webglcontextrestored", () => extension.restoreContext());
    });
  });

  test("holds the run, and comes back with its art", async ({ game, page }) => {
    for (let loss = 0; loss < 2; loss++) {
      const before = await picture(game);
      await page.evaluate(() => window.lose());
      const { tick } = await game.frames(1, 0);
      expect((await game.frames(30)).tick).toBe(tick);
      await page.evaluate(() => window.restore());
      expect(await compare(page, before, await picture(game))).toEqual({ mean: 0, plain: 0 });
      expect(await game.frames(2)).toMatchObject({ tick: tick + 2, renderer: "webgl2" });
    }
  });

  test("that never comes back is given up for Canvas 2D", async ({ game, page }) => {
    const before = await picture(game);
    await page.evaluate(() => window.lose());
    expect((await game.frames(200, 0)).renderer).toBe("canvas2d");
    expect((await compare(page, before, await picture(game))).plain).toBeLessThan(0.0002);
  });
});

// No page can make a browser lose these, so the test empties them and sends the events itself.
for (const [which, first] of [["every context", 0], ["only the atlas's contexts", 1]]) {
  test(`Canvas 2D comes back with its art after losing ${which}`, async ({ game, page }) => {
    await page.addInitScript(() => {
      const getContext = HTMLCanvasElement.prototype.getContext;
      window.contexts = [];
      HTMLCanvasElement.prototype.getContext = function (...rest) {
        window.contexts.push(getContext.apply(this, rest));
        return window.contexts.at(-1);
      };
    });
    await game.open("?renderer=canvas2d");
    const before = await picture(game);
    const uncancelled = await page.evaluate(
      (first) =>
        window.contexts.slice(first).every((context) => {
          context.reset();
          return ["contextlost", "contextrestored"].every((name) => context.canvas.dispatchEvent(new Event(name, { cancelable: true })));
        }),
      first,
    );
    expect(uncancelled).toBe(true);
    await page.evaluate(() => document.querySelector("canvas").getContext("2d").reset());
    expect(await compare(page, before, await picture(game))).toEqual({ mean: 0, plain: 0 });
  });
}

test("a machine on which every frame is slow paints them all", async ({ game, page }) => {
  await game.open("?seed=11&renderer=canvas2d");
  await game.stocked();
  const painted = await page.evaluate(() => {
    let [now, readings, count] = [Date.now(), 0, 0];
    CanvasRenderingContext2D.prototype.drawImage = () => (count = 1);
    // The first two readings are the test's own and the frame's start.
    Object.defineProperty(Date, "now", { get: () => () => (now += ++readings === 3 ? 20 : 0), set() {} });
    return Array.from({ length: 200 }, () => ((readings = count = 0), window.runFrames(1, 1000 / 60), count));
  });
  expect(painted.slice(0, 10)).toContain(0);
  expect(painted.slice(100)).not.toContain(0);
});
