// The installed package in Chromium, from plain module scripts with no bundler.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { walker } from "./rigs.js";
import { Project, keep, open } from "./support.js";

const project = new Project({ phaser3: "phaser3", phaser4: "phaser", "pixi.js": "pixi.js" });
cpSync(new URL("pages", import.meta.url), project.path("pages"), { recursive: true });
project.write("index.html", "<!doctype html>");
for (const phaser of ["phaser3", "phaser4"]) {
  const ours = ["canvas", "phaser", "pixi"].map((name) => [`wingbeat/${name}`, `./node_modules/wingbeat/dist/${name}.js`]);
  const engines = { phaser: `./node_modules/${phaser}/dist/phaser.esm.min.js`, "pixi.js": "./node_modules/pixi.js/dist/pixi.min.mjs" };
  const imports = { wingbeat: "./node_modules/wingbeat/dist/index.js", ...Object.fromEntries(ours), ...engines };
  project.write(`${phaser}.html`, `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>`);
}
const url = await project.serve();

/** Runs in the page. Only what is freed on purpose counts as freed. */
function watchMemory() {
  const [memories, { instantiate }] = [[], WebAssembly];
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    memories.push(made.instance.exports.memory);
    return made;
  };
  globalThis.wasmBytes = () => memories.map((memory) => memory.buffer.byteLength).reduce((a, b) => a + b);
  FinalizationRegistry.prototype.register = () => {};
}

async function stage(t, engine) {
  const page = await open(t, `${url}${engine === "phaser3" ? engine : "phaser4"}.html`, (page) => page.addInitScript(watchMemory));
  const script = `./pages/${engine.replace(/\d/, "")}.js`;
  const call = (name, options = {}) => page.evaluate(async ([script, name, options]) => (await import(script))[name](options), [script, name, options]);
  const picture = async (name, options) => {
    const png = keep(name, Buffer.from((await call("picture", options)).split(",")[1], "base64"));
    return sharp(png).removeAlpha().raw().toBuffer();
  };
  return { page, call, picture };
}

/** How many pixels differ by over an eighth of the range. Edges do, because only a canvas smooths them. */
function differing(a, b) {
  let count = 0;
  for (let at = 0; at < a.length; at += 3) count += [0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > 32);
  return count;
}

// The aim is 70 kB, and is not met: see the package's README. This keeps the download from growing.
const RUNTIME_BYTES = 118_000;

test("an object rig downloads only the runtime, and the rest comes when it is used", async (t) => {
  const page = await open(t, url);
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".js") && fetched.push(new URL(request.url()).pathname));
  const load = async (source, checks) => {
    const use = async ([source, checks]) => {
      const rig = await (await import("./node_modules/wingbeat/dist/index.js")).loadRig(source);
      return checks ? (await rig.check()).length : rig.animator().update(1).draws().length;
    };
    await page.evaluate(use, [source, checks]);
    const files = fetched.splice(0);
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(project.path(file))).length, 0);
    const parts = files.flatMap((file) => /\/(ron|check|import)-/.exec(file)?.[1] ?? []);
    if (bytes > 0) t.diagnostic(`${parts[0] ?? "runtime"}: ${bytes} bytes gzipped`);
    return { bytes, parts };
  };
  const { bytes, parts } = await load(walker());
  assert.ok(bytes > 20_000 && bytes <= RUNTIME_BYTES, `${bytes} bytes`);
  assert.deepEqual(parts, []);
  project.write("walker.json", JSON.stringify(walker()));
  assert.equal((await load("walker.json")).bytes, 0);
  assert.deepEqual((await load("node_modules/wingbeat/fox/fox.ron")).parts, ["ron"]);
  assert.deepEqual((await load(walker(), true)).parts, ["check"]);
  assert.deepEqual((await load({ frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } }, meta: { image: "a.png" } })).parts, ["import"]);
});

let onCanvas;
const referenceFor = (t) => (onCanvas ??= stage(t, "canvas").then(({ picture }) => picture("canvas")));

test("the canvas draws each picture where the rig puts it", async (t) => {
  const { page, picture } = await stage(t, "canvas");
  const reference = await referenceFor(t);
  const colour = (x, y) => [...reference.subarray(3 * (y * 520 + x), 3 * (y * 520 + x) + 3)];
  assert.deepEqual([colour(5, 5), colour(456, 202), colour(475, 225)], [[0x34, 0x2c, 0x63], [255, 0, 0], [0, 255, 0]]);
  assert.ok(differing(reference, Buffer.alloc(reference.length, "342c63", "hex")) > 20_000);
  assert.ok(differing(reference, await picture("canvas-debug", { debug: true })) > 300, "there is no label");
  assert.deepEqual(page.errors, []);
});

for (const [engine, canvas] of [["pixi"], ["phaser3"], ["phaser4"], ["phaser3", true], ["phaser4", true]]) {
  const name = canvas ? `${engine}-canvas` : engine;
  test(`${name} draws the same picture`, async (t) => {
    const { page, picture } = await stage(t, engine);
    const plain = await picture(name, { canvas });
    const count = differing(await referenceFor(t), plain);
    t.diagnostic(`${count} pixels differ`);
    assert.ok(count < 300, `${count} pixels differ`);
    if (!canvas) {
      assert.ok(differing(plain, await picture(`${name}-debug`, { debug: true })) > 300, "there is no label");
      assert.ok(page.lines.some((line) => /^wingbeat 0 ms, base: idle -> .*velocity\.x=9/.test(line)), page.lines.join("\n"));
    }
    assert.deepEqual(page.errors, []);
  });
}

test("pixi: the ticker moves characters on, past a listener that throws", async (t) => {
  const { page, call } = await stage(t, "pixi");
  assert.equal(await call("ticking"), "walk");
  assert.deepEqual(page.errors, ["from a listener"]);
});

test("pixi: destroying 1,000 characters leaks nothing", async (t) => {
  const { page, call } = await stage(t, "pixi");
  const { alive, ...counts } = await call("leaks");
  assert.deepEqual([counts, page.errors], [{ grown: 0, listeners: 0, left: 0 }, []]);
  // An engine's batches point at what they drew last.
  assert.ok(alive < 10, `${alive} objects are alive`);
});

for (const engine of ["phaser3", "phaser4"]) {
  test(`${engine}: a machine plays a sprite's own animations`, async (t) => {
    const { page, call } = await stage(t, engine);
    assert.deepEqual(await call("machine"), {
      "at first": "idle hero-idle 1",
      running: "run hero-run 3",
      turned: "run hero-left 3",
      held: "run hero-left 3",
      attacking: "attack hero-attack 5",
      restarted: "attack hero-attack 2",
      "Phaser has not completed it": "attack hero-attack 2",
      completed: "idle hero-idle 1",
      "before the phase": "attack hero-attack 2",
      "after the phase": "run hero-left 1",
      "before the repeat": "idle hero-idle 5",
      "after the repeat": "sleep hero-sleep 1",
      paused: "sleep hero-sleep 1",
      resumed: "attack hero-attack 1",
      errors: ["there is no Phaser animation `hreo-idle`", "there is no loaded rig `fxo`", "there is no texture or frame for the sprite `flag`"],
      destroyed: true,
    });
    assert.match(page.errors.join("\n"), /rigs\/absent\.ron: could not be read: the server answered 404[^]*from a listener$/);
  });

  test(`${engine}: 1,000 restarts of a scene leak nothing`, async (t) => {
    const { page, call } = await stage(t, engine);
    const { alive, ...counts } = await call("leaks");
    assert.deepEqual([counts, page.errors], [{ grown: 0, listeners: 0, restarts: 1020 }, []]);
    assert.ok(alive < 10, `${alive} objects are alive`);
  });
}
