// Hosts that change under an open tab, stall, cut the page off, or refuse a folder's address.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesOf, laterBuild, playAscent, playClassic, SMALL_WINDOW } from "./support/hosts.js";
import { SITE } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: SMALL_WINDOW });

const PAGE = readFileSync(join(SITE, "index.html"), "utf8");
const PART_MISSING = "Part of the game could not be loaded.";

test("an image that stalls is given up, with a retry", async ({ page, game, site }) => {
  const herd = filesOf().find((name) => name.startsWith("art/herd-"));
  site.intercept = (name) => name === herd;
  await game.open("?mode=ascent");
  await game.click(/to start/);
  await game.until(() => site.requests.includes(herd));
  await expect(page.locator(".loading")).toHaveText("Loading…");
  await page.clock.setFixedTime(Date.now() + 21_000);
  await game.until(() => page.getByText(PART_MISSING).isVisible(), { most: 20 });
  site.intercept = () => false;
  await game.click("Try again");
  await game.until(({ screen }) => screen === "playing");
});

for (const [answer, fallback] of [["a 404", false], ["its page", true]]) {
  test(`after a redeploy on a host that answers old files with ${answer}, Ascent loads the new build`, async ({ page, game, site, errors }, info) => {
    await game.open();
    site.folder = laterBuild(info.outputPath("second"), "second");
    site.intercept = (name, response) =>
      fallback && !filesOf(site.folder).includes(name) && response.writeHead(200, { "Content-Type": "text/html" }).end(PAGE);
    await Promise.all([page.waitForEvent("load"), game.button("Ascent").click()]);
    await game.ready();
    await expect(page.locator("html")).toHaveAttribute("data-build", "second");
    await playAscent(game);
    errors.length = 0;
  });
}

test("a newer build does not interrupt a run", async ({ page, game, site }, info) => {
  await game.open();
  await game.start();
  site.folder = laterBuild(info.outputPath("second"), "second");
  await Promise.all([page.waitForEvent("requestfinished"), page.evaluate(() => dispatchEvent(new Event("space-escape:missing")))]);
  expect(await game.ticks(60)).toMatchObject({ screen: "playing" });
  expect(await page.evaluate(() => [history.state, document.documentElement.dataset.build])).toEqual([null, undefined]);
});

test("a page that is cut off after its script says so, and the retry works", async ({ page, site, errors }) => {
  for (const end of ["<body", '<div id="page"', "<input"]) {
    const headers = { "Content-Type": "text/html", "Cache-Control": "max-age=600" };
    site.intercept = (name, response) => name === "index.html" && response.writeHead(200, headers).end(PAGE.slice(0, PAGE.indexOf(end)));
    await page.goto(`${site.url}?${end.length}`);
    await expect(page.getByRole("alert"), end).toContainText("could not be loaded");
    site.intercept = () => false;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator(".start"), end).toBeVisible();
  }
  errors.length = 0;
});

test("every address that the page gives names a file, since some hosts refuse a folder's", async ({ page, game }) => {
  await game.open("index.html");
  const { start_url } = JSON.parse(readFileSync(join(SITE, "app.webmanifest"), "utf8"));
  const links = await page.locator("a[href]").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect([start_url, ...links]).toEqual(["index.html", "lab/index.html"]);
});

for (const home of ["", "https://example.org/game/index.html"]) {
  test(`on itch.io, ${home ? "a link goes to the address that the build was given" : "a replay is shared as its code"}`, async ({ page, game, site, errors }) => {
    // The local site, under the name of itch.io's frame. No request leaves the machine.
    const itch = "http://html-classic.itch.zone/html/1/";
    await page.route(`${itch}**`, async (route) => {
      const response = await route.fetch({ url: route.request().url().replace(itch, site.url) });
      const isPage = home && route.request().isNavigationRequest();
      await route.fulfill({ response, body: isPage ? PAGE.replace("<html ", `<html data-home="${home}" `) : undefined });
    });
    game.site = { url: itch };
    await game.open("index.html?seed=1");
    const { replay } = await playClassic(game);
    await game.click("Share");
    const message = await page.locator(".share textarea").inputValue();
    expect(message).toContain(home ? `${home}#replay=${replay}` : replay);
    expect(message).not.toContain("itch.zone");
    errors.length = 0;
  });
}
