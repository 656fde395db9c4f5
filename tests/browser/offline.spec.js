// The service worker: installing, playing with no server, and moving from one build to the next.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "./support/game.js";
import { filesOf, laterBuild, playAscent, playClassic, setCacheList, SMALL_WINDOW } from "./support/hosts.js";
import { SITE } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow", viewport: SMALL_WINDOW });

const cacheNames = (page) => page.evaluate(() => caches.keys());
const buildOf = (page) => page.locator("html").getAttribute("data-build");

async function install(game) {
  await game.open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { polling: 20 });
}

/** Has the browser look for a new worker, and returns the state in which that one ends. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((next) => (worker.onstatechange = next));
    return worker.state;
  });
}

test("the browser offers to install it, with icons of the sizes that it states", async ({ playwright, launchOptions, site }, info) => {
  // A private window, which is what other tests get, can install nothing.
  const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  const page = await context.newPage();
  await install(new Game(page, site));
  const cdp = await context.newCDPSession(page);
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  const { errors, data } = await cdp.send("Page.getAppManifest");
  await context.close();
  expect([...installabilityErrors, ...errors]).toEqual([]);
  const icons = JSON.parse(data).icons.filter(({ type }) => type === "image/png");
  const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  expect(icons.map(({ src }) => sizeOf(readFileSync(join(SITE, src))))).toEqual(icons.map(({ sizes }) => sizes));
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
});

test("after one visit to the menu, both modes play with the server gone", async ({ page, game, site }) => {
  await install(game);
  const cached = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
  const wanted = filesOf().filter((name) => !/^lab\/|^worker\.js$|^preview\.jpg$|\.txt$/.test(name));
  expect(cached.sort()).toEqual(wanted.map((name) => site.url + name).sort());
  site.close();
  await game.open("?seed=2#anything");
  expect((await playClassic(game)).score).toBeGreaterThan(0);
  await game.click(/return to the menu/);
  await playAscent(game);
});

test("a host that redirects index.html to its folder works offline too", async ({ page, game, site }) => {
  site.intercept = (name, response) =>
    response.req.url.endsWith("index.html") && response.writeHead(308, { Location: site.url }).end();
  await install(game);
  site.close();
  await page.reload();
  await game.ready();
  await expect(page.locator(".start")).toBeVisible();
});

test("an update leaves an open tab's run alone, and the next visit has all of the new build", async ({ page, game, site, context }, info) => {
  await install(game);
  await game.start();
  const { tick } = await game.ticks(60);
  site.folder = laterBuild(info.outputPath("second"), "second");

  // Nothing but a visit asks for the update, and that visit is still all of the first build.
  const visitor = await new Game(await context.newPage(), site).open();
  expect(await buildOf(visitor.page)).toBe(null);
  await visitor.page.evaluate(() => new Promise((changed) => (navigator.serviceWorker.oncontrollerchange = () => changed())));
  site.close();
  await visitor.open();
  expect(await buildOf(visitor.page)).toBe("second");
  await playAscent(visitor);

  expect(await game.ticks(30)).toMatchObject({ screen: "playing", tick: tick + 30 });
  expect(await buildOf(page)).toBe(null);
  await game.quit();
  await game.click(/return to the menu/);
  await playAscent(game);
});

test("an update that is not all there is not used", async ({ page, game, site }, info) => {
  await install(game);
  const before = await cacheNames(page);
  const pack = (folder) => join(folder, filesOf(folder).find((name) => name.startsWith("ascent-")));
  for (const [version, spoil] of Object.entries({
    missing: (folder) => rmSync(pack(folder)),
    altered: (folder) => writeFileSync(pack(folder), "half of it"),
    "cut-page": (folder) => writeFileSync(join(folder, "index.html"), readFileSync(join(folder, "index.html"), "utf8").split("<body")[0]),
    "stale-page": (folder) => writeFileSync(join(folder, "index.html"), readFileSync(join(SITE, "index.html"))),
  })) {
    spoil((site.folder = laterBuild(info.outputPath(version), version)));
    expect(await update(page), version).toBe("redundant");
  }
  expect(await cacheNames(page)).toEqual(before);
  site.close();
  await game.open();
  await playAscent(game);
});

test("three builds are kept, and no cache of anyone else's is touched", async ({ page, game, site }, info) => {
  await game.open();
  const others = ["another game", `space-escape ${site.url}copy/ build`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))).then(() => {}), others);
  await install(game);
  for (const version of ["second", "third", "fourth"]) {
    site.folder = laterBuild(info.outputPath(version), version);
    expect(await update(page)).toBe("activated");
  }
  const ours = ["second", "third", "fourth"].map((version) => `space-escape ${site.url} ${version}`);
  expect((await cacheNames(page)).sort()).toEqual([...others, ...ours].sort());
});

test("a build that the host goes back to counts as new, so its open tabs outlive two updates", async ({ page, game, site }, info) => {
  await install(game);
  const deploy = async (folder) => {
    site.folder = folder;
    expect(await update(page)).toBe("activated");
  };
  await deploy(laterBuild(info.outputPath("second"), "second"));
  await deploy(SITE);
  await game.open();
  expect(await buildOf(page)).toBe(null);
  for (const version of ["third", "fourth"]) await deploy(laterBuild(info.outputPath(version), version));
  site.close();
  await playAscent(game);
});

test("a cache that another game has deleted is filled again by the next visit", async ({ page, game, site }) => {
  await install(game);
  const [name] = await cacheNames(page);
  const count = () => page.evaluate(async (name) => (await caches.has(name)) && (await (await caches.open(name)).keys()).length, name);
  const whole = await count();
  await page.evaluate((name) => caches.delete(name), name);
  await game.open();
  await expect.poll(count).toBe(whole);
  site.close();
  await game.open();
  await playAscent(game);
});

test("a development build in a release's place clears its worker away", async ({ page, game, site }, info) => {
  await install(game);
  site.folder = laterBuild(info.outputPath("development"), "development");
  setCacheList(site.folder, ({ version }) => ({ version, files: {} }));
  const index = join(site.folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace(/ data-worker="[^"]*"/, ""));
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("html")).toHaveAttribute("data-build", "development", { timeout: 60_000 });
  await game.ready();
  expect(await cacheNames(page)).toEqual([]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});
