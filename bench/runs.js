// Runs of the game in real time, flown by the tests' pilot, with sound on.

import { pilot } from "../tests/browser/support/pilots.js";
import { VETERAN } from "../tests/browser/support/saves.js";
import { open } from "./visit.js";

/** @typedef {import("./visit.js").Page} Page */

/** Places in the list of things to practise. */
export const BOSSES = { Harvester: 2, Lamplighter: 4, Thunderhog: 6, Ringmaster: 8, "Moon Sow": 10, Tusker: 12 };
export const ORBIT = 9;

/** @type {(page: Page) => Promise<{ screen: string, tick: number, music: string | null, player: { x: number } }>} */
export const snapshot = (page) => page.evaluate("spaceEscape.snapshot()");

/** @type {(page: Page) => Promise<unknown>} */
export const playing = (page) => page.waitForFunction("spaceEscape.snapshot().screen === 'playing'");

/** @type {(page: Page, path: string) => Promise<() => Promise<void>>} Returns what starts the run. */
export async function prepareClassic(page, path) {
  await open(page, `${path}?seed=11`);
  return () => page.keyboard.press("Enter");
}

/** @type {(page: Page, path: string, place: number, players?: number) => Promise<() => Promise<void>>} Likewise. */
export async function prepareBoss(page, path, place, players = 1) {
  await page.addInitScript((save) => localStorage.setItem("space-escape:save", save), VETERAN);
  await open(page, `${path}?seed=11&mode=ascent&players=${players}`);
  await page.locator(".options button:last-child").click();
  const button = page.locator(`.practice .body button:nth-of-type(${place})`);
  await button.click({ trial: true });
  return () => button.click();
}

/** @type {(page: Page, seconds: number, until?: string, keys?: string[]) => Promise<unknown>} It stops early if the run ends. */
export const fly = (page, seconds, until = "never", keys = undefined) => pilot({ page }, 60 * seconds, { until, keys });
