// Opens a page of the benchmarks' site as a first visit would.

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {{ browser: import("@playwright/test").Browser, url: string }} Bench
 */

/** Runs in the page. The game's menu makes the mark that the peers' pages make at their first frame. */
function markTheMenu() {
  Object.defineProperty(window, "spaceEscape", {
    configurable: true,
    set(value) {
      performance.mark("ready");
      Object.defineProperty(window, "spaceEscape", { value });
    },
  });
}

/**
 * Gives `use` a page with an empty cache and no storage. Any error in it is thrown.
 * @template T
 * @param {Bench} bench
 * @param {(page: Page) => Promise<T>} use
 * @param {import("@playwright/test").BrowserContextOptions} [options]
 */
export async function visit({ browser, url }, use, options) {
  const context = await browser.newContext({ baseURL: url, viewport: { width: 1280, height: 720 }, locale: "en-US", serviceWorkers: "block", ...options });
  try {
    const page = await context.newPage();
    await page.addInitScript(markTheMenu);
    /** @type {Promise<never>} */
    const failure = new Promise((_, fail) => page.on("pageerror", fail));
    return await Promise.race([use(page), failure]);
  } finally {
    await context.close();
  }
}

/** @type {(page: Page, path: string) => Promise<number>} Milliseconds from navigation until it was ready. */
export async function open(page, path) {
  await page.goto(path, { waitUntil: "commit" });
  const mark = await page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime, null, { polling: 50 });
  return mark.jsonValue();
}
