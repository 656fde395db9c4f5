// Pixel ratios, zoom, rotation, small windows and notches.

import { QUIET, expect, playing, test } from "./support/devices.js";

/** Changes the screen, and runs a frame once the page can tell. */
async function become(game, width, height, ratio) {
  const { page } = game;
  game.cdp ??= await page.context().newCDPSession(page);
  await game.cdp.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: ratio, mobile: false });
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight, devicePixelRatio])).toEqual([width, height, ratio]);
  return game.frames(1, 0);
}

const canvasSize = (page) => page.locator("#sky").evaluate(({ width, height }) => [width, height]);

function expectWithin({ field }, [left, top, right, bottom]) {
  const [width, height] = [field.width * field.scale, field.height * field.scale];
  const margins = [field.left - left, field.top - top, right - field.left - width, bottom - field.top - height];
  expect(Math.min(...margins)).toBeGreaterThan(-0.01);
  expect(Math.max(width / (right - left), height / (bottom - top)), "the field fills the room").toBeGreaterThan(0.9);
}

test("the canvas and its art follow the pixel ratio, though no event tells of it", async ({ game, page }) => {
  await playing(game);
  await game.ticks(60);
  for (const ratio of [1, 2, 1.25, 3, 0.5]) {
    await become(game, 640, 480, ratio);
    expect(await canvasSize(page)).toEqual([640 * ratio, 480 * ratio]);
    // Of the sprites that make up the bird, in screen pixels to a pixel of art.
    const stretch = () =>
      page.evaluate(() => {
        const { field, player } = window.spaceEscape.snapshot();
        const [x, y] = [field.left + player.x * field.scale, field.top + player.y * field.scale];
        const near = (quad) => Math.hypot(quad.x / devicePixelRatio - x, quad.y / devicePixelRatio - y) < 25;
        const all = window.drawn(0).filter(near).map((quad) => quad.stretch);
        return all.sort()[all.length >> 1];
      });
    await expect.poll(stretch, `at ${ratio}`).toBeLessThan(1.1);
  }
});

test("a window that is no whole number of CSS pixels still gets every device pixel", async ({ game, page }) => {
  await game.open(QUIET);
  await page.locator("#stage").evaluate(({ style }) => Object.assign(style, { width: "411.43px", height: "731.43px" }));
  await become(game, 412, 732, 2.625);
  expect(await canvasSize(page)).toEqual([1080, 1920]);
});

test("a steady frame does not resize the canvas", async ({ game, page }) => {
  await playing(game);
  await become(game, 777, 555, 1.5);
  const changes = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    observer.observe(document.querySelector("#sky"), { attributes: true });
    window.runFrames(30, 16);
    return observer.takeRecords().length;
  });
  expect(changes).toBe(0);
});

test("a run keeps its field through any size or rotation, and the next takes the new shape", async ({ game, page }) => {
  await playing(game);
  const { player, pigs } = await game.ticks(70);
  for (const [width, height] of [[320, 480], [480, 320], [2560, 700], [390, 844]]) {
    const now = await become(game, width, height, 1);
    expect(now).toMatchObject({ player, pigs, paused: true, field: { width: 640, height: 480 } });
    expectWithin(now, [0, 0, width, height]);
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([width, height]);
  }
  await game.press("p");
  await page.mouse.move(...(await game.onScreen(280, 400)));
  await page.mouse.down();
  const steered = await game.until(({ tick }) => tick > 90);
  expect(Math.hypot(steered.player.x - 280, steered.player.y - 400), "the pointer still lands true").toBeLessThan(2);
  await game.quit();
  expect((await game.press("r")).field).toMatchObject({ width: 480, height: 720 });
});

test("a window with no size, as in a hidden frame, does no harm", async ({ game, page }) => {
  const { field } = await playing(game);
  await page.evaluate(() => (document.body.hidden = true));
  await game.frames(3);
  await page.evaluate(() => (document.body.hidden = false));
  expect((await game.until(({ tick }) => tick > 10)).field).toEqual(field);
  expect(await canvasSize(page)).toEqual([960, 600]);
});

test("the field and every control are clear of notches", async ({ game, page }) => {
  await playing(game);
  const phones = [
    [390, 844, { top: 59, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 59, right: 59 }],
  ];
  for (const [width, height, insets] of phones) {
    await become(game, width, height, 1);
    await game.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const safe = [insets.left, insets.top, width - insets.right, height - insets.bottom];
    const clear = async () => {
      const covered = await page.evaluate(([left, top, right, bottom]) => {
        for (const animation of document.getAnimations()) animation.currentTime = 1000;
        const outside = (box) => box.width > 0 && (box.left < left || box.top < top || box.right > right || box.bottom > bottom);
        return [...document.querySelectorAll("#page :is(button,a,dl,.status)")].filter((it) => outside(it.getBoundingClientRect())).map((it) => it.outerHTML);
      }, safe);
      expect(covered).toEqual([]);
    };
    await game.ticks(4);
    await game.quit();
    await clear();
    await game.press("Enter");
    await clear();
    expectWithin(await game.start(), safe);
    await clear();
    expect(await canvasSize(page), "the sky goes under the notch").toEqual([width, height]);
  }
});
