// Runs the `wingbeat` command, which `cargo build -p wingbeat-cli` must have built.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const COMMAND = process.env.WINGBEAT ?? local("../../target/debug/wingbeat");

/** Other people's files are kept beside the project, not in it. */
export const SAMPLES = local("../../../shared/data");
export const withSamples = { skip: !existsSync(SAMPLES) && "there are no sample files in ../shared/data" };

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export const wingbeat = (...words) =>
  execFileSync(COMMAND, words, { encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "pipe"] });

/** One pose for each moment. */
export function poses(file, clip, moments, ...options) {
  const lines = wingbeat("pose", file, `--clip=${clip}`, "--at", moments.join(), "--json", ...options);
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

/** Writes JSON files to a folder that lasts as long as the test, and returns its path. */
export function folderWith(test, files) {
  const folder = mkdtempSync(join(tmpdir(), "wingbeat-"));
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), JSON.stringify(content));
  return folder;
}

/** Compares lists of numbers, however nested, and returns the largest difference. */
export function assertNear(actual, expected, tolerance, what) {
  const [own, theirs] = [[actual].flat(3), [expected].flat(3)];
  assert.equal(own.length, theirs.length, what);
  const gap = Math.max(0, ...own.map((number, index) => Math.abs(number - theirs[index])));
  assert.ok(gap <= tolerance, `${what} is off by ${gap}: ${own.slice(0, 8)} against ${theirs.slice(0, 8)}`);
  return gap;
}
