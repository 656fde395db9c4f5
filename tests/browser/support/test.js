// `test` with a server (`site`) and a driver (`game`). Any error in the page fails the test,
// unless the test empties `errors` to say that it expected them.

import { test as base, expect } from "@playwright/test";
import { Game } from "./game.js";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  game: ({ page, site }, use) => use(new Game(page, site)),
});
