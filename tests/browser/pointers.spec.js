// Mice, fingers and pens, in any mix and order, however each one ends.

import { PHONE } from "./support/browser.js";
import { QUIET, STILL, dives, expect, flying, motion, playing, setHidden, test } from "./support/devices.js";

const RIGHT = { button: "right" };

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.describe("a mouse", () => {
  test("steers and fires with its buttons in any order", async ({ game, page }) => {
    await playing(game);
    const [left, right] = [{ button: "left" }, RIGHT];
    for (const [first, second, letGo, kept] of [[left, right, left, right], [left, right, right, left], [right, left, left, right], [right, left, right, left]]) {
      await game.quit();
      const { player } = await game.press("r");
      await page.mouse.move(...(await game.onScreen(40, player.y)));
      await page.mouse.down(first);
      await page.mouse.down(second);
      expect(await motion(game, 18)).toMatchObject({ x: -90, fired: 1 });
      await page.mouse.up(letGo);
      expect(await motion(game, 18)).toMatchObject(kept === left ? { x: -90, fired: 0 } : { x: 0, fired: 1 });
      await page.mouse.up(kept);
      expect(await motion(game)).toEqual(STILL);
    }
  });

  test("lets go over a button, outside the window, or unseen", async ({ game, page }) => {
    await playing(game);
    const endings = [
      async () => {
        await page.mouse.move(...(await centreOf(game.button("Pause"))));
        await page.mouse.up();
      },
      async () => {
        await page.mouse.move(-40, 700);
        await page.mouse.up();
      },
      () => page.locator("#stage").dispatchEvent("pointermove", { pointerId: 1, pointerType: "mouse", buttons: 0 }),
    ];
    for (const end of endings) {
      await page.mouse.move(200, 500);
      await page.mouse.down();
      expect((await motion(game, 2)).x).toBeLessThan(-9);
      await end();
      expect(await motion(game, 5)).toEqual(STILL);
    }
  });

  test("clicks for one screen and one tick, and its wheel button starts nothing", async ({ game, page }) => {
    await game.open(QUIET);
    await page.mouse.click(200, 400, { button: "middle" });
    expect((await game.frames()).screen).toBe("menu");
    await page.mouse.click(200, 400, RIGHT);
    expect(await game.ticks(3)).toMatchObject({ screen: "playing", fired: 0 });
    await page.mouse.click(200, 400, RIGHT);
    expect((await motion(game, 40)).fired).toBe(1);
  });

  test("opens no menu and selects nothing over the field", async ({ game, page }) => {
    await playing(game);
    await page.evaluate(() => addEventListener("contextmenu", (event) => (window.menuOpened = !event.defaultPrevented)));
    await page.mouse.click(400, 300, RIGHT);
    expect(await page.evaluate(() => window.menuOpened)).toBe(false);
    await page.mouse.click(...(await centreOf(page.locator(".status span"))), { clickCount: 3 });
    await page.keyboard.press("Control+a");
    expect(await page.evaluate(() => getSelection().toString())).toBe("");
  });

  test("leaves SPACE to the game after a click on a button", async ({ game, page }) => {
    await game.open(QUIET);
    await game.click("Mute sound");
    expect((await game.press("Space")).screen).toBe("playing");
    await expect(page.locator(".mute")).toHaveAttribute("aria-pressed", "true");
  });

  test("is not needed by a screen reader, whose clicks have no pointer", async ({ game }) => {
    await game.open(QUIET);
    await game.button("Daily sky").dispatchEvent("click", { detail: 1 });
    expect((await game.frames()).screen).toBe("playing");
  });

  test("drags in Ascent, and dives with its right button", async ({ game, page }) => {
    const { player, field } = await flying(game);
    await page.mouse.move(100, 300);
    await page.mouse.down();
    expect(await motion(game, 5)).toMatchObject({ x: 0, y: 0 });
    await page.mouse.move(160, 300);
    // Steering is in cells of two units.
    expect((await game.ticks(25)).player.x).toBe(2 * Math.round((player.x + 60 / field.scale) / 2));
    expect(await dives(game)).toBe(false);
    await page.mouse.down(RIGHT);
    expect(await dives(game)).toBe(true);
  });

  test("is not confused with a pen, which goes on moving once it is lifted", async ({ game, page }) => {
    await playing(game);
    const cdp = await page.context().newCDPSession(page);
    for (const [type, x, button] of [["mousePressed", 200, "left"], ["mouseReleased", 200, "left"], ["mouseMoved", 230, "none"]]) {
      await cdp.send("Input.dispatchMouseEvent", { type, x, y: 500, button, clickCount: 1, pointerType: "pen" });
    }
    expect((await motion(game, 1)).fired).toBe(1);
    expect(await motion(game)).toEqual(STILL);
  });
});

test.describe("fingers", () => {
  test.use(PHONE);

  test("steer by the longest held, in any order", async ({ game }) => {
    const { player } = await playing(game);
    await game.finger(1, ...(await game.onScreen(40, player.y)));
    await game.finger(2, ...(await game.onScreen(440, player.y)));
    expect(await motion(game, 10)).toMatchObject({ x: -50, fired: 1 });
    await game.lift(1);
    expect(await motion(game, 10)).toMatchObject({ x: 50, fired: 1 });
    await game.finger(3, ...(await game.onScreen(40, player.y)));
    await game.lift(3);
    expect((await motion(game, 10)).x).toBe(50);
    await game.lift(2);
    expect(await motion(game)).toEqual(STILL);
  });

  test("let go when cancelled, when the tab hides, and when a lift was never reported", async ({ game, page }) => {
    await playing(game);
    await game.finger(1, 60, 600);
    expect((await motion(game, 2)).x).toBeLessThan(0);
    await game.touch("touchCancel", []);
    game.fingers.clear();
    expect(await motion(game)).toEqual(STILL);

    await page.locator("#stage").dispatchEvent("pointerdown", { pointerId: 77, pointerType: "touch", clientX: 330, clientY: 600 });
    expect((await motion(game, 2)).x).toBeGreaterThan(0);
    await page.touchscreen.tap(200, 600);
    await game.frames();
    expect(await motion(game)).toEqual(STILL);

    await game.finger(1, 60, 600);
    await setHidden(page, true);
    await setHidden(page, false);
    await game.press("p");
    expect(await motion(game)).toEqual(STILL);
  });

  test("tap on one screen only", async ({ game, page }) => {
    await playing(game);
    const pause = await centreOf(game.button("Pause"));
    await game.press("Escape");
    const again = await centreOf(game.button("Play again"));
    await game.finger(1, ...again);
    await game.ticks(40);
    await game.lift(1);
    expect((await game.frames()).screen, "a press that began too soon").toBe("game_over");

    await game.tap(game.button("Return to the menu"));
    expect((await game.ticks(30)).screen).toBe("menu");
    await game.finger(1, ...pause);
    const { player } = await game.ticks(6);
    await game.lift(1);
    expect(await game.ticks(3)).toMatchObject({ screen: "playing", paused: false, fired: 0, player });

    await game.finger(1, ...again);
    await game.quit();
    await game.lift(1);
    expect((await game.frames()).screen, "the finger that was steering").toBe("game_over");
    // In real time that finger was down only briefly, so a tap at once would be the second of two.
    await page.waitForTimeout(450);
    await page.touchscreen.tap(...again);
    expect(await game.ticks(3)).toMatchObject({ screen: "playing", fired: 0 });
  });

  test("that start a run and stay down go on to play it", async ({ game }) => {
    await game.open(QUIET);
    await game.finger(1, 60, 500);
    await game.ticks(30);
    const { x, fired } = await motion(game, 18);
    expect([Math.sign(x), fired]).toEqual([-1, 1]);
  });

  test("press a button while another steers", async ({ game }) => {
    await playing(game);
    await game.finger(1, 60, 600);
    await game.finger(2, ...(await centreOf(game.button("Pause"))));
    await game.lift(2);
    expect((await game.frames()).paused).toBe(true);
  });

  test("dive in Ascent, with a second finger or the button", async ({ game }) => {
    await flying(game);
    await game.finger(1, 300, 500);
    expect(await dives(game)).toBe(false);
    await game.finger(2, 200, 400);
    expect(await dives(game)).toBe(true);
    await game.lift(2);
    await game.ticks(80);
    expect(await dives(game)).toBe(false);
    await game.finger(2, ...(await centreOf(game.button("Dive"))));
    expect(await dives(game)).toBe(true);
  });

  test("neither zoom nor scroll nor pull the page", async ({ game, page }) => {
    await playing(game);
    await page.evaluate(() => {
      window.seen = new Set();
      for (const type of ["pointercancel", "touchstart"]) addEventListener(type, (event) => window.seen.add(`${type} ${event.defaultPrevented}`));
    });
    for (let step = 0; step < 5; step++) {
      await game.finger(1, 200, 400 - step * 40);
      await game.finger(2, 200, 450 + step * 40);
    }
    await game.lift(1);
    await game.lift(2);
    for (let step = 0; step < 5; step++) await game.finger(1, 200, 200 + step * 80);
    const after = await page.evaluate(() => ({
      seen: [...window.seen],
      view: [visualViewport.scale, visualViewport.pageTop],
      styles: [getComputedStyle(document.documentElement).overscrollBehaviorY, getComputedStyle(document.querySelector("#stage")).touchAction],
    }));
    expect(after).toEqual({ seen: ["touchstart true"], view: [1, 0], styles: ["none", "none"] });
  });
});
