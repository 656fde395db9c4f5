import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/browser/support/browser.js";

const LONG = /(access|flashes|stress)\.spec\.js$/;

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/test-results",
  // The longest go first, so that both workers finish together.
  projects: [{ name: "long", testMatch: LONG }, { name: "short", testIgnore: LONG }],
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: LAUNCH,
    actionTimeout: 30_000,
    viewport: { width: 960, height: 600 },
    locale: "en-US",
    serviceWorkers: "block",
  },
});
