// What the installed package reads, its command and its types.

import Ajv from "ajv8";
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { knight, walker } from "./rigs.js";
import { Project, ROOT, readmeCode } from "./support.js";

const project = new Project();
const { RigError, loadRig } = await project.wingbeat();
const DOOR = '(version: 1,\n  layers: {"door": (states: {"shut": (motion: Nothing), "lost": (motion: Nothing)})})';
const ATLAS = {
  frames: Object.fromEntries([0, 1].map((n) => [`walk_${n}`, { frame: { x: 8 * n, y: 0, w: 8, h: 8 } }])),
  meta: { image: "sheet.png", size: { w: 16, h: 8 } },
};

test("it installs alone, and the README's program runs", () => {
  assert.deepEqual(readdirSync(project.path("node_modules")).filter((name) => !name.startsWith(".")), ["wingbeat"]);
  const program = readmeCode("With no engine", "js").replace('hero.state("base")', "console.log($&)");
  project.write("readme.js", `const playFootstep = () => {};\n${program}`);
  const { stdout, stderr } = project.run("node readme.js");
  assert.deepEqual([stdout, stderr], ["jump\n", ""]);
});

test("a rig is the same from an object, text, bytes, a path and a URL", async () => {
  const json = JSON.stringify(knight(), null, 2);
  const file = project.write("my rigs #1/knight.json", `\ufeff${json.replaceAll("\n", "\r\n")}`);
  const wanted = await loadRig(knight(), { url: file });
  assert.equal(wanted.sprites.find(({ name }) => name === "body").image, pathToFileURL(project.path("my rigs #1/art/knight.png")).href);
  for (const source of [json, Buffer.from(json), Buffer.from(`\ufeff${json}`, "utf16le"), file, pathToFileURL(file)]) {
    assert.deepEqual((await loadRig(source, { url: file })).animator().update(0.3).draws(), wanted.animator().update(0.3).draws());
  }
});

test("names that are numbers keep their written order", async () => {
  const bones = new Map([["2", {}], ["1", { parent: "2" }]]);
  for (const source of [{ bones }, '{"layers": {}, "bones": {"2": {}, "1": {"parent": "2"}}}', '(version: 1, bones: {"2": (), "1": (parent: "2")})']) {
    assert.deepEqual((await loadRig(source)).bones, ["2", "1"]);
  }
});

test("a base may be RON, JSON or an import", async () => {
  project.write("art/sheet.json", JSON.stringify(ATLAS));
  project.write("art/middle.ron", '(version: 1, base: "sheet.json", params: {"speed": Number(0)})');
  const child = project.write("art/child.ron", '(version: 1, base: "middle.ron", layers: {"legs": (states: {"walk": ()})})');
  for (const rig of [await loadRig(child), await loadRig({ base: "art/middle.ron", layers: { legs: { states: { walk: {} } } } }, { url: project.path("x") })]) {
    const [{ sprite }] = rig.animator().draws();
    assert.deepEqual([sprite.name, sprite.image], ["walk_0", pathToFileURL(project.path("art/sheet.png")).href]);
    assert.ok(rig.params.includes("speed"));
  }
  assert.deepEqual((await loadRig(ATLAS)).clips, ["walk"]);
  await assert.rejects(loadRig(`${"/".repeat(200)}\nnot a rig`), RigError);
  await assert.rejects(loadRig({ base: "nowhere.ron" }), /nowhere\.ron.*no such file/);
});

test("an .aseprite file brings its picture", async (t) => {
  const folder = join(ROOT, "../shared/data");
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }).filter((name) => /\.ase(prite)?$/.test(name)) : [];
  if (files.length === 0) return t.skip("../shared/data is absent");
  const { sprites } = await loadRig(join(folder, files[0]));
  assert.match(sprites[0].image, /^data:image\/png;base64,iVBOR/);
});

test("a mistake is a RigError that names its cause and its place", async () => {
  const looped = walker();
  looped.clips.idle.bones = looped;
  const misspelt = JSON.stringify(walker(), null, 1).replace('"to": "walk"', '"to": "wlak"');
  for (const [source, message, line] of [
    [JSON.parse(misspelt), /no state.*`wlak`; did you mean `walk`/],
    [misspelt, /did you mean `walk`/, misspelt.split("wlak")[0].split("\n").length],
    [DOOR.replace("states:", 'start: "shot", states:'), /did you mean `shut`/, 2],
    [DOOR.replace("states", "stats"), /did you mean `states`/, 2],
    ['{\n"layers": {,}}', /./, 2],
    [{ clipz: {} }, /did you mean `clips`/],
    [{ params: { speed: NaN } }, /speed/],
    [{ params: { speed: () => 1 } }, /`params.speed` is a function/],
    [{ bones: new Array(1e9) }, /over \d+ values/],
    [looped, /holds itself/],
    [undefined, /not undefined/],
    ["", /empty/],
    [project.path("absent.ron"), /absent\.ron: could not be read.*no such file/],
    [project.path("node_modules/wingbeat/fox/fox.png"), /fox\.png: .*PNG/],
  ]) {
    await assert.rejects(loadRig(source), (error) => {
      assert.ok(error instanceof RigError, error.stack);
      assert.match(error.message, message);
      assert.equal(error.line, line, error.message);
      return true;
    });
  }
});

test("check finds what the checker finds", async () => {
  assert.deepEqual(await (await loadRig(walker())).check(), []);
  const [{ kind, layer, states }] = await (await loadRig(DOOR)).check();
  assert.deepEqual([kind, layer, states], ["unreachable", "door", ["lost"]]);
});

test("npx wingbeat check says what the Rust command says", () => {
  project.write("ci/door.ron", DOOR);
  project.write("ci/child.json", '{"base": "door.ron"}');
  project.write("ci/good.json", JSON.stringify(walker()));
  project.write("ci/broken.ron", "(version: 1, bones: [");
  const command = process.env.WINGBEAT ?? join(ROOT, "target/debug/wingbeat");
  for (const [files, status] of [["ci/good.json", 0], ["ci/good.json ci/door.ron ci/child.json -", 1], ["--json ci/broken.ron ci/door.ron", 2]]) {
    // npm's own warnings, about a machine's settings, would mix with the command's.
    const ours = project.run(`npx --offline --loglevel=error wingbeat check ${files}`, DOOR);
    const theirs = spawnSync(command, ["check", ...files.split(" ")], { cwd: project.folder, encoding: "utf8", input: DOOR });
    assert.deepEqual([ours.status, ours.stdout, ours.stderr], [status, theirs.stdout, theirs.stderr]);
  }
  for (const [words, message] of [["check", /at least one file/], ["graph x", /only the command `check`/], ["check absent.ron", /absent\.ron.*no such file/]]) {
    const { status, stderr } = project.run(`node node_modules/wingbeat/dist/command.js ${words}`);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("the schema that ships accepts right rigs and refuses wrong ones", async () => {
  const isValid = new Ajv({ strictTuples: false }).compile(JSON.parse(project.read("node_modules/wingbeat/rig.schema.json")));
  const read = ["rigs/hero.ron", "examples/fox.ron", "examples/owl.ron"].map((name) => loadRig(join(ROOT, "crates/wingbeat", name)));
  for (const rig of [{ $schema: "rig.schema.json", ...walker() }, knight(), ...(await Promise.all(read)).map(({ edition }) => edition.object)]) {
    assert.ok(isValid(rig), JSON.stringify(isValid.errors));
  }
  for (const wrong of [{ clipz: {} }, { clips: { jump: { play: "onse" } } }, { layers: { base: { transitions: [{ from: "idle" }] } } }]) {
    assert.ok(!isValid(wrong), JSON.stringify(wrong));
  }
});

test("the types accept a right program and refuse a wrong one", () => {
  const core = `${readmeCode("With no engine", "js")}
    function playFootstep(event: import("wingbeat").AnimatorEvent) { event.state.length; }
    const knight: import("wingbeat").RigObject = ${JSON.stringify(knight())};
    const angle: number = hero.set("speed", 1).bone("hand").angle;
    // @ts-expect-error
    await loadRig({ clips: { jump: { play: "onse" } } });
    // @ts-expect-error
    await loadRig({ layers: { base: { transitions: [{ form: "idle", to: "walk" }] } } });
    // @ts-expect-error
    hero.update("1");
    // @ts-expect-error
    hero.player;
    (await import("wingbeat/canvas")).draw(new OffscreenCanvas(1, 1).getContext("2d")!, hero, { x: 1 });`;
  const engines = `import Phaser from "phaser";
    import { animate } from "wingbeat/phaser";
    import { Character, loadRig } from "wingbeat/pixi";
    declare const scene: Phaser.Scene;
    scene.load.wingbeat("fox", "fox.ron").wingbeatMachine("hero", { params: { speed: 0 } });
    scene.physics.add.existing(scene.add.wingbeat(1, 2, "fox").setScale(2).setFlipX(true)).animator.fire("jump");
    animate(scene.add.sprite(0, 0, "hero"), "hero").state().length;
    new Character(await loadRig("fox.ron"), { x: 1, debug: true }).animator.whyNot("jump").length;
    // @ts-expect-error
    scene.add.wingbeat("fox");`;
  const tsc = `node "${join(ROOT, "node_modules/typescript/bin/tsc")}" --noEmit --strict --target es2022`;
  project.write("core.ts", core);
  assert.equal(project.run(`${tsc} --module nodenext core.ts`).stdout, "");
  const game = new Project({ phaser: "phaser", "pixi.js": "pixi.js" });
  game.write("game.ts", engines);
  assert.equal(game.run(`${tsc} --skipLibCheck --module preserve game.ts`).stdout, "");
});
