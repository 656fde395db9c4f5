// Every screen, in both languages: size of targets, clipping, contrast, focus, axe-core, and
// what a screen reader is told.

import { axeFaults, contrastFaults, focusFaults, forcedColorFaults, layoutFaults } from "./support/audit.js";
import { expect, test } from "./support/test.js";
import { tour } from "./support/tour.js";

const SMALLEST = { viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true };

/** Changes the language as another tab would, so that one tour serves for both. */
async function speak(game, language) {
  await game.page.evaluate((spanish) => {
    const save = localStorage.getItem("space-escape:save").replace(/\nsetting spanish ./, "");
    localStorage.setItem("space-escape:save", save.replace("\n", `\nsetting spanish ${spanish}\n`));
    dispatchEvent(new StorageEvent("storage", { key: "space-escape:save" }));
  }, Number(language === "es"));
  await game.frames(1, 0);
  expect(await game.page.evaluate(() => document.documentElement.lang)).toBe(language);
}

/** The hints follow the device that was used last. */
async function useDevice(game, pointerType) {
  await game.page.locator("#page button").first().dispatchEvent("pointerdown", { pointerType });
  await game.frames(1, 0);
}

/** Holds fading text still while it is fully shown. */
function holdStill(page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = 1000;
    }
  });
}

/** Runs `audit` at each stop of the tour, and expects the checks that it makes to find nothing. */
async function auditTour(game, touch, audit) {
  test.setTimeout(600_000);
  const faults = [];
  await tour(game, { language: "", touch }, (stop) =>
    audit(async (label, ...checks) => {
      await holdStill(game.page);
      for (const check of checks) faults.push(...(await check(game.page)).map((fault) => `${stop}, ${label}: ${fault}`));
    }),
  );
  expect(faults).toEqual([]);
}

test.describe("at 320×480", () => {
  test.use(SMALLEST);

  test("every screen fits in both languages, with hints for touch and for keys", ({ game }) =>
    auditTour(game, true, async (check) => {
      await useDevice(game, "mouse");
      await check("en, keys", layoutFaults);
      await speak(game, "es");
      await check("es, keys", layoutFaults);
      await useDevice(game, "touch");
      await check("es, touch", layoutFaults, contrastFaults);
      await speak(game, "en");
      await check("en, touch", layoutFaults);
    }));

  test("the message of a failed load passes too", async ({ page, site, errors }) => {
    site.intercept = (name, response) => name.endsWith(".wasm") && response.writeHead(404).end();
    await page.goto(`${site.url}?lang=es`);
    await expect(page.getByRole("alert")).toBeVisible();
    for (const check of [layoutFaults, contrastFaults, axeFaults]) expect(await check(page)).toEqual([]);
    errors.length = 0;
  });
});

test.describe("at 480×320", () => {
  test.use({ ...SMALLEST, viewport: { width: 480, height: 320 } });

  test("every screen fits in Spanish, whose words are the longer", ({ game }) =>
    auditTour(game, true, async (check) => {
      await speak(game, "es");
      await check("es, touch", layoutFaults);
    }));
});

test("on a laptop, every screen passes axe-core, and has contrast and visible focus", ({ game }) =>
  auditTour(game, false, (check) => check("en", layoutFaults, contrastFaults, axeFaults, focusFaults)));

test.describe("with text at 200%", () => {
  test.use({ ...SMALLEST, viewport: { width: 360, height: 640 } });

  test("every panel fits, whether the browser's font size is doubled or all text is", async ({ game, page }) => {
    const cdp = await page.context().newCDPSession(page);
    const setFontSize = (standard) => cdp.send("Page.setFontSizes", { fontSizes: { standard } });
    const setAllText = (size) => page.evaluate((size) => (document.body.style.textSizeAdjust = size), size);
    const textHeight = () => page.locator(".panel .body").evaluate((body) => parseFloat(getComputedStyle(body).fontSize));
    await auditTour(game, true, async (check) => {
      if (!(await page.locator(".panel").count())) return;
      await speak(game, "es");
      for (const [label, set, doubled, usual] of [["font size", setFontSize, 32, 16], ["all text", setAllText, "200%", ""]]) {
        await set(doubled);
        await expect.poll(textHeight, label).toBe(32);
        await check(label, layoutFaults);
        await set(usual);
      }
    });
  });
});

test.describe("with forced colours", () => {
  test.use({ forcedColors: "active", colorScheme: "light" });

  test("every control has an edge, pictures keep a dark ground, and a pressed button stands out", ({ game }) =>
    auditTour(game, false, (check) => check("forced", forcedColorFaults)));
});

test("the page tells browsers and extensions that it is dark already", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark only");
});

test("the checks catch what they look for", async ({ page, game }) => {
  await game.open();
  await holdStill(page);
  for (const [selector, style, check, fault] of [
    [".gear", "min-height: 0; height: 40px", layoutFaults, "is under 44 px"],
    [".start", "translate: 900px", layoutFaults, "is cut off"],
    [".start", "translate: 0 30px", layoutFaults, "overlaps"],
    [".start", "color: #554a90", contrastFaults, ":1"],
    [".gear", "outline: 0", focusFaults, "has no focus ring"],
  ]) {
    await page.locator(selector).evaluate((element, style) => (element.style.cssText = `${style}; transition: none`), style);
    expect((await check(page)).join(), style).toContain(fault);
    await page.locator(selector).evaluate((element) => (element.style.cssText = "transition: none"));
  }
  await page.locator("#page img").evaluate((image) => image.removeAttribute("alt"));
  expect((await axeFaults(page)).join()).toContain("image-alt");
});

test("one live region tells of each screen and of the final score", async ({ page, game }) => {
  await game.open();
  // A screen reader only follows a region that was there before its words changed.
  const region = await page.locator(".unseen[aria-live]").elementHandle();
  const said = () => region.evaluate((region) => (region.isConnected && !region.closest("[inert]") ? region.textContent : null));
  expect(await said()).toBe("Main menu.");
  await game.start();
  expect(await said()).toBe("The run is on.");
  await game.ticks(126);
  await game.press("p");
  expect(await said()).toBe("The run is paused.");
  await game.press("p");
  const { score } = await game.quit();
  expect(await said()).toBe(`The run has ended. Your score is ${score}.`);
  await game.press("Enter");
  await game.until(({ screen }) => screen === "menu");
  expect(await said()).toBe("Main menu.");
});

test("a panel gives the focus back to the button that opened it", async ({ page, game }) => {
  await game.open();
  await game.button("Settings").focus();
  await game.press("Enter");
  await expect(page.getByRole("dialog", { name: "Settings" }).locator(":focus")).toHaveCount(1);
  await game.press("Escape");
  await expect(game.button("Settings")).toBeFocused();
});
