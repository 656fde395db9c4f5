// The installed package's animators, under Node.

import assert from "node:assert/strict";
import { test } from "node:test";
import { knight, walker } from "./rigs.js";
import { Project } from "./support.js";

const project = new Project();
const { DrawList, loadRig } = await project.wingbeat();
const [rig, armoured] = [await loadRig(walker()), await loadRig(knight())];
const near = (got, wanted) => assert.ok(Math.abs(got - wanted) < 0.01, `${got} is not ${wanted}`);

test("parameters, triggers and forced events change the state", () => {
  const hero = rig.animator();
  assert.equal(hero.set("speed", 4).update(0.1).state(), "walk");
  assert.deepEqual([hero.get("speed"), hero.get("grounded"), hero.clip(), hero.isIn("walk")], [4, true, "walk", true]);
  assert.equal(hero.set({ jump: false }).update(0.1).state(), "walk");
  assert.equal(hero.set({ jump: true }).update(0.1).state(), "jump");
  assert.equal(hero.force("stop").update(0).state(), "idle");
  assert.deepEqual(hero.log()[1], { ms: 200, layer: "base", from: "walk", to: "jump", text: "walk -> jump (jump=true, grounded=true)" });
  assert.deepEqual([hero.reset().get("speed"), hero.log()], [0, []]);
});

test("a misspelt name gives the nearest, and a wrong type says so", () => {
  const [hero, other] = [rig.animator(), armoured.animator()];
  for (const [call, message] of [
    [() => hero.set({ sped: 1 }), "there is no parameter `sped`; did you mean `speed`?"],
    [() => hero.fire("jupm"), /did you mean `jump`/],
    [() => hero.force("stpo"), /did you mean `stop`/],
    [() => hero.state("bse"), /did you mean `base`/],
    [() => hero.state("legs"), "there is no layer `legs`; there are: `base`"],
    [() => hero.on("stepp", () => {}), /did you mean `step`/],
    [() => hero.on("enter:wlak", () => {}), /did you mean `walk`/],
    [() => hero.whyNot("jum"), /did you mean `jump`/],
    [() => hero.isIn("Idle"), /did you mean `idle`/],
    [() => other.bone("hnad"), /did you mean `hand`/],
    [() => other.setSkins("glod"), /did you mean `gold`/],
    [() => hero.set({ speed: "4" }), '`speed` is a number, and cannot be set to "4"'],
    [() => hero.set({ grounded: undefined }), "`grounded` is a boolean, and cannot be set to undefined"],
    [() => hero.fire("speed"), /not a trigger/],
    [() => hero.update(), /must be a number, not undefined/],
    [() => hero.on("step"), /not a function/],
  ]) {
    assert.throws(call, { message });
  }
  assert.equal(hero.set({ speed: NaN }).update(NaN).update(-1).update(Infinity).state(), "idle");
});

test("listeners hear every event in order, however long the update", () => {
  const [hero, heard] = [rig.animator(), []];
  const note = ({ name, state }) => heard.push(`${name} ${state}`);
  hero.update(0).on("step", note).on("enter", note).on("exit:walk", note).once("loop", note).on("finish", note);
  hero.set({ speed: 1 }).update(1.6).fire("jump").update(0.5);
  assert.deepEqual(heard, ["enter walk", "step walk", "loop walk", "step walk", "step walk", "exit walk", "enter jump", "finish jump", "enter idle"]);
  hero.off("enter").off("step", note).update(5);
  assert.equal(heard.length, 9);
});

test("a rig's own event keeps a built-in one's name", async () => {
  const named = walker();
  named.clips.idle.events = [[100, "loop"]];
  const heard = [];
  (await loadRig(named)).animator().on("loop", () => heard.push("own")).on("loop:*", () => heard.push("built in")).update(1.5);
  assert.deepEqual(heard, ["own", "built in", "own"]);
});

test("whatever one animator's listener does, the others are unharmed", () => {
  const [rude, other] = [rig.animator().set({ speed: 1 }), rig.animator().set({ speed: 1 })];
  let steps = 0;
  rude.on("step", () => assert.fail("from a listener")).on("step", () => (steps += 1));
  assert.throws(() => rude.update(1), /from a listener/);
  assert.equal(steps, 2);

  rude.off().once("step", () => rude.update(0.6)).on("step", () => other.update(0.1) && rude.destroy()).update(6);
  assert.ok(rude.destroyed);
  for (const use of [() => rude.update(1), () => rude.draws(), () => rude.state(), () => new DrawList().read([other, rude])]) {
    assert.throws(use, /has been destroyed/);
  }
  rude.destroy();
  assert.deepEqual([other.state(), rig.animator().state()], ["walk", "idle"]);
});

test("whyNot names the clause that failed, and knows groups", async () => {
  const hero = rig.animator().set({ grounded: false }).fire("jump").update(0.1);
  assert.match(hero.whyNot("jump"), /^`grounded` is false/);
  assert.equal(hero.whyNot("idle"), "it is in `idle`");
  assert.equal(hero.set({ grounded: true, jump: true }).update(0.1).update(0.1).whyNot("walk"), "no transition leads from `jump` to `walk`");

  const grouped = walker();
  grouped.layers.base.groups = { air: { states: ["jump"] } };
  grouped.layers.base.transitions[2].to = "air";
  const jumper = (await loadRig(grouped)).animator().update(0.1);
  assert.match(jumper.whyNot("jump"), /^the way into `air`: `jump` is false/);
  assert.ok(jumper.fire("jump").update(0.1).isIn("air"));
});

test("debug prints each transition once, with its values", (t) => {
  const printed = t.mock.method(console, "log", () => {}).mock;
  rig.animator({ debug: true }).update(0.25).set({ speed: 2.5 }).update(0.1).update(0.1);
  assert.deepEqual(printed.calls.map((call) => call.arguments[0]), ["wingbeat 250 ms, base: idle -> walk (speed=2.5)"]);
});

test("bones, points, boxes, root motion and events with values", () => {
  const [hero, hits] = [armoured.animator(), []];
  hero.on("hit", ({ value, values }) => hits.push(value, values)).moveBone("target", 10, -10).update(0.6);
  assert.deepEqual(hits, [12, [12, "heavy"]]);
  near(hero.rootMotion().x, 60);
  near(hero.point("muzzle").x, 10);
  near(hero.point("muzzle").y, -10);
  assert.equal(hero.point("pocket"), null);
  near(hero.releaseBone("target").shiftBone("target", 1, 2).update(0).bone("target").x, 21);
  assert.deepEqual([hero.hits("hurt", 7, -31), hero.hits("hurt", 9, -31)], [true, false]);
  near(hero.turnBone("body", 90).update(0).bone("body").angle, 90);
  assert.deepEqual(hero.boxes().map(({ name, shape }) => [name, shape]), [["hurt", { rect: [-8, -32, 16, 32] }]]);
});

test("springs lag behind the place that the host gives", () => {
  const hero = armoured.animator();
  for (let x = 0; x < 50; x += 10) hero.place({ x, y: 0 }).update(1 / 60);
  assert.ok(hero.bone("tail").angle > 1, "the tail did not swing back");
  near(hero.restSprings().update(0).bone("tail").angle, 0);
});

test("draws follow skins and the host's changes", () => {
  const hero = armoured.animator();
  const looks = () => hero.draws().map(({ part, sprite, opacity, tint, blend }) => [part, sprite.name, opacity, tint.join(), blend].join(" "));
  assert.deepEqual(looks(), ["body body 1 1,1,1 normal", "cape cape 1 1,1,1 normal", "glow glow 0.5 1,1,1 additive"]);
  assert.deepEqual([...hero.draws()[1].vertices], [0, 0, 10, 0, 0, 10]);
  hero.setSkins("gold").setTint("cape", 0xff00ff).setOpacity("cape", 0.25).setSprite("glow", "cape");
  assert.deepEqual(looks(), ["body gold-body 1 1,1,1 normal", "cape cape 0.25 1,0,1 normal", "glow cape 0.5 1,1,1 additive"]);
  assert.deepEqual(hero.skins(), ["gold"]);
  hero.setSkins().setTint("cape", null).setOpacity("cape", null).setSprite("glow", null);
  assert.deepEqual(hero.draws(), armoured.animator().draws());
});

test("a draw list holds a crowd's draws, even as the memory grows", () => {
  const list = new DrawList().read(armoured.animator());
  const crowd = Array.from({ length: 2000 }, (_, index) => armoured.animator().shiftBone("body", index, 0).update(0));
  const { count, data, vertices } = list.read(crowd);
  assert.equal(count, 6000);
  const cape = (3 * 1234 + 1) * DrawList.STRIDE;
  assert.deepEqual([DrawList.ANIMATOR, DrawList.MATRIX + 4, DrawList.VERTEX_COUNT].map((field) => data[cape + field]), [1234, 1234, 3]);
  assert.equal(vertices[2 * data[cape + DrawList.FIRST_VERTEX] + 2], 1244);
  assert.equal(list.read([]).count, 0);
});

test("a reload keeps states, parameters and listeners, and a bad one changes nothing", async () => {
  const edited = await loadRig(walker());
  let steps = 0;
  const hero = edited.animator().on("step", () => (steps += 1)).set({ speed: 3 }).update(0.1);
  const next = walker();
  next.params = { added: 1, ...next.params };
  next.clips.idle.events = [[0, "sigh"]];
  next.layers.base.states = { jump: {}, walk: {}, idle: {} };
  await edited.reload(next);
  await assert.rejects(edited.reload({ ...next, clips: {} }), /no clip/);
  assert.deepEqual([hero.update(0.3).state(), hero.get("speed"), hero.get("added"), steps], ["walk", 3, 1, 1]);

  edited.destroy();
  assert.throws(() => edited.animator(), /has been destroyed/);
  assert.equal(hero.fire("jump").update(0).state(), "jump");
});

test("frames of a crowd leave no garbage, and destroying frees the memory", () => {
  project.write("crowd.js", `
    import { DrawList, loadRig } from "wingbeat";
    const rig = await loadRig("node_modules/wingbeat/fox/fox.ron");
    const list = new DrawList();
    const play = (crowd, frames) => {
      for (let frame = 0; frame < frames; frame++) {
        for (let index = 0; index < crowd.length; index++) crowd[index].set("velocity.x", (index + frame >> 4) % 9).update(1 / 60).state();
        list.read(crowd);
      }
    };
    const gather = () => Array.from({ length: 1000 }, () => rig.animator().on("splash", () => {}));
    const crowd = gather();
    play(crowd, 60);
    gc();
    const { heapUsed } = process.memoryUsage();
    play(crowd, 150);
    const garbage = (process.memoryUsage().heapUsed - heapUsed) / 150 / crowd.length;
    const sizes = [0, 1, 2].map(() => (gather().forEach((animator) => animator.destroy()), process.memoryUsage().external));
    console.log(JSON.stringify({ garbage, grown: sizes[2] - sizes[0], draws: list.count }));`);
  // With this much room, nothing is collected while it is being counted.
  const { stdout, stderr } = project.run("node --expose-gc --min-semi-space-size=64 crowd.js");
  const { garbage, grown, draws } = JSON.parse(stdout || assert.fail(stderr));
  assert.ok(draws > 20_000);
  // The heap is counted in pages of 256 kB, each of which adds 1.7 here. The smallest object would add 16.
  assert.ok(garbage < 4, `${garbage} bytes for each character in a frame`);
  assert.ok(grown < 65_536, `${grown} bytes more after 2,000 animators`);
});
