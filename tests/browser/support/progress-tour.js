// The tour's last stretch: the nest, the almanac, two players, the result card and a challenge.

import { readFileSync } from "node:fs";
import { pilot } from "./pilots.js";
import { VETERAN } from "./saves.js";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const [, CHALLENGE] = read("tests/challenges.txt").split(/\s/);
/** One short of a bird, with the easiest mission still to do. */
const MISSIONS = [...read("assets/rules/missions.ron").matchAll(/name: "(.+?)"/g)].map(([, name]) => name).filter((name) => name !== "high-dives").slice(0, 13);
const EARNED = VETERAN.replace(
  "end\n",
  `setting bird 1\nsetting level 2\nsetting two-players 1\njournal cleared=3 height=612000 missions=${MISSIONS} met=plain,spitter,tusker evolutions=mead\nend\n`,
);

/** `use` presses a control, and `stop` visits what is showing. */
export async function tourProgress(game, language, { use, stop }) {
  const { page } = game;
  const reach = (name) => game.until(({ panel }) => panel === name, { step: 1 });
  // From a page that has no game, which would write its own save back.
  await page.goto(`${game.site.url}icon.svg`);
  await page.evaluate((save) => (localStorage.clear(), localStorage.setItem("space-escape:save", save)), EARNED);
  await game.open(`?mode=ascent&seed=11&lang=${language}#challenge=${CHALLENGE}`);
  await reach("challenge");
  await stop("challenge");
  await use(".panel .close");
  await stop("earned-menu");
  await use(".options button:nth-child(4)");
  await reach("nest");
  await stop("nest");
  await use(".nest .row button");
  await use(".leaves button:last-child");
  await game.ticks(130);
  await stop("almanac");
  await use(".almanac .row button:nth-child(2)");
  await game.until(async () => !(await page.locator(".loading").count()), { step: 30 });
  await game.ticks(240);
  await stop("almanac-boss");
  await use(".almanac .close");
  await stop("nest-again");
  await use(".nest .main");
  await game.until(({ screen }) => screen === "playing");
  await game.ticks(160);
  await stop("two-players");
  await pilot(game, 6000, { until: "offer", ticksPerFrame: 3, keys: ["KeyA", "KeyD", "KeyW", "KeyS"] });
  await game.ticks(31);
  await stop("turn");
  await game.press("Escape");
  await stop("missions-paused");
  await game.quit();
  await stop("earned");
  await use(".choices .row button:last-child");
  await reach("card");
  await stop("card");
}
