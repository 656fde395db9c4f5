// The animation lab, as a visitor meets it.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { PHONE } from "./support/browser.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 1366, height: 768 } });

const ready = (page) => page.locator("#lab[data-ready]").waitFor();
const label = (page) => page.locator("#state-label");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const plate = (page, name) => page.locator(".state", { has: page.getByText(name, { exact: true }) });
const file = (name, contents) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });

async function open(page, site) {
  await page.goto(`${site.url}lab/`);
  await ready(page);
}

async function step(page, times) {
  for (let done = 0; done < times; done++) await page.keyboard.press(".");
}

/** Types over the first place where the rig's text has `old`. */
async function retype(page, old, text) {
  await page.locator("#tab-text").click();
  await page.locator("#source").evaluate((source, old) => {
    source.focus();
    source.setSelectionRange(source.value.indexOf(old), source.value.indexOf(old) + old.length);
  }, old);
  await page.keyboard.insertText(text);
}

/** A PNG of two 8-pixel squares: red, then green. */
async function squares(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 8 });
    const context = canvas.getContext("2d");
    ["#f00", "#0f0"].forEach((fillStyle, at) => Object.assign(context, { fillStyle }).fillRect(at * 8, 0, 8, 8));
    return canvas.toDataURL();
  });
  return Buffer.from(url.split(",")[1], "base64");
}

/** The canvas's colour at its centre, as the browser composes it. */
const centre = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const stage = document.getElementById("canvas");
          const context = new OffscreenCanvas(1, 1).getContext("2d");
          context.drawImage(stage, -(stage.width >> 1), -(stage.height >> 1));
          resolve([...context.getImageData(0, 0, 1, 1).data].slice(0, 3).join());
        }),
      ),
  );

test("opens on the idle hero with a legible graph, and plays", async ({ page, site }) => {
  await open(page, site);
  await expect(label(page)).toHaveText("idle");
  await expect(page.locator(".state")).toHaveCount(16);
  await expect(page.locator(".state.current .name")).toHaveText("idle");
  for (const part of ["#graph svg", "#log", "#keys", "#transport"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  const type = await page.locator(".condition").evaluateAll((texts) =>
    texts.map((text) => ({
      size: parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
      spare: text.parentNode.querySelector("rect").getBoundingClientRect().right - text.getBoundingClientRect().right,
    })),
  );
  expect(Math.min(...type.map(({ size }) => size))).toBeGreaterThan(10);
  expect(Math.min(...type.map(({ spare }) => spare))).toBeGreaterThan(0);
  expect(site.requests.filter((name) => !name.startsWith("lab/"))).toEqual([]);
  expect(await page.getByRole("link", { name: "Space Escape" }).evaluate((link) => link.href)).toBe(site.url);

  const start = await label(page).boundingBox();
  // A click on a control must not leave SPACE pressing that control.
  await button(page, "Restart").click();
  await page.keyboard.press("Space");
  await expect(page.locator("#log")).toContainText("idle -> jump (inputJump=true, isGrounded=true)");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(async () => (await label(page).boundingBox()).x).toBeLessThan(start.x - 30);
});

test("pauses, steps through a blend, scrubs back and slows down", async ({ page, site }) => {
  await open(page, site);
  await button(page, "Pause").click();
  await page.keyboard.down("ArrowLeft");
  await step(page, 2);
  await expect(page.locator("#blend")).toHaveText(/^fade: idle \d+% → walk \d+%/);
  await expect(plate(page, "idle").locator(".tags")).toHaveText(/^\d+%$/);
  await expect(page.locator(".edge.taken")).toContainText("from afoot to afoot");
  await expect(page.locator(".group.current .name")).toHaveText(["afoot", "free"]);
  await page.keyboard.up("ArrowLeft");

  await page.locator("#scrub").fill("-2");
  await expect(label(page)).toHaveText("idle");
  await expect(page.locator("#log li:visible")).toHaveCount(0);
  await page.locator("#scrub").fill("0");
  await expect(page.locator("#log li:visible")).toContainText(["idle -> walk"]);

  // However slow the machine, a frame is at most 0.1 s, which at a tenth is under one step.
  await page.locator("#speed").selectOption("0.1");
  const oldest = async () => -Number(await page.locator("#scrub").getAttribute("min"));
  const before = await oldest();
  await page.evaluate(async () => {
    document.getElementById("pause").click();
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    document.getElementById("pause").click();
  });
  expect((await oldest()) - before).toBeGreaterThan(0);
  expect((await oldest()) - before).toBeLessThanOrEqual(13);
});

test("says why an edge is not firing, and obeys its controls", async ({ page, site }) => {
  await open(page, site);
  await page.locator(".edge", { hasText: "to attack:" }).click();
  await expect(page.locator("#why")).toContainText("inputAttack is false");
  await page.locator(".edge.chosen").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.locator("#why-title")).toHaveText("Why not go to hurt?");

  await button(page, "inputAttack").click();
  await expect(page.locator("#log")).toContainText("idle -> attack");
  await button(page, "force damage").click();
  await expect(page.locator("#log")).toContainText("-> hurt (forced by damage)");
  await page.getByRole("switch", { name: "isInWater" }).click();
  await expect(label(page)).toHaveText("swim");
  await button(page, "Release").click();
  await expect(label(page)).toHaveText("idle");

  await page.getByRole("tab", { name: "upper-body" }).click();
  await expect(page.locator(".state.current .name")).toHaveText("free");
  await page.getByLabel("Mask").check();
  await expect(page.locator("#skeleton .masked", { hasText: "head" })).toBeVisible();
  await expect(page.locator("#skeleton g", { hasText: "foot-near" })).toBeHidden();
  await page.getByLabel("Bones").check();
  await expect(page.locator("#skeleton g", { hasText: "foot-near" })).toBeVisible();
});

test("opens the game's rigs, with a pad for a blend tree", async ({ page, site }) => {
  await open(page, site);
  await page.locator("#rig").selectOption("game/bird.ron");
  await expect(label(page)).toHaveText("fly");
  await expect(page.locator("#weights li", { hasText: "hover" })).toContainText("100%");
  const pad = await page.locator("#pad").boundingBox();
  await page.mouse.click(pad.x + pad.width - 4, pad.y + pad.height / 2);
  await expect(page.locator("#weights li", { hasText: "bank-right" })).toContainText("100%");
  await expect(page.getByLabel("velocity.x, exactly")).toHaveValue("1");

  const bird = await centre(page);
  await page.locator("#rig").selectOption("game/ascent/moon-sow.ron");
  await expect.poll(() => centre(page)).not.toBe(bird);
  await expect(page.locator("#wants")).toBeHidden();
});

test("applies edits at once, survives mistakes and reloads, and downloads", async ({ page, site }) => {
  await open(page, site);
  await page.keyboard.press("e");
  await expect(label(page)).toHaveText("dialogue");
  await retype(page, '"dialogue": (),', '"dialogue": (), "nap": (motion: Nothing),');
  await expect(plate(page, "nap")).toContainText("unreachable");
  await expect(label(page)).toHaveText("dialogue");
  await retype(page, '(on: "damage", to: "hurt")', '(on: "yawn", to: "nap"), (on: "damage", to: "hrut")');

  const text = await page.locator("#source").inputValue();
  const line = text.slice(0, text.indexOf("hrut")).split("\n").length;
  await expect(page.locator("#verdict")).toContainText(new RegExp(`Line ${line}, .*did you mean hurt`));
  await page.reload();
  await ready(page);
  await expect(plate(page, "nap")).toBeVisible();
  await page.getByRole("tab", { name: "Rig text (error)" }).click();
  await button(page, "Show").click();
  await expect(page.locator("#fault")).toBeInViewport();
  expect(await page.locator("#source").evaluate((source) => source.value.substr(source.selectionStart, 6))).toBe('"hrut"');

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download rig").click()]);
  expect([download.suggestedFilename(), await readFile(await download.path(), "utf8")]).toEqual(["hero.ron", text]);
  const keys = await page.evaluate(() => Object.keys(localStorage).sort());
  expect(keys).toEqual(["space-escape:lab:draft:lab/hero.ron", "space-escape:lab:open"]);
  await button(page, "Revert").click();
  await expect(page.locator(".state")).toHaveCount(16);
  await button(page, "Undo revert").click();
  await expect(page.locator("#source")).toHaveValue(text);
  await expect(page.locator(".state")).toHaveCount(17);
});

test("keeps the indentation on a new line, and that can be undone", async ({ page, site }) => {
  await open(page, site);
  await retype(page, '"dialogue": (),', '"dialogue": (),');
  await page.keyboard.press("Enter");
  await page.keyboard.type("//");
  const source = page.locator("#source");
  await expect(source).toHaveValue(/^( +)"dialogue": \(\),\n\1\/\/$/m);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(source).not.toHaveValue(/^ +\/\/$/m);
});

test("shows every tab and the whole graph in a narrow window", async ({ page, site }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await open(page, site);
  for (const part of ["#graph svg", "#tab-checks", "#restart"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test("draws a DragonBones mesh without a seam, and adds an additive slot's light", async ({ page, site }) => {
  await open(page, site);
  const mesh = { type: "mesh", name: "red", vertices: [-9, -9, 9, -9, 9, 9, -9, 9], uvs: [0, 0, 1, 0, 1, 1, 0, 1], triangles: [0, 1, 2, 0, 2, 3] };
  const armature = {
    name: "moth",
    bone: [{ name: "root" }],
    slot: [{ name: "body", parent: "root" }, { name: "glow", parent: "root", blendMode: "add", displayIndex: -1 }],
    skin: [{ slot: [{ name: "body", display: [mesh] }, { name: "glow", display: [{ name: "green" }] }] }],
    animation: [{ name: "dark" }, { name: "lit", slot: [{ name: "glow", displayFrame: [{ value: 0 }] }] }],
  };
  const SubTexture = ["red", "green"].map((name, at) => ({ name, x: 8 * at, y: 0, width: 8, height: 8 }));
  const json = (name, value) => ({ name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(value)) });
  await page.locator("#chooser").setInputFiles([
    json("moth_tex.json", { imagePath: "moth_tex.png", SubTexture }),
    json("moth_ske.json", { version: "5.5", armature: [armature] }),
    { name: "moth_tex.png", mimeType: "image/png", buffer: Buffer.from(await squares(page)) },
  ]);
  await expect.poll(() => centre(page)).toBe("255,0,0");
  await button(page, "play_lit").click();
  await expect.poll(() => centre(page)).toBe("255,255,0");
  await page.reload();
  await expect.poll(() => centre(page)).toBe("255,0,0");
});

test("plays a dropped Aseprite sheet, shows its names as text, and keeps it", async ({ page, site }) => {
  await open(page, site);
  const odd = "<img src=x> & <b>";
  const frames = [0, 8].map((x) => ({ frame: { x, y: 0, w: 8, h: 8 }, duration: 100 }));
  const frameTags = [odd, "green"].map((name, at) => ({ name, from: at, to: at }));
  const json = Buffer.from(JSON.stringify({ frames, meta: { image: "moth.png", frameTags } }));
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [["moth.json", [...json]], ["moth.png", [...(await squares(page))]]],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(label(page)).toHaveText(odd);
  await expect(page.locator(".state.current .name")).toContainText("<img src");
  await expect.poll(() => centre(page)).toBe("255,0,0");
  await button(page, "play_green").click();
  await expect.poll(() => centre(page)).toBe("0,255,0");
  await expect(page.locator("#log")).toContainText(`${odd} -> green`);
  await expect(page.locator("img")).toHaveCount(0);

  await page.reload();
  await expect.poll(() => centre(page)).toBe("255,0,0");
  await button(page, "Remove").click();
  await expect(label(page)).toHaveText("idle");
});

test("names what is wrong with a file, and keeps the open work", async ({ page, site }) => {
  await open(page, site);
  const rig = `(version: 1, sprites: {"a": (image: "art/moth.png", region: (8, 0, 8, 8))},
    parts: {"p": (sprite: "a")}, layers: {"l": (
      states: {"new": (motion: Nothing), "stuck": (motion: Nothing)}, transitions: [(from: "new", to: "stuck")])})`;
  const png = await squares(page);
  await page.locator("#chooser").setInputFiles(file("mine.ron", rig));
  await expect(page.locator("#wants")).toContainText("moth.png is missing");
  await expect(plate(page, "stuck")).toContainText("inescapable");
  await page.locator("#chooser").setInputFiles(file("moth.png", png));
  await expect.poll(() => centre(page)).toBe("0,255,0");

  for (const [wrong, cause] of [
    [file("mine.ron", "(version: 1,\n bnes: {})"), "mine.ron, line 2, column 2: there is no field bnes"],
    [file("cut.json", '{"frames": [{'), "stops short"],
    [file("moth.json", png), "a PNG image"],
    [file("moth.aseprite", [0, 1, 0, 0, 0xe0, 0xa5]), "Aseprite's own file, but it is damaged"],
    [file("moth.png", png.subarray(0, png.length - 30)), "moth.png: the image is damaged"],
    [file("huge.ron", Buffer.alloc(9 << 20, " ")), "the limit is 8 MiB"],
  ]) {
    await page.locator("#chooser").setInputFiles(wrong);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expect(page.locator("#source")).toHaveValue(rig);
  expect(await centre(page)).toBe("0,255,0");
});

test("offers a retry when it fails to load, and works without storage", async ({ page, site, errors }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  });
  site.intercept = (name, response) => name.endsWith(".wasm") && response.writeHead(503).end();
  await page.goto(`${site.url}lab/`);
  await expect(page.locator("#loading")).toContainText("could not be loaded");
  site.intercept = () => false;
  errors.length = 0;
  await button(page, "Try again").click();
  await ready(page);
  await retype(page, '"dialogue": (),', '"dialogue": (), "nap": (motion: Nothing),');
  await expect(plate(page, "nap")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("will not survive a reload");
});

test("has no faults that axe can find", async ({ page, site }) => {
  await open(page, site);
  await button(page, "Pause").click();
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" ")}`)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("fits the width, keeps the log in view and plays by touch", async ({ page, site }) => {
    await open(page, site);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await page.locator("#keys button", { hasText: "jump" }).tap();
    await expect(page.locator("#log li", { hasText: "idle -> jump" })).toBeAttached();
    await expect(page.locator("#log")).toBeInViewport({ ratio: 1 });
  });

  test("on its side, shows the stage and every key above the log", async ({ page, site }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await open(page, site);
    const [player, log] = await Promise.all(["#player", "#journal"].map((part) => page.locator(part).boundingBox()));
    expect(player.y + player.height).toBeLessThanOrEqual(log.y);
  });
});
