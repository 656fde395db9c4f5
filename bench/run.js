// Runs the benchmarks that are named, or all of them. `cargo xtask bench` builds what they need and
// then starts this. `docs/performance.md` explains each figure.

import { chromium } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { LAUNCH } from "../tests/browser/support/browser.js";
import { animation, scaling, sprites } from "./duels.js";
import { frames } from "./frames.js";
import { javascript } from "./javascript.js";
import { load } from "./load.js";
import { memory } from "./memory.js";
import { pixels } from "./pixels.js";
import { json, table } from "./results.js";
import { ROOT, serve } from "./site.js";
import { verify } from "./verify.js";

/** @type {Record<string, import("./duels.js").Group>} */
const GROUPS = { animation, javascript, sprites, load, scaling, frames, memory, pixels, verify };
const OUTPUT = "target/bench.json";

/** @param {string[]} names */
async function run(names) {
  const site = await serve();
  const browser = await chromium.launch(LAUNCH);
  try {
    console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load average ${loadavg()[0].toFixed(1)}`);
    const results = [];
    for (const name of names) {
      console.error(`Measuring ${name}`);
      const measured = await GROUPS[name]({ browser, url: site.url });
      // At once, so that a later failure loses nothing.
      console.log(`${table(measured)}\n`);
      results.push(...measured);
      writeFileSync(join(ROOT, OUTPUT), json(results));
    }
    console.log(`Medians, with the middle half of the rounds in brackets. Those with a peer are in ${OUTPUT}.`);
  } finally {
    await browser.close();
    site.close();
  }
}

const checksOnly = process.argv[2] === "--check-names";
const names = process.argv.slice(checksOnly ? 3 : 2);
const unknown = names.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown !== undefined) {
  console.error(`error: no benchmark is called "${unknown}". There are: ${Object.keys(GROUPS).join(", ")}`);
  process.exitCode = 2;
} else if (!checksOnly) {
  await run(names.length > 0 ? names : Object.keys(GROUPS));
}
