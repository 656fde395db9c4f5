// Runs as links: sharing, opening, watching and racing in the shipped wasm.

import { readFileSync } from "node:fs";
import { pilot } from "./support/pilots.js";
import { expect, test } from "./support/test.js";

const replayFile = (name) => new URL(`../replays/${name}`, import.meta.url);
const codeOf = (name) => readFileSync(replayFile(name), "utf8").trim();
const CODE = codeOf("keyboard-wide.txt");

async function finishARun(game) {
  await game.open();
  await game.start();
  await pilot(game, 600, { until: "kill", ticksPerFrame: 3 });
  return game.quit();
}

const notice = async (game, text) => game.until(async () => (await game.page.locator(".notice").textContent()).includes(text), { step: 1 });

test("every kept replay plays to its score", async ({ game, page }) => {
  await game.open();
  for (const { file, score, ticks, kills } of JSON.parse(readFileSync(replayFile("index.json"), "utf8"))) {
    await page.evaluate((code) => (location.hash = `replay=${code}`), codeOf(file));
    await game.until(() => page.locator(".offer").count());
    await page.getByRole("dialog").getByRole("button", { name: "Watch" }).click();
    await game.frames();
    if (ticks > 0) await page.getByRole("slider").fill(String(ticks - 30));
    await game.until(({ screen }) => screen === "game_over", { step: 15 });
    expect(await game.ticks(31), file).toMatchObject({ score, tick: ticks, kills, best: 0 });
  }
});

test("a run is copied as a link that another player can race", async ({ game, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { replay, score } = await finishARun(game);
  await game.click("Share");
  await notice(game, "Copied");
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  expect(link).toBe(`${site.url}#replay=${replay}`);

  await page.goto("about:blank");
  await game.open(link.slice(site.url.length));
  await expect(page.getByRole("dialog")).toContainText(`${score} points`);
  await page.reload();
  await game.ready();
  await expect(game.button("Race")).toBeFocused();
  expect((await game.press("Enter")).screen).toBe("playing");
  await expect(page.getByText(`Your ghost: ${score}`)).toBeVisible();
});

test("a device with a share sheet is given the link", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  const { replay } = await finishARun(game);
  await game.click("Share");
  expect(await page.evaluate(() => window.shared.text)).toMatch(new RegExp(`#replay=${replay}$`));
});

test("with no clipboard the link is left selected", async ({ game, page }) => {
  await page.addInitScript(() => (delete Navigator.prototype.clipboard, (document.execCommand = () => false)));
  const { replay } = await finishARun(game);
  await game.click("Share");
  await notice(game, "Select the text");
  const selected = await page.locator("textarea").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  expect(selected).toContain(replay);
});

test("a code pasted from a quoted, wrapped mail is watched, paused and sought", async ({ game, page }) => {
  await game.open();
  await game.click("Best runs and replays");
  await page.getByRole("textbox").fill(`<b>Look!</b>\r\n> (https://example.org/#replay=${CODE.replace(/.{60}/g, "$&\r\n> ")}).\r\nBye`);
  await game.press("Enter");
  await game.frames();
  await game.click("Watch");
  await game.click("Pause");
  await page.getByRole("slider").fill("900");
  expect(await game.ticks(6)).toMatchObject({ screen: "playing", paused: true, tick: 900 });
  await game.click("1×");
  const { tick } = await game.click("Resume");
  expect((await game.frames(5)).tick).toBe(tick + 10);
});

test("a bad link says what is wrong in the player's language, and the menu still works", async ({ game, page }) => {
  await game.open(`?lang=es#replay=${CODE.slice(0, 90)}`);
  await notice(game, "Esa repetición está incompleta");
  expect(page.url()).not.toContain("#");
  await game.start();
});

test("a long run travels as a file", async ({ game, page }) => {
  await game.open(`#replay=${codeOf("ten-minutes.txt")}`);
  await game.click("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), game.click("Save as a file")]);
  await game.click("Close");
  await game.click("Close");
  await game.click("Best runs and replays");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), game.click("Open a file")]);
  await picker.setFiles(await download.path());
  await game.until(() => page.getByText("11890").count());
  await expect(game.button("Watch")).toBeVisible();
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily sky follows the player's own day, and an old daily link plays on its own field", async ({ game, page }) => {
    // It is 12:59 on the second of January there.
    await page.addInitScript(() => (Date.now = () => Date.UTC(2026, 0, 1, 23, 59)));
    await game.open(`#replay=${codeOf("daily.txt")}`);
    expect((await game.click("Race")).field.width).toBe(640);
    await game.quit();
    await game.press("Enter");
    expect((await game.click("Daily sky")).field.width).toBe(480);
    await game.ticks(70);
    await game.quit();
    await expect(page.getByText("Today's best: 1 · Streak: 1")).toBeVisible();
    await expect(page.getByText("A new sky in 11 h 1 min")).toBeVisible();
    await game.click("Share");
    await expect(page.locator("textarea")).toHaveValue(/daily sky 2026-01-02/);
  });
});
