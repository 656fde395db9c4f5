// Saves in the browser's storage and in files, and optional APIs that are absent or refuse.

import { readFileSync } from "node:fs";
import { Game } from "./support/game.js";
import { openInFrame, playAscent, playClassic, SMALL_WINDOW } from "./support/hosts.js";
import { expect, test } from "./support/test.js";
import { storeSave } from "./support/tour.js";

test.use({ viewport: SMALL_WINDOW });

const KEY = "space-escape:save";
const [SAMPLE, MIGRATED] = ["version-1", "version-1-migrated"].map((name) => readFileSync(new URL(`../saves/${name}.txt`, import.meta.url), "utf8"));
const SAVING_OFF = "Saving is off: this browser's storage is blocked or full.";

const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const scoresIn = (text) => [...text.matchAll(/^classic score=(\d+)/gm)].map((found) => Number(found[1]));
const saveWith = (score) =>
  `space-escape-save 1\nclassic score=${score} ticks=60 kills=0 seed=1 day=0 speed=100 difficulty=0 chain=0 height=0\nend\n`;

/** Has another program take all the space but this many characters. */
function fillStorage(page, spare) {
  return page.evaluate((spare) => {
    let size = 0;
    for (let step = 1 << 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("other", "x".repeat(size + step));
        size += step;
      } catch {
        // That was too much.
      }
    }
    localStorage.setItem("other", "x".repeat(size - spare));
  }, spare);
}

async function importFile(game, content, message) {
  const picking = game.page.waitForEvent("filechooser");
  await game.click("Import");
  await (await picking).setFiles({ name: "save.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  await game.until(async () => message.test(await game.page.locator(".notice").textContent()), { step: 1, most: 300 });
}

test.describe("storage", () => {
  test("scores and settings outlast a reload, under one key, beside another game's", async ({ page, game }) => {
    await page.addInitScript(() => localStorage.length === 0 && localStorage.setItem("save", "another game's"));
    await game.open();
    await game.click("Mute sound");
    const { score } = await playClassic(game);
    await game.open();
    expect(score).toBeGreaterThan(0);
    expect((await game.snapshot()).best).toBe(score);
    await expect(game.button("Mute sound")).toHaveAttribute("aria-pressed", "true");
    expect(await storage(page)).toEqual({ save: "another game's", [KEY]: expect.stringContaining("replay=") });
    await expect(page.getByText("Saving is off")).toHaveCount(0);
  });

  test("a reload in the middle of a run keeps its score and its replay", async ({ page, game }) => {
    await game.open();
    await game.start();
    const { score } = await game.ticks(126);
    await game.open();
    expect([score, (await game.snapshot()).best]).toEqual([2, 2]);
    expect(await storage(page)).toEqual({ [KEY]: expect.stringContaining("replay=") });
  });

  test("a tab learns of another's scores, and puts back any that it overwrites", async ({ page, game, context, site }) => {
    await game.open();
    const { score } = await playClassic(game);
    const other = await context.newPage();
    await other.goto(`${site.url}icon.svg`);
    await other.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, saveWith(500)]);
    await game.until(({ best }) => best === 500);
    expect(scoresIn((await storage(page))[KEY])).toEqual([500, score]);
    await other.evaluate(() => localStorage.clear());
    await expect.poll(async () => (await game.frames(), scoresIn((await storage(other))[KEY] ?? ""))).toEqual([500, score]);
  });

  test("a tab that missed the news still keeps the better score", async ({ page, game }) => {
    await game.open();
    // A page's own writes raise no storage event, like those made while it was frozen.
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, saveWith(500)]);
    const { score, best } = await playClassic(game);
    expect(best).toBe(500);
    expect(scoresIn((await storage(page))[KEY])).toEqual([500, score]);
  });

  test("when space is short, the worst run's replay goes and every score stays", async ({ page, game }) => {
    const nine = SAMPLE.replace(/^(setting|key).*\n/gm, "").replace(/^classic score=296.*\n/m, "");
    await storeSave(page, nine);
    await game.open();
    await fillStorage(page, 0);
    const { score } = await playClassic(game);
    const stored = (await storage(page))[KEY];
    expect(scoresIn(stored)).toEqual([...scoresIn(nine), score]);
    expect(stored).toMatch(/^classic score=1195 .* replay=/m);
    expect(stored).not.toMatch(/^classic score=310 .* replay=/m);
    await expect(page.getByText("Saving is off")).toHaveCount(0);
  });

  test("full storage is reported, and nothing is lost if it clears", async ({ page, game }) => {
    await game.open();
    await fillStorage(page, 0);
    const { score, best } = await playClassic(game);
    expect(best).toBe(score);
    await expect(page.getByText(SAVING_OFF)).toBeVisible();
    await page.evaluate(() => localStorage.removeItem("other"));
    await game.click("Mute sound");
    await expect(page.getByText(SAVING_OFF)).toHaveCount(0);
    expect(scoresIn((await storage(page))[KEY])).toEqual([score]);
  });

  test("a damaged save is set aside, and what can be read is kept", async ({ page, game }) => {
    const damaged = saveWith(500).replace("end\n", "classic sco");
    await storeSave(page, damaged);
    await game.open();
    await expect(page.getByText("Your save was damaged")).toBeVisible();
    expect((await game.snapshot()).best).toBe(500);
    expect(await storage(page)).toEqual({ [KEY]: expect.stringMatching(/end\n$/), [`${KEY}:damaged-1`]: damaged });
  });

  test("a newer version's save is left alone", async ({ page, game }) => {
    const newer = "space-escape-save 3\nanything at all";
    await storeSave(page, newer);
    await game.open();
    await playClassic(game);
    await expect(page.getByText("the save here belongs to a newer version")).toBeVisible();
    expect(await storage(page)).toEqual({ [KEY]: newer });
  });
});

test.describe("save files", () => {
  test("an export merges into another browser's save", async ({ page, game, browser, site }) => {
    await storeSave(page, SAMPLE);
    await game.open();
    await game.click("Settings");
    const downloading = page.waitForEvent("download");
    await game.click("Export");
    const exported = readFileSync(await (await downloading).path(), "utf8");
    expect(exported).toBe(MIGRATED);

    const elsewhere = new Game(await browser.newPage({ viewport: SMALL_WINDOW }), site);
    await storeSave(elsewhere.page, saveWith(700).replace("end", "setting music 10\nend"));
    await elsewhere.open();
    await elsewhere.click("Settings");
    await importFile(elsewhere, exported, /^Imported/);
    const merged = (await storage(elsewhere.page))[KEY];
    expect(scoresIn(merged)).toEqual([1195, 813, 776, 700, 643, 565, 514, 493, 401, 310]);
    expect(merged).toContain("setting music 10\nsetting effects 90\n");
    await elsewhere.page.close();
  });

  test("a bad or oversized file is named for what it is and changes nothing", async ({ page, game }) => {
    await game.open();
    await game.click("Settings");
    const before = await storage(page);
    await importFile(game, "", /not a Space Escape save/);
    await importFile(game, SAMPLE.slice(0, 2000), /cut off/);
    await importFile(game, SAMPLE.replace("music 40", "music <b>"), /damaged at line 3\b/);
    await importFile(game, SAMPLE.replace("score=1195", "score=9195"), /does not match its replay/);
    await importFile(game, SAMPLE.replace("save 1", "save 3"), /newer version/);
    await page.evaluate(() => (Blob.prototype.arrayBuffer = () => Promise.reject(new Error("the file is gone"))));
    await importFile(game, SAMPLE, /could not be read/);
    // With reading broken, this also shows that a large file is refused unread.
    await importFile(game, SAMPLE.padEnd(8 * 2 ** 20 + 1), /over 8 MB/);
    expect(await storage(page)).toEqual(before);
  });
});

/** Runs in the page. Every API that the game can do without goes wrong in the same way. */
function breakOptionalApis(how) {
  const refusal = () => new DOMException("refused", "SecurityError");
  const refuse = () => {
    throw refusal();
  };
  const reject = () => Promise.reject(refusal());
  for (const [owner, name, refusing] of [
    [window, "localStorage", { getItem: refuse, setItem: refuse }],
    [window, "AudioContext", refuse],
    [MediaDevices.prototype, "enumerateDevices", reject],
    [window, "matchMedia", refuse],
    [window, "crypto", { getRandomValues: refuse }],
    [AbortSignal, "timeout", refuse],
    [history, "replaceState", refuse],
    [navigator, "serviceWorker", { register: reject }],
    [navigator, "getGamepads", refuse],
    [navigator, "clipboard", { writeText: reject }],
    [navigator, "share", reject],
    [document, "execCommand", () => false],
    [Element.prototype, "requestFullscreen", reject],
    [Element.prototype, "webkitRequestFullscreen", refuse],
    [Element.prototype, "setPointerCapture", refuse],
  ]) {
    const get = { absent: () => undefined, null: () => null, "throwing when read": refuse, refusing: () => refusing }[how];
    Object.defineProperty(owner, name, { get });
  }
  if (how === "absent") Object.defineProperty(navigator, "languages", { value: undefined });
}

async function share(game, message) {
  await game.click("Share");
  await game.until(() => game.page.locator(".notice").textContent());
  await expect(game.page.locator(".notice")).toHaveText(message);
}

test.describe("optional APIs", () => {
  test.use({ serviceWorkers: "allow" });

  for (const how of ["absent", "null", "throwing when read", "refusing"]) {
    test(`both modes play with all of them ${how}`, async ({ page, game }) => {
      await page.addInitScript(breakOptionalApis, how);
      await game.open("");
      await expect(page.getByText(SAVING_OFF)).toBeVisible();
      await game.click("Settings");
      await game.click(/^Full screen/);
      await game.until(() => page.getByText("Full screen is not available here.").isVisible());
      await game.click("Close");
      const { score, best } = await playClassic(game);
      expect([score > 0, best]).toEqual([true, score]);
      await share(game, "Select the text and copy it.");
      await game.click("Close");
      await game.click(/return to the menu/i);
      await playAscent(game);
    });
  }

  test("a share sheet that refuses gives way to the clipboard", async ({ page, game, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))));
    await game.open();
    const { replay } = await playClassic(game);
    await share(game, "Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`#replay=${replay}`);
  });

  for (const [where, attributes] of [
    ["another site's frame", 'allow="gamepad \'none\'"'],
    ["a sandbox with no origin", 'sandbox="allow-scripts"'],
  ]) {
    test(`in ${where}, where the browser itself refuses, both modes play`, async ({ page, site, errors }) => {
      site.intercept = (name, response) => void response.setHeader("Access-Control-Allow-Origin", "*");
      const game = await openInFrame(page, site, attributes);
      await expect(game.page.evaluate(() => localStorage.length)).rejects.toThrow("SecurityError");
      await expect(game.page.getByText(SAVING_OFF)).toBeVisible();
      await game.click("Mute sound");
      expect((await playClassic(game)).best).toBeGreaterThan(0);
      await share(game, "Copied.");
      await game.click("Close");
      await game.click(/return to the menu/i);
      await playAscent(game);
      errors.splice(0, Infinity, ...errors.filter((error) => !/permissions policy/i.test(error)));
    });
  }
});
