// Finds the browsers that are installed, and says how to start Chromium.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @type {(setting: string, names: string[]) => string} */
export function findProgram(setting, names) {
  const suffix = process.platform === "win32" ? ".exe" : "";
  const places = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name + suffix)));
  const found = process.env[setting] ?? places.find((place) => existsSync(place));
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or name it in ${setting}.`);
  return found;
}

const webdriver = JSON.parse(readFileSync(new URL("../../../webdriver.json", import.meta.url), "utf8"));

/** Each new window would load these pages of the browser's own, at a second of work in all. */
const WINDOW_PARTS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"];
/** Only the last such switch counts, so it repeats what Playwright turns off. */
const AS_PLAYWRIGHT = [
  "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay", "MediaRouter", "PaintHolding", "SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch",
];

export const LAUNCH = {
  executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome", "Google Chrome"]),
  args: [...webdriver["goog:chromeOptions"].args, `--disable-features=${[...WINDOW_PARTS, ...AS_PLAYWRIGHT]}`],
};

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
