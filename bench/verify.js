// How long the native `verify` command takes over an hour of Classic, from start to exit.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./site.js";

const ROUNDS = 15;
const TICKS_AN_HOUR = 60 * 60 * 60;

/** @type {import("./duels.js").Group} */
export async function verify() {
  const samples = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    const report = execFileSync(join(ROOT, "target/tools/verify"), [join(ROOT, "bench/hour.txt")], { encoding: "utf8" });
    if (!report.includes(` ticks=${TICKS_AN_HOUR} `)) throw new Error(`that was not an hour: ${report}`);
    return performance.now() - start;
  });
  return [{ name: "Verifying an hour of Classic", unit: "ms", samples, most: 100 }];
}
