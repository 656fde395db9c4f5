// The whole loop of Classic, by each device alone and on each painter.

import { PHONE } from "./support/browser.js";
import { pilot } from "./support/pilots.js";
import { expect, test } from "./support/test.js";

const isOver = ({ screen }) => screen === "game_over";

/** Checks the last screen of a run that has a kill in it, and returns its score. */
async function expectLastScreen(game) {
  const { score, seconds, kills, music, best } = await game.ticks(31);
  expect(kills).toBeGreaterThan(0);
  expect({ score, music }).toEqual({ score: seconds + 10 * kills, music: null });
  expect(best).toBe(score);
  await expect(game.page.getByText(`Final score: ${score}`, { exact: true })).toBeVisible();
  return score;
}

async function expectMenu(game, best) {
  expect(await game.frames()).toMatchObject({ screen: "menu", music: "menu", scorePanel: true, score: 0, pigs: [], best });
  await expect(game.page.locator(".classic .scores")).toHaveText(`Last${best}Best${best}`);
}

for (const renderer of ["canvas2d", "webgl2"]) {
  test.describe(renderer, () => {
    const address = `?seed=1&renderer=${renderer}`;

    test("the whole loop by keyboard", async ({ game, page }) => {
      await game.open(address);
      expect(await game.snapshot()).toMatchObject({ screen: "menu", mode: "classic", music: "menu", replay: null, renderer });
      expect(await game.press("Space")).toMatchObject({ screen: "playing", music: "battle", player: { x: 320, y: 398 }, fired: 0 });
      for (const [key, x, y] of [["ArrowLeft", 300, 398], ["w", 300, 378], ["d", 320, 378], ["ArrowDown", 320, 398]]) {
        await page.keyboard.down(key);
        expect((await game.ticks(4)).player).toEqual({ x, y });
        await page.keyboard.up(key);
      }
      expect(await game.press("Enter")).toMatchObject({ scorePanel: true, paused: false });
      await expect(page.locator(".score-panel")).toBeVisible();
      await page.keyboard.down("Space");
      const { seconds, kills, score } = await game.until(({ kills }) => kills > 0, { step: 15 });
      await expect(page.locator(".hud dd")).toHaveText([seconds, kills, score].map(String));
      await page.keyboard.up("Space");
      await game.press("Escape");
      const best = await expectLastScreen(game);
      await page.keyboard.press("Enter");
      await expectMenu(game, best);
      await page.reload();
      await game.ready();
      expect((await game.snapshot()).best).toBe(best);
    });

    test("the whole loop by mouse", async ({ game, page }) => {
      await game.open(address);
      await page.mouse.click(480, 300);
      expect((await game.frames()).screen).toBe("playing");
      await page.mouse.move(...(await game.onScreen(300, 420)));
      expect((await game.ticks(3)).player).toEqual({ x: 320, y: 398 });
      await page.mouse.down();
      expect(await game.ticks(9)).toMatchObject({ player: { x: 300, y: 420 }, fired: 0 });
      await page.mouse.down({ button: "right" });
      await game.until(({ kills }) => kills > 0, { step: 15 });
      await page.mouse.up({ button: "right" });
      await page.mouse.up();
      await game.until(isOver, { step: 30 });
      const best = await expectLastScreen(game);
      await game.button("Press ENTER to return to the menu").click();
      await expectMenu(game, best);
    });

    test.describe("on a phone", () => {
      test.use({ ...PHONE, deviceScaleFactor: 1 });

      test("the whole loop by touch", async ({ game, page }) => {
        await game.open(address);
        await expect(game.button("Tap to start")).toBeVisible();
        await page.touchscreen.tap(195, 400);
        expect(await game.frames()).toMatchObject({ screen: "playing", fired: 0, field: { width: 480, height: 720 } });
        await game.finger(1, ...(await game.onScreen(200, 638)));
        expect((await game.ticks(4)).player).toEqual({ x: 220, y: 638 });
        expect((await game.until(({ kills }) => kills > 0, { step: 15 })).player).toEqual({ x: 200, y: 638 });
        await game.lift(1);
        await game.tap(game.button("Pause"));
        expect((await game.frames()).paused).toBe(true);
        await game.tap(game.button("End the run"));
        const best = await expectLastScreen(game);
        await game.tap(game.button("Return to the menu"));
        await expectMenu(game, best);
        await page.touchscreen.tap(195, 400);
        expect((await game.ticks(30)).screen, "the second of a double tap").toBe("menu");
        await page.touchscreen.tap(195, 400);
        await game.until(isOver, { step: 30 });
        await game.ticks(31);
        await game.tap(game.button("Play again"));
        expect(await game.frames()).toMatchObject({ screen: "playing", tick: 1 });
      });
    });
  });
}

test("it runs by itself on the browser's own frames", async ({ game, page }) => {
  await game.open("", { scripted: false });
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await game.snapshot()).spawned).toBeGreaterThan(1);
});

test("runs differ unless the address gives a seed, and bad parameters are ignored", async ({ game }) => {
  const pigs = async (address) => {
    await game.open(address);
    await game.start();
    return (await game.ticks(90)).pigs;
  };
  const bad = "?seed=x&mode=y&lang=z&renderer=w";
  expect(await pigs(bad)).not.toEqual(await pigs(bad));
  expect(await pigs("?seed=7")).toEqual(await pigs("?seed=7"));
});

test.describe("in a browser that prefers Spanish", () => {
  test.use({ locale: "es-MX" });

  test("the texts are exact, and the menu's switch is remembered", async ({ game, page }) => {
    const see = (text) => expect(page.getByText(text, { exact: true })).toBeVisible();
    await game.open();
    await see("Pulsa ESPACIO o ENTER para comenzar");
    await see("Controles: FLECHAS para mover, ESPACIO para disparar");
    await see("ENTER para ver puntuación durante el juego");
    await game.start();
    await see("Jugando…");
    await game.quit();
    await see("GAME OVER");
    await see("Puntuación final: 0");
    await game.click("Pulsa ENTER para volver al menú");
    await game.click(/English/);
    await game.open();
    await see("Press SPACE or ENTER to start");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("the figures are at the top right, and the status is centred clear of the field", async ({ game, page }) => {
  await game.open();
  await game.start();
  for (const [width, height] of [[960, 600], [640, 480], [320, 480], [844, 390]]) {
    await page.setViewportSize({ width, height });
    const { field } = await game.frames();
    const [status, hud] = [await page.getByText("Playing…").boundingBox(), await page.locator(".hud").boundingBox()];
    expect(status.x + status.width / 2).toBeCloseTo(width / 2, 0);
    expect(status.y).toBeGreaterThanOrEqual(field.top + field.height * field.scale);
    expect(Math.max(hud.y, width - hud.x - hud.width)).toBeLessThan(16);
  }
});

test("the red fades in over half a second, and then covers the whole screen", async ({ game, page }) => {
  await game.open();
  await game.start();
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    window.runFrames(1, 1000 / 60);
    for (const animation of document.getAnimations()) animation.pause();
  });
  const redShareAt = async (ms) => {
    await page.evaluate((ms) => document.getAnimations().forEach((animation) => (animation.currentTime = ms)), ms);
    return page.evaluate(async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]), { resizeWidth: 96, resizeHeight: 60 });
      const context = new OffscreenCanvas(96, 60).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, 96, 60);
      return data.filter((red, at) => at % 4 === 0 && red > 100 && red > 2 * data[at + 2]).length / (96 * 60);
    }, [...(await page.screenshot())]);
  };
  expect(await redShareAt(250)).toBeLessThan(0.05);
  expect(await redShareAt(600)).toBeGreaterThan(0.97);
  await expect(page.getByText("GAME OVER")).toHaveCSS("color", "rgb(255, 225, 74)");
});

test("the snapshot gives the bird's layers, and the backquote shows states and the log", async ({ game, page }) => {
  await game.open();
  await game.start();
  expect(Object.keys((await pilot(game, 60)).animation)).toEqual(["flight", "shoot", "face"]);
  await expect(page.locator(".debug")).toHaveCount(0);
  const { pigs } = await game.press("Backquote");
  await expect(page.locator(".debug span")).toHaveCount(1 + pigs.length);
  await expect(page.locator(".debug span").first()).toContainText("fly");
  await expect(page.locator(".debug pre")).toContainText(/shoot: \w+ -> \w+ \(shoot=true\)/);
  await game.open("?debug");
  await expect(page.locator(".debug")).toHaveCount(1);
});
