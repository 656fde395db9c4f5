// Follows the first part of docs/tutorial.md: from an Aseprite file to a character in Phaser.

import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { createServer } from "vite";
import { expect, test, unzip, writeAll } from "./support/lab.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TUTORIAL = readFileSync(join(ROOT, "docs/tutorial.md"), "utf8");
const SPROUT = join(ROOT, "assets/lab/sprout.aseprite");

/** The cells of the tutorial's table that has this heading first. */
function table(heading) {
  const lines = TUTORIAL.slice(TUTORIAL.indexOf(`| ${heading} |`)).split("\n\n")[0].split("\n").slice(2);
  return lines.map((line) => line.split("|").slice(1, -1).map((cell) => cell.trim().replaceAll("`", "")));
}

/** A copy of examples/phaser with its packages, and with some files added, under Vite. */
async function example(files) {
  const built = join(ROOT, "target/npm/package");
  if (!existsSync(built)) throw new Error("target/npm/package is missing: run `cargo xtask npm`");
  const root = realpathSync(mkdtempSync(join(tmpdir(), "wingbeat-")));
  cpSync(join(ROOT, "examples/phaser"), root, { recursive: true, filter: (path) => basename(path) !== "node_modules" });
  mkdirSync(join(root, "node_modules"));
  cpSync(built, join(root, "node_modules/wingbeat"), { recursive: true });
  for (const engine of ["phaser", "pixi.js"]) symlinkSync(realpathSync(join(ROOT, "node_modules", engine)), join(root, "node_modules", engine), "junction");
  writeAll(root, files);
  const server = await (await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } })).listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close().then(() => rmSync(root, { recursive: true, force: true })) };
}

test("an Aseprite file gets idle, walk and jump with no RON typed, and runs in Phaser and PixiJS", async ({ page, lab }) => {
  test.slow();
  await lab.open();
  await lab.drop(SPROUT);
  await lab.button("Start my own machine").click();
  await expect(lab.plate("walk")).toContainText("unreachable");
  for (const [name, kind] of table("Parameter")) {
    await lab.button("+ Parameter").click();
    await lab.fill("Name", name);
    await lab.field("Kind").selectOption(kind);
  }
  for (const [from, to, when, priority] of table("From")) {
    if (from === "any state") await lab.plate(to).click().then(() => lab.button("From any state").click());
    else await lab.drag(lab.plate(from), lab.plate(to));
    await expect(page.locator("#inspector-title")).toHaveText(`Transition to ${to}`);
    await lab.fill("When", when);
    if (priority) await lab.fill("Priority", priority);
  }
  await expect(page.locator("#tab-checks")).toHaveText("Checks");
  await page.getByLabel("speed, exactly").fill("1");
  await expect(lab.label).toHaveText("walk");
  await page.locator("#triggers").getByText("jump").click();
  await expect(lab.label).toHaveText("jump");
  await page.getByRole("switch", { name: "grounded" }).click();
  await expect(lab.label).toHaveText("walk");
  const rig = await lab.text();
  expect(TUTORIAL).toContain(rig);

  const zip = await lab.download(lab.button("Export"));
  const files = unzip(zip.bytes);
  expect(files["sprout/sprout.aseprite"]).toEqual(readFileSync(SPROUT));
  await lab.choose({ [zip.name]: zip.bytes });
  await lab.shows("sprout (2)", "sprout.ron");
  expect([await lab.paths(), await lab.text()]).toEqual([["sprout.aseprite", "sprout.ron"], rig]);

  const game = await example(files);
  try {
    for (const engine of ["phaser", "pixi"]) {
      const lines = [];
      page.on("console", (line) => lines.push(line.text()));
      const prints = (text) => expect.poll(() => lines.join("\n"), { timeout: 60_000 }).toContain(text);
      await page.goto(`${game.url}sprout/run/${engine}.html`, { timeout: 120_000 });
      await page.keyboard.down("ArrowRight");
      await prints("idle -> walk");
      await page.keyboard.up("ArrowRight");
      await prints("walk -> idle");
      await lab.keys("Space");
      await prints("idle -> jump");
      await prints("jump -> idle");

      // The pink of the sprout's cap.
      const pixels = await sharp(await page.locator("canvas").screenshot()).removeAlpha().raw().toBuffer();
      expect(pixels.includes(Buffer.from([232, 84, 128, 232, 84, 128])), engine).toBe(true);
    }
    await page.goto("about:blank");
  } finally {
    await game.close();
  }
});
