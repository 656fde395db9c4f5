// The game on hosts good and bad: slow, failing and cut-off downloads, wrong types, and crashes.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { probeMemory } from "./support/devices.js";
import { filesOf, HASH, openInFrame, playAscent, playClassic, SMALL_WINDOW } from "./support/hosts.js";
import { SITE } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: SMALL_WINDOW });

const CANNOT_LOAD = "The game could not be loaded. Check your connection.";
const PART_MISSING = "Part of the game could not be loaded.";
const STOPPED = "Something went wrong and the game stopped.";
const TYPES = { css: "text/css", js: "text/javascript", svg: "image/svg+xml", wasm: "application/wasm" };
const FOR_EVER = { "Cache-Control": "max-age=31536000, immutable" };

const fileLike = (pattern) => filesOf().find((name) => pattern.test(name));
const bytesOf = (name) => readFileSync(join(SITE, name));
const halfOf = (name) => bytesOf(name).subarray(0, bytesOf(name).length >> 1);
const typeOf = (name) => ({ "Content-Type": TYPES[name.split(".").pop()] ?? "application/octet-stream" });

const WASM = fileLike(/^space-escape.*\.wasm$/);
const PACK = fileLike(/^ascent-\w+\.bin$/);
const CODE = fileLike(/^ascent-code-/);

const FAULTS = {
  "a 404": (name, response) => response.writeHead(404).end(),
  "a dropped connection": (name, response) =>
    response.writeHead(200, { ...typeOf(name), "Content-Length": bytesOf(name).length }).write(halfOf(name), () => response.destroy()),
  "half a file that may be cached": (name, response) => response.writeHead(200, { ...typeOf(name), ...FOR_EVER }).end(halfOf(name)),
  "a page in its place": (name, response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html><p>Sign in"),
};

/** Returns a function that mends the host. */
function spoil(site, files, fault) {
  site.intercept = (name, response) => files.includes(name) && (fault(name, response), true);
  return () => (site.intercept = () => false);
}

test("no request leaves the site's folder, and a hash in a name is that of the bytes", async ({ game, site, context }) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await game.open("index.html?seed=1");
  await playClassic(game);
  await game.click(/return to the menu/);
  await playAscent(game);
  expect(asked).toContain(site.url + PACK);
  expect(asked.filter((address) => !address.startsWith(site.url))).toEqual([]);
  for (const name of filesOf().filter((name) => /\.(js|wasm|css|bin)$|^art\//.test(name) && !/^(lab\/|worker\.js)/.test(name))) {
    expect(createHash("sha256").update(bytesOf(name)).digest("hex").slice(0, 10), name).toBe(HASH.exec(name)?.[0]);
  }
});

for (const [how, mode, press] of [
  ["a key", "classic", (page) => page.keyboard.press("Space")],
  ["a click", "ascent", (page) => page.mouse.click(100, 100)],
]) {
  test(`${how} while the game is loading starts ${mode} once it is ready`, async ({ page, site }) => {
    let arrive;
    const held = new Promise((resolve) => (arrive = resolve));
    site.intercept = (name) => name === WASM && held;
    await page.goto(`${site.url}?mode=${mode}&lang=es`, { waitUntil: "commit" });
    await expect(page.getByRole("status")).toHaveText("Cargando…");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("status")).toHaveText("Cargando…");
    await press(page);
    await expect(page.getByRole("status")).toHaveText("Empezando…");
    arrive(false);
    await expect.poll(() => page.evaluate(() => window.spaceEscape?.snapshot())).toMatchObject({ screen: "playing", mode });
  });
}

test("a slow load says so in the player's language, offers a retry and goes on", async ({ page, game, site }) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  site.intercept = (name) => name === WASM && held;
  await page.addInitScript(() => (window.setTimeout = (callback) => (window.timeIsUp = callback)));
  await page.goto(`${site.url}?lang=es`, { waitUntil: "commit" });
  await expect(page.getByRole("status")).toHaveText("Cargando…");
  await expect(page.getByRole("img", { name: "Space Escape" })).toBeVisible();
  await expect(game.button("Reintentar")).toBeHidden();
  await page.evaluate(() => window.timeIsUp());
  await expect(page.getByRole("status")).toHaveText("Está tardando mucho.");
  await expect(game.button("Reintentar")).toBeVisible();
  arrive(false);
  await expect(page.locator("#splash")).toBeHidden();
  await expect(page.locator(".start")).toBeVisible();
});

for (const [what, fault] of Object.entries(FAULTS)) {
  test(`${what} for anything the menu needs shows a message, and the retry works`, async ({ page, game, site, errors }) => {
    const needed = [/^style-/, /^space-escape-.*\.js$/, /\.wasm$/, /^art\/dusk-/].map(fileLike);
    for (const [index, name] of needed.entries()) {
      const cdp = await page.context().newCDPSession(page);
      await cdp.send("Network.clearBrowserCache");
      const mend = spoil(site, [name], fault);
      await page.goto(`${site.url}?seed=${index}`);
      await expect(page.getByRole("alert"), name).toHaveText(CANNOT_LOAD);
      await expect(game.button("Try again")).toBeFocused();
      mend();
      await page.keyboard.press("Enter");
      await expect(page.locator(".start"), name).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    errors.length = 0;
  });

  test(`${what} for Ascent's content leaves Classic playable, and the retry works`, async ({ page, game, site, errors }) => {
    const mendPack = spoil(site, [PACK], fault);
    await game.open();
    await game.click("Ascent");
    await game.until(() => page.getByText(PART_MISSING).isVisible());
    await game.click("Classic");
    expect((await playClassic(game)).score).toBeGreaterThan(0);
    await game.click(/return to the menu/);
    mendPack();

    const mendCode = spoil(site, [CODE], fault);
    await game.click("Ascent");
    await game.until(() => page.getByText(PART_MISSING).isVisible());
    await game.click("Classic");
    mendCode();

    const herd = fileLike(/^art\/herd-/);
    const mendArt = spoil(site, [herd], fault);
    await game.click("Ascent");
    await game.click(/to start/);
    await game.until(() => page.getByText(PART_MISSING).isVisible());
    expect(site.requests).toContain(herd);
    expect((await game.snapshot()).screen).toBe("menu");
    mendArt();
    await game.click("Try again");
    await game.until(({ screen }) => screen === "playing", { most: 600 });
    errors.length = 0;
  });
}

test("a download of Ascent that stalls is given up, with a retry", async ({ page, game, site, errors }) => {
  await page.addInitScript(() => (AbortSignal.timeout = () => (window.timer ??= new AbortController()).signal));
  const mend = spoil(site, [PACK], () => {});
  await game.open("?mode=ascent");
  await game.click(/to start/);
  await expect(page.locator(".loading")).toHaveText("Loading…");
  await page.evaluate(() => (window.timer.abort(), delete window.timer));
  await game.until(() => page.getByText(PART_MISSING).isVisible());
  mend();
  await game.click("Try again");
  await game.until(({ screen }) => screen === "playing");
  errors.length = 0;
});

test("without its start-up script, the page still offers a retry", async ({ page, site, errors }) => {
  const mend = spoil(site, [fileLike(/^start-/)], FAULTS["a 404"]);
  await page.goto(site.url);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  mend();
  await page.getByRole("link", { name: /Try again/ }).click();
  await expect(page.locator(".start")).toBeVisible();
  errors.length = 0;
});

test("it plays without its fonts and icons, and with the wrong type on its wasm", async ({ game, site, errors }) => {
  const optional = filesOf().filter((name) => /^(fonts\/|icon|logo|upgrades|app\.)/.test(name));
  spoil(site, [WASM, ...optional], (name, response) =>
    name === WASM ? response.writeHead(200, { "Content-Type": "text/plain" }).end(bytesOf(name)) : response.writeHead(404).end(),
  );
  await game.open();
  expect((await playClassic(game)).score).toBeGreaterThan(0);
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("404")));
});

test("WebAssembly that is missing or forbidden is named as the cause", async ({ page, site, errors }) => {
  const policy = { "Content-Type": "text/html", "Content-Security-Policy": "default-src 'self'" };
  const mend = spoil(site, ["index.html"], (name, response) => response.writeHead(200, policy).end(bytesOf(name)));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  mend();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  errors.length = 0;
});

test("in another site's frame, a click gives it the keyboard", async ({ page, site }) => {
  const game = await openInFrame(page, site, "");
  await page.mouse.click(400, 150);
  const { player } = await game.until(({ screen }) => screen === "playing");
  await page.keyboard.down("ArrowLeft");
  await game.until((now) => now.player.x < player.x - 20, { most: 30 });
});

test.describe("a crash", () => {
  /** Runs in the page. Makes the next call of a method end in a real trap, or in an exception. */
  function breakNext([method, trap]) {
    // (module (func (export "f") unreachable))
    const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11];
    const { f } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports;
    const real = Object.getOwnPropertyDescriptor(...method);
    Object.defineProperty(...method, { get: () => (Object.defineProperty(...method, real), trap ? f() : null.missing) });
  }

  async function expectStopAndRetry(game, best) {
    await expect(game.page.getByRole("alert")).toContainText(STOPPED);
    await expect(game.button("Try again")).toBeFocused();
    await Promise.all([game.page.waitForEvent("load"), game.page.keyboard.press("Space")]);
    await game.ready();
    expect(await game.snapshot()).toMatchObject({ screen: "menu", best });
  }

  for (const [what, trap, property, provoke] of [
    ["a trap in a frame", true, "[window, 'devicePixelRatio']", (game) => game.frames()],
    ["a trap in a listener", true, "[KeyboardEvent.prototype, 'repeat']", (game) => game.page.keyboard.press("x")],
    ["an exception in a frame", false, "[window, 'devicePixelRatio']", (game) => game.frames()],
    ["an exception in a listener", false, "[Document.prototype, 'activeElement']", (game) => game.click("Pause")],
  ]) {
    test(`by ${what} shows a message, and the retry finds the scores safe`, async ({ page, game, errors }) => {
      await game.open();
      const { score } = await playClassic(game);
      await game.press("r");
      await page.evaluate(`(${breakNext})([${property}, ${trap}])`);
      await provoke(game);
      await expectStopAndRetry(game, score);
      errors.length = 0;
    });
  }

  test.describe("for want of memory", () => {
    test("while a file is read shows a message and a retry", async ({ page, game, errors }) => {
      await page.addInitScript(probeMemory);
      await game.open();
      await game.click("Settings");
      const picking = page.waitForEvent("filechooser");
      await game.click("Import");
      // The pages are never touched, so they cost nothing, and the game's allocator can get no more.
      await page.evaluate(() => window.wasmMemory.grow(2 ** 16 - window.wasmMemory.buffer.byteLength / 2 ** 16));
      await (await picking).setFiles({ name: "save.txt", mimeType: "text/plain", buffer: Buffer.alloc(8 << 20) });
      await expectStopAndRetry(game, 0);
      errors.length = 0;
    });
  });
});
