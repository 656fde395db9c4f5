// The daily climb, challenges, the result card and two players, in the browser.

import { PHONE } from "./support/browser.js";
import { Pad, test as withPads } from "./support/devices.js";
import { Game } from "./support/game.js";
import { pilot } from "./support/pilots.js";
import { VETERAN } from "./support/saves.js";
import { expect, test } from "./support/test.js";
import { storeSave } from "./support/tour.js";

const isPlaying = ({ screen }) => screen === "playing";

/** How many colours the card's photograph has. A blank one has one. */
function coloursOnCard(page) {
  return page.locator(".picture").evaluate((card) => new Set(new Uint32Array(card.getContext("2d").getImageData(0, 100, 600, 780).data.buffer)).size);
}

async function climbAndShare(game, query) {
  await game.page.addInitScript(() => (Date.now = () => Date.UTC(2026, 11, 27, 12)));
  await storeSave(game.page, VETERAN);
  await game.open(`?mode=ascent${query}`);
  await game.click("Daily climb");
  await game.until(isPlaying);
  // The pilot's frames are not painted, and a photograph may be taken whenever a dive could land.
  await game.page.evaluate(() => {
    const { runFrames, spaceEscape } = window;
    const isOverPrey = ({ player, pigs = [] }) => pigs.some(({ x, y, open }) => open && y > player.y && Math.hypot(x - player.x, y - player.y) < 160);
    window.runFrames = (count, ms, paints = true) => runFrames(count, ms, paints || isOverPrey(spaceEscape.snapshot()));
  });
  await pilot(game, 900, { until: "kill", ticksPerFrame: 2 });
  for (let frame = 0; frame < 10; frame++) await game.ticks(3);
  const ended = await game.quit();
  await game.click("Share");
  expect(await coloursOnCard(game.page)).toBeGreaterThan(200);
  return ended;
}

test("on a laptop, a daily climb is copied as text and as a picture, and a friend takes it on", async ({ game, page, context, browser, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // The picture is asked for before the browser has encoded it, as it may be on a busy page.
  await page.addInitScript(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done) {
      window.encode = () => toBlob.call(this, done);
    };
  });
  const { score, sky, challenge } = await climbAndShare(game, "&renderer=webgl2");
  await game.click("Copy the link");
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toMatch(new RegExp(`^Space Escape · Daily climb 2026-12-27\\s+${score} points\\s+Best cascade: \\d+ · Streak: 1`));
  const message = await copied();
  expect([message.endsWith(challenge), challenge.length < 300]).toEqual([true, true]);

  await game.click("Save picture");
  const [download] = await Promise.all([page.waitForEvent("download"), page.evaluate(() => window.encode())]);
  expect(download.suggestedFilename()).toBe("space-escape.png");
  await game.click("Copy picture");
  await expect.poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);

  const friend = new Game(await browser.newPage({ locale: "en-US", serviceWorkers: "block" }), site);
  await friend.open(challenge.slice(site.url.length));
  await friend.until(({ panel }) => panel === "challenge");
  await expect(friend.page.locator(".challenge dd.gold")).toHaveText(String(score));
  expect(await friend.start()).toMatchObject({ mode: "ascent", sky });
  await friend.page.close();
});

test("among frames that run long, a photograph is taken only of a canvas that has just been painted", async ({ game, page }) => {
  await storeSave(page, VETERAN);
  // One frame in three is long. In one of these runs it is the frame that asks for the photograph.
  for (const long of [0, 1, 2]) {
    await game.open("?mode=ascent&seed=11&renderer=canvas2d");
    await game.stocked();
    await game.start();
    await game.stocked();
    const { paintings, photographs } = await page.evaluate((long) => {
      const [paintings, photographs, { drawImage }] = [[], [], CanvasRenderingContext2D.prototype];
      CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
        if (this.canvas.id === "sky") paintings[paintings.length - 1] = true;
        else if (image.id === "sky") photographs.push(paintings.at(-1));
        else drawImage.call(this, image, ...place);
      };
      let now = Date.now();
      Object.defineProperty(Date, "now", { get: () => () => (now += paintings.length % 3 === long ? 20 : 0), set() {} });
      while (photographs.length === 0 && paintings.length < 900) {
        paintings.push(false);
        window.runFrames(1, 1000 / 60);
      }
      return { paintings, photographs };
    }, long);
    expect(paintings.slice(-30).filter(Boolean)).toHaveLength(20);
    expect(photographs).toEqual([true]);
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("the card goes to the share sheet with its picture, and its message can be pasted", async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.canShare = ({ files }) => files[0] instanceof File;
      navigator.share = async ({ text, files = [] }) => (window.shared = { text, files: files.map(({ type, size }) => [type, size > 10_000]) });
    });
    const { sky } = await climbAndShare(game, "&renderer=canvas2d");
    const send = async () => (await game.click("Send"), page.evaluate(() => window.shared.files));
    await expect.poll(send).toEqual([["image/png", true]]);
    await game.click("Close");
    await game.click(/menu/);
    await game.click("Best runs and replays");
    await page.locator("textarea").fill(await page.evaluate(() => window.shared.text));
    await game.click("Open");
    await game.click("Take it on");
    expect(await game.until(isPlaying)).toMatchObject({ sky });
  });
});

withPads("a pad works the nest and the almanac, and joins the keys as the second player", async ({ game, page }) => {
  await storeSave(page, VETERAN);
  await game.open("?mode=ascent&seed=11&renderer=canvas2d");
  const pad = new Pad(game);
  await pad.hold();
  await pad.choose("Nest");
  await game.until(({ panel }) => panel === "nest");
  await pad.choose("Players");
  await pad.choose("Almanac");
  await pad.tap("A");
  await expect(page.locator(".leaves h3")).not.toHaveText("Lantern pig");
  await pad.tap("B");
  await pad.choose("Fly");
  const before = (await game.until(isPlaying)).players;
  await page.keyboard.down("KeyA");
  await pad.hold(["Right"]);
  const after = (await game.ticks(9)).players;
  expect(after.map(({ x }, seat) => Math.sign(x - before[seat].x))).toEqual([-1, 1]);
  expect((await pad.pull()).panel).toBe("pause");
});
