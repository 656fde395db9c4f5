// The lab's projects: opening, keeping, sharing between tabs, and what older labs stored.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, GREEN, Lab, RED, squares, test, writeAll } from "./support/lab.js";

const DATA = fileURLToPath(new URL("../../../shared/data", import.meta.url));
const HEAD = `(version: 1, parts: {"p": (sprite: "h")}, sprites: {"h": (image: "head.png")})`;
const BASE = `(version: 1, bones: {"hip": ()})`;
const CHILD = `(version: 1, base: "Base.ron", bones: {"tail": (parent: "hip")})`;

test("two characters keep their own heads, and nothing goes without a question or an undo", async ({ page, lab }) => {
  await lab.open();
  await lab.choose({ "cat.ron": HEAD, "head.png": await squares(RED) });
  await lab.draws(RED);
  await lab.choose({ "fox.ron": "(oops", "head.png": await squares(GREEN) });
  await lab.button("Open as a new project").click();
  await lab.shows("fox", "fox.ron");
  await lab.reload();
  await expect(page.locator("#verdict")).toContainText("Line 1");
  await page.locator("#project").selectOption("cat");
  await lab.draws(RED);

  await lab.choose({ "head.png": await squares(GREEN) });
  await expect(page.getByRole("dialog")).toContainText("cat already has head.png");
  await lab.keys("Escape");
  await lab.choose({ "head.png": await squares(GREEN) });
  await lab.button("Replace").click();
  await lab.draws(GREEN);
  await page.locator("#offer").click();
  await lab.draws(RED);

  await lab.tab("folder");
  await lab.button("Remove head.png").click();
  await expect(page.locator("#wants")).toContainText("head.png is missing");
  await page.locator("#undo").click();
  await lab.draws(RED);
  await lab.button("Delete project").click();
  await lab.button("Delete").click();
  await lab.reload();
  await expect(page.locator("#project option")).toHaveText(["fox", "The reference hero", "Space Escape"]);
});

test("a dropped folder opens whole, and a child outlives what is done to its base", async ({ page, lab }, info) => {
  await lab.open();
  await lab.drop(writeAll(info.outputPath("Fox"), { "fox.ron": CHILD, "shared/base.ron": BASE, "notes.txt": "Dear diary", ".DS_Store": "x" }));
  await lab.shows("Fox", "fox.ron");
  await expect(lab.notice).toContainText("There is no Base.ron, so shared/base.ron is used");
  expect(await lab.paths()).toEqual(["fox.ron", "notes.txt", "shared/base.ron"]);

  await page.locator("#rig").selectOption("shared/base.ron");
  await lab.retype("hip", "hips");
  await page.locator("#rig").selectOption("fox.ron");
  await lab.reload();
  await expect(page.locator("#verdict")).toContainText("there is no bone hip; did you mean hips?");
  await lab.retype("hip", "hips");
  await expect(page.locator("#tab-text")).toHaveText("Text");
  expect(await lab.text()).toBe(CHILD.replace("hip", "hips"));
});

test("names what is wrong with a file", async ({ page, lab }) => {
  await lab.open();
  const png = await squares(RED);
  for (const [files, part, cause] of [
    [{ "a.ron": "(version: 1,\n bnes: {})" }, "#verdict", "Line 2, column 2: there is no field bnes"],
    [{ "cut.json": '{"frames": [{' }, "#verdict", "stops short"],
    [{ "b.json": png }, "#verdict", "a PNG image"],
    [{ "c.aseprite": [0, 1, 0, 0, 0xe0, 0xa5] }, "#verdict", "Aseprite's own file, but it is damaged"],
    [{ "d.png": png.subarray(0, png.length - 30) }, "#notice", "d.png: the image is damaged"],
    [{ "e.zip": "PK" }, "#notice", "e.zip: the zip cannot be read"],
    [{ "huge.ron": Buffer.alloc(9 << 20, " ") }, "#notice", "the limit is 8 MiB"],
    [{ "child.ron": CHILD }, "#verdict", "could not be read: add it to the project"],
    [{ "base.ron": BASE }, "#verdict", "Edits apply"],
  ]) {
    await lab.choose(files);
    await expect(page.locator(part)).toContainText(cause);
  }
  expect(await lab.paths()).toEqual(["base.ron", "child.ron"]);
});

test("tabs follow each other, and neither loses the other's work", async ({ page, site, lab }) => {
  // Stands for two edits that cross: a tab that has not heard of the other's.
  await page.addInitScript(() => {
    const post = BroadcastChannel.prototype.postMessage;
    BroadcastChannel.prototype.postMessage = function (message) {
      if (!window.isMuted) post.call(this, message);
    };
  });
  await lab.open();
  await lab.choose({ "a.ron": BASE });
  await lab.shows("a", "a.ron");
  await lab.saved();
  const other = await new Lab(await page.context().newPage(), site).open();
  await lab.retype("hip", "first");
  await expect.poll(() => other.text()).toContain("first");

  await page.evaluate(() => (window.isMuted = true));
  await lab.retype("first", "mine");
  await lab.saved();
  await page.evaluate(() => (window.isMuted = false));
  await other.retype("first", "theirs");
  await expect(other.notice).toContainText("kept as a (other tab).ron");
  await expect.poll(() => lab.paths()).toHaveLength(2);
  expect([await lab.text("a.ron"), await lab.text("a (other tab).ron")]).toEqual(["theirs", "mine"].map((name) => BASE.replace("hip", name)));

  await lab.tab("folder");
  await lab.button("Delete project").click();
  await lab.button("Delete").click();
  await other.button("Keep it").click();
  await other.reload();
  await other.shows("a", "a.ron");
  expect(await other.paths()).toHaveLength(2);
});

test("what the released lab stored comes over whole, once", async ({ page, site, lab }) => {
  const [hero, bones] = [readFileSync(new URL("../../assets/lab/hero-seven.ron", import.meta.url), "utf8"), `(version: 1, bones: {"hip": (), "paw": ()})`];
  const child = `(version: 1, base: "base.ron", bones: {"claw": (parent: "paw")})`;
  const files = { "base.ron": BASE, "child.ron": CHILD, "cat.ron": HEAD, "head.png": await squares(GREEN), "hog.ron": `(version: 1, base: "plain.ron")` };
  const drafts = { "own/base.ron": { text: bones }, "own/child.ron": { text: `${child} oops`, good: child }, "lab/hero-seven.ron": { text: `// Mine\n${hero}` } };
  await page.goto(`${site.url}lab/start.js`);
  await page.evaluate(
    async ([files, drafts]) => {
      for (const [id, draft] of Object.entries(drafts)) localStorage.setItem(`space-escape:lab:draft:${id}`, JSON.stringify({ version: 1, ...draft }));
      localStorage.setItem("space-escape:lab:open", JSON.stringify({ version: 1, id: "own/child.ron" }));
      const opening = indexedDB.open("space-escape:lab:files", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("files", { keyPath: "name" });
        for (const [name, bytes] of files) store.put({ name, bytes: new Uint8Array(bytes) });
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
    },
    [Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]), drafts],
  );

  await lab.open();
  await lab.shows("Earlier files", "child.ron");
  await expect(page.locator("#verdict")).toContainText("The last good rig is playing");
  expect([await lab.text(), await lab.text("base.ron")]).toEqual([`${child} oops`, bones]);
  await lab.button("Revert").click();
  await lab.reload();
  expect([await lab.text(), await lab.paths()]).toEqual([CHILD, ["base.ron", "cat.ron", "child.ron", "head.png", "hog.ron", "plain.ron"]]);
  await page.locator("#rig").selectOption("cat.ron");
  await lab.draws(GREEN);
  await page.locator("#project").selectOption("The reference hero");
  await lab.shows("The reference hero", "hero.ron");
  expect(await lab.text("hero-seven.ron")).toBe(`// Mine\n${hero}`);
});

test("draws real files of every format", async ({ page, lab }) => {
  test.skip(!existsSync(DATA), "../shared/data is absent");
  await lab.open();
  await lab.choose({ "empty.ron": "(version: 1)" });
  await expect(page.locator("#no-art")).toBeVisible();
  await expect.poll(async () => (await lab.pixels(1))[2]).toBeGreaterThan(100);
  const backdrop = await lab.pixels(32);
  for (const [project, ...paths] of [
    ["run_n_gun", "aseprite/run_n_gun"],
    ["beetle", "aseprite-binary/beetle.aseprite"],
    ["multi-pack-0", ...["0.json", "0.png", "1.json", "1.png"].map((end) => `atlas/multi-pack-${end}`)],
    ["mecha_1406", "dragonbones/mecha_1406"],
  ]) {
    await lab.drop(...paths.map((path) => join(DATA, path)));
    await expect(page.locator("#project option:checked")).toHaveText(project);
    await expect(page.locator("#wants")).toBeHidden();
    await expect(page.locator("#tab-text")).toHaveText("Text");
    const drawn = async () => (await lab.pixels(32)).filter((level, at) => at % 4 === 2 && Math.abs(level - backdrop[at]) > 30).length;
    await expect.poll(drawn, project).toBeGreaterThan(15);
  }
});
