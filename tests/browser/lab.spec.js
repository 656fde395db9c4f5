// The animation lab, as a visitor meets it: playing a rig, and looking into it.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { PHONE } from "./support/browser.js";
import { expect, GREEN, RED, squares, test } from "./support/lab.js";

test("opens on the idle hero with a legible graph, and plays", async ({ page, site, lab }) => {
  await lab.open();
  await expect(lab.label).toHaveText("idle");
  await expect(page.locator(".state")).toHaveCount(16);
  await expect(page.locator(".state.current .name")).toHaveText("idle");
  for (const part of ["#graph svg", "#log", "#keys", "#transport"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  const type = await page.locator("#graph .condition").evaluateAll((texts) =>
    texts.map((text) => ({
      size: parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
      spare: text.parentNode.querySelector("rect").getBoundingClientRect().right - text.getBoundingClientRect().right,
    })),
  );
  expect(Math.min(...type.map(({ size }) => size))).toBeGreaterThan(10);
  expect(Math.min(...type.map(({ spare }) => spare))).toBeGreaterThan(0);
  expect(site.requests.filter((name) => !name.startsWith("lab/"))).toEqual([]);
  expect(await page.getByRole("link", { name: "Space Escape" }).evaluate((link) => link.href)).toBe(`${site.url}index.html`);

  const start = await lab.label.boundingBox();
  // A click on a control must not leave SPACE pressing that control.
  await lab.button("Restart").click();
  await lab.keys("Space");
  await expect(page.locator("#log")).toContainText("idle -> jump (inputJump=true, isGrounded=true)");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(async () => (await lab.label.boundingBox()).x).toBeLessThan(start.x - 30);

  await page.setViewportSize({ width: 1024, height: 700 });
  for (const part of ["#graph svg", "#tab-checks", "#restart", "#export"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test("pauses, steps through a blend, scrubs back and slows down", async ({ page, lab }) => {
  await lab.open();
  await lab.button("Pause").click();
  await page.keyboard.down("ArrowLeft");
  await lab.keys(".", ".");
  await expect(page.locator("#blend")).toHaveText(/^fade: idle \d+% → walk \d+%/);
  await expect(lab.plate("idle").locator(".tags")).toHaveText(/^\d+%$/);
  await expect(page.locator(".edge.taken")).toContainText("from afoot to afoot");
  await expect(page.locator(".group.current .name")).toHaveText(["afoot", "free"]);
  await page.keyboard.up("ArrowLeft");

  await page.locator("#scrub").fill("-2");
  await expect(lab.label).toHaveText("idle");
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

test("says why an edge is not firing, and obeys its controls", async ({ page, lab }) => {
  await lab.open();
  const control = (name) => page.locator("#controls").getByRole("button", { name, exact: true });
  await lab.row("to attack:").click();
  await expect(page.locator("#why")).toContainText("inputAttack is false");
  await page.locator(".edge.chosen").focus();
  await lab.keys("ArrowDown");
  await expect(page.locator("#inspector-title")).toHaveText("State attack");

  await control("inputAttack").click();
  await expect(page.locator("#log")).toContainText("idle -> attack");
  await control("force damage").click();
  await expect(page.locator("#log")).toContainText("-> hurt (forced by damage)");
  await page.getByRole("switch", { name: "isInWater" }).click();
  await expect(lab.label).toHaveText("swim");
  await control("Release").click();
  await expect(lab.label).toHaveText("idle");

  await page.getByRole("tab", { name: "upper-body" }).click();
  await expect(page.locator(".state.current .name")).toHaveText("free");
  await page.locator("#show-mask").check();
  await expect(page.locator("#skeleton .masked", { hasText: "head" })).toBeVisible();
  await expect(page.locator("#skeleton g", { hasText: "foot-near" })).toBeHidden();
  await page.locator("#show-bones").check();
  await expect(page.locator("#skeleton g", { hasText: "foot-near" })).toBeVisible();
});

test("opens the game's rigs, with a pad for a blend tree", async ({ page, lab }) => {
  await lab.open();
  await page.locator("#project").selectOption("Space Escape");
  await expect(lab.label).toHaveText("fly");
  await expect(page.locator("#weights li", { hasText: "hover" })).toContainText("100%");
  const pad = await page.locator("#pad").boundingBox();
  await page.locator("#pad").click({ position: { x: pad.width - 4, y: pad.height / 2 } });
  await expect(page.locator("#weights li", { hasText: "bank-right" })).toContainText("100%");
  await expect(page.getByLabel("velocity.x, exactly")).toHaveValue("1");

  const bird = await lab.pixels(1);
  await page.locator("#rig").selectOption("ascent/moon-sow.ron");
  await expect.poll(() => lab.pixels(1)).not.toEqual(bird);
  await expect(page.locator("#wants")).toBeHidden();
});

test("draws a DragonBones mesh without a seam, and adds an additive slot's light", async ({ page, lab }) => {
  await lab.open();
  const mesh = { type: "mesh", name: "red", vertices: [-9, -9, 9, -9, 9, 9, -9, 9], uvs: [0, 0, 1, 0, 1, 1, 0, 1], triangles: [0, 1, 2, 0, 2, 3] };
  const armature = {
    name: "moth",
    bone: [{ name: "root" }],
    slot: [{ name: "body", parent: "root" }, { name: "glow", parent: "root", blendMode: "add", displayIndex: -1 }],
    skin: [{ slot: [{ name: "body", display: [mesh] }, { name: "glow", display: [{ name: "green" }] }] }],
    animation: [{ name: "dark" }, { name: "lit", slot: [{ name: "glow", displayFrame: [{ value: 0 }] }] }],
  };
  const SubTexture = ["red", "green"].map((name, at) => ({ name, x: 8 * at, y: 0, width: 8, height: 8 }));
  await lab.choose({
    "moth_tex.json": JSON.stringify({ imagePath: "moth_tex.png", SubTexture }),
    "moth_ske.json": JSON.stringify({ version: "5.5", armature: [armature] }),
    "moth_tex.png": await squares(RED, GREEN),
  });
  await lab.draws(RED);
  expect(await lab.paths()).toEqual(["moth_ske.json", "moth_tex.json", "moth_tex.png", "moth.ron"]);
  await page.locator("#triggers").getByText("play_lit").click();
  await lab.draws("255,255,0");
});

test("plays an Aseprite sheet that comes after its picture, and shows its names as text", async ({ page, lab }) => {
  await lab.open();
  const odd = "<img src=x> & <b>";
  const frames = [0, 8].map((x) => ({ frame: { x, y: 0, w: 8, h: 8 }, duration: 100 }));
  const frameTags = [odd, "green"].map((name, at) => ({ name, from: at, to: at }));
  await lab.choose({ "moth.png": await squares(RED, GREEN) });
  await lab.choose({ "moth.json": JSON.stringify({ frames, meta: { image: "moth.png", frameTags } }) });
  await expect(lab.label).toHaveText(odd);
  await expect(page.locator(".state.current .name")).toContainText("<img src");
  await lab.draws(RED);
  await page.locator("#triggers").getByText("play_green").click();
  await lab.draws(GREEN);
  await expect(page.locator("#log")).toContainText(`${odd} -> green`);
  await expect(page.locator("#lab img:not(.cm-widgetBuffer)")).toHaveCount(0);
});

test("offers a retry when it fails to load, and works without storage", async ({ page, site, errors, lab }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  });
  site.intercept = (name, response) => name.endsWith(".wasm") && response.writeHead(503).end();
  await page.goto(lab.url);
  await expect(page.locator("#loading")).toContainText("could not be loaded");
  site.intercept = () => false;
  errors.length = 0;
  await lab.button("Try again").click();
  await lab.button("+ State").click();
  await expect(page.locator(".state")).toHaveCount(17);
  await expect(lab.notice).toContainText("will not survive a reload");
  await expect(page.locator("#saved")).toHaveText("Not saved");
});

test("has no faults that axe can find", async ({ page, lab }) => {
  await lab.open();
  await lab.button("Pause").click();
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const faults = async (part) => {
    const { violations } = await page.evaluate((part) => window.axe.run(part ?? document, { preload: false }), part);
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" ")}`);
  };
  expect(await faults()).toEqual([]);
  for (const [part, tab] of [[lab.row("to attack:"), "timeline"], [lab.plate("run"), "text"], [lab.plate("afoot"), "folder"]]) {
    await part.click({ position: { x: 20, y: 8 } });
    await lab.tab(tab);
    expect(await faults(["#inspector", `#${tab}`])).toEqual([]);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("fits the width, plays and edits by touch, and has room on its side", async ({ page, lab }) => {
    await lab.open();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await page.locator("#keys button", { hasText: "jump" }).tap();
    await expect(page.locator("#log li", { hasText: "idle -> jump" })).toBeAttached();
    await expect(page.locator("#log")).toBeInViewport({ ratio: 1 });
    await lab.plate("walk").tap();
    await lab.button("+ Transition").tap();
    await lab.plate("slide").tap();
    await expect(page.locator("#inspector-title")).toHaveText("Transition to slide");

    await page.setViewportSize({ width: 844, height: 390 });
    await page.evaluate(() => scrollTo(0, 0));
    const [stage, keys, log] = await Promise.all(["#stage", "#keys", "#journal"].map((part) => page.locator(part).boundingBox()));
    expect(Math.max(stage.y + stage.height, keys.y + keys.height)).toBeLessThanOrEqual(log.y);
  });
});
