// The README's first screen and the two examples, under Vite with no configuration.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { Project, README, ROOT, TARBALL, keep, open, readmeCode } from "./support.js";

const VITE = join(ROOT, "node_modules/vite/bin/vite.js");

/** Starts the development server, and gives its address. */
function vite(t, project) {
  const server = spawn(process.execPath, [VITE, "--host", "127.0.0.1", "--port", "0"], { cwd: project.folder, stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => server.kill());
  return new Promise((resolve, reject) => {
    server.on("exit", (status) => reject(new Error(`Vite ended with status ${status}`)));
    server.stdout.on("data", (text) => /http:\S+/.exec(stripVTControlCharacters(String(text)))?.forEach((url) => resolve(url)));
  });
}

function example(name, engine) {
  const project = new Project({ [engine]: engine });
  cpSync(join(ROOT, "examples", name), project.folder, { recursive: true, filter: (path) => !/^(node_modules|fox\.\w+)$/.test(basename(path)) });
  const { devDependencies: ours } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const { dependencies, scripts } = JSON.parse(project.read("package.json"));
  assert.deepEqual([dependencies, scripts.start], [{ [engine]: ours[engine], vite: ours.vite, wingbeat: `file:../../${TARBALL}` }, "vite"]);
  assert.equal(project.run("npm run prestart").status, 0);
  return project;
}

async function until(page, pattern) {
  const printed = () => [...page.lines, ...page.errors].some((line) => pattern.test(line));
  for (let waited = 0; !printed(); waited += 50) {
    assert.ok(waited < 60_000, `the page never printed ${pattern}:\n${[...page.lines, ...page.errors].join("\n")}`);
    await page.waitForTimeout(50);
  }
}

async function runAndAttack(page) {
  await page.waitForFunction(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("fox.png")));
  // Phaser hears only the keys that go down after `create`.
  for (let tries = 0; tries < 100 && !page.lines.some((line) => line.includes("-> attack")); tries++) await page.keyboard.press("Space", { delay: 200 });
  await page.keyboard.down("ArrowRight");
  await until(page, /-> run/);
}

for (const phaser of ["phaser", "phaser3"]) {
  test(`the README's first screen works with ${phaser}, served and built`, async (t) => {
    assert.ok(README.includes(TARBALL) && readmeCode("A moving character in Phaser", "sh").includes(basename(TARBALL)));
    const project = new Project({ phaser });
    cpSync(project.path("node_modules/wingbeat/fox"), project.path("public"), { recursive: true });
    project.write("index.html", readmeCode("A moving character in Phaser", "html"));
    const withoutIcon = (page) => page.route("**/favicon.ico", (route) => route.fulfill({ status: 204 }));
    const page = await open(t, await vite(t, project), withoutIcon);
    await runAndAttack(page);
    keep(`readme-${phaser}`, await page.screenshot());
    assert.deepEqual(page.errors, []);
    await page.close();

    const { status, stderr } = project.run(`node "${VITE}" build --base ./`);
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /wingbeat/);
    const built = await open(t, `${await project.serve()}dist/`);
    await runAndAttack(built);
    assert.deepEqual(built.errors, []);
  });
}

/** Runs in the page: plays with no drawing, from each place, holding keys for some frames. */
async function playEveryState() {
  const { game } = await import("/main.js");
  const [scene] = game.scene.scenes;
  const fox = scene.children.list.find((child) => child.animator);
  const keys = scene.input.keyboard.addKeys("LEFT,RIGHT,UP,DOWN,SHIFT,SPACE,X,C,V,T");
  game.loop.sleep();
  let [time, seen] = [game.loop.time, null];
  fox.animator.on("enter", ({ layer, state }) => layer === "base" && seen?.add(state));
  const hold = (names, frames) => {
    for (const [name, key] of Object.entries(keys)) {
      const isWanted = names.split(" ").includes(name);
      if (isWanted !== key.isDown) key[isWanted ? "onDown" : "onUp"]({ timeStamp: time });
    }
    for (let frame = 0; frame < frames; frame++) game.headlessStep((time += 1000 / 60), 1000 / 60);
  };
  const from = (x, ...moves) => {
    seen = null;
    fox.body.reset(x, 249);
    hold("", 60);
    seen = new Set();
    for (const move of moves) hold(...move);
    return [...seen];
  };
  return [
    from(30, ["RIGHT SHIFT", 20], ["RIGHT", 25], ["RIGHT DOWN", 60]),
    from(100, ["SPACE", 10], ["", 2], ["SPACE", 90], ["X", 40], ["C", 20]),
    from(30, ["LEFT", 10], ["LEFT SPACE", 30], ["LEFT", 1], ["LEFT SPACE", 5]),
    from(58, ["T", 10]),
    from(250, ["RIGHT", 20]),
    from(305, ["RIGHT", 50]),
    from(474, ["UP", 30]),
  ].flat();
}

test("examples/phaser reaches all sixteen states, and reloads its rig when that is saved", async (t) => {
  const project = example("phaser", "phaser");
  const page = await open(t, await vite(t, project));
  await page.evaluate(async () => (globalThis.game = (await import("/main.js")).game) && null);
  await page.waitForFunction(() => (globalThis.fox = globalThis.game.scene.scenes[0]?.children.list.find((child) => child.animator)));
  keep("example-phaser", await page.screenshot());
  assert.deepEqual(
    [...new Set(await page.evaluate(playEveryState))].sort(),
    "attack climb crouch dash dialogue double-jump fall hurt idle jump run slide swim walk wall-jump wall-slide".split(" "),
  );
  assert.deepEqual(page.errors, []);

  const rig = project.read("public/fox.ron");
  project.write("public/fox.ron", rig.replace('to: "hurt"', 'to: "hrut"'));
  await until(page, /fox\.ron: line \d+.*did you mean `hurt`/);
  project.write("public/fox.ron", rig.replace(/\bparams: \{/, '$& "saved": Number(7),'));
  await page.waitForFunction(() => {
    try {
      return globalThis.fox.animator.get("saved") === 7;
    } catch {
      return false;
    }
  });
  assert.deepEqual(await page.evaluate(() => [globalThis.fox.animator.state(), globalThis.fox.animator.get("isAtLadder")]), ["climb", true]);
  assert.equal(page.errors.length, 1);
});

test("examples/pixi aims at the pointer", async (t) => {
  const page = await open(t, await vite(t, example("pixi", "pixi.js")));
  await page.evaluate(async () => (globalThis.fox = await (await import("/main.js")).started) && null);
  for (const [x, y] of [[800, 60], [60, 420], [330, 20]]) {
    await page.mouse.move(x, y);
    await page.waitForFunction((pointer) => {
      const [shoulder, lantern] = ["arm-far", "lantern"].map((name) => globalThis.fox.toGlobal(globalThis.fox.animator.bone(name)));
      const towards = ({ x, y }) => Math.atan2(y - shoulder.y, x - shoulder.x);
      return Math.abs(towards(lantern) - towards(pointer)) < 0.02;
    }, { x, y });
    keep(`example-pixi-${x}`, await page.screenshot());
  }
  assert.deepEqual(page.errors, []);
});
