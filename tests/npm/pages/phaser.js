import * as Phaser from "phaser";
import { animate } from "wingbeat/phaser";
import { ATLAS, BACKGROUND, FOX, GALLERY, PLACES, SIZE, packedFlag, pose, survivors } from "./scene.js";

const MACHINE = {
  params: { speed: 0, pace: 1, attack: "trigger", rest: false, dx: 1, dy: 0 },
  layers: {
    base: {
      states: { idle: {}, run: { speed: "pace", motion: { directions: ["dx", "dy", ["run", "run", "left", "run"]] } }, attack: {}, sleep: {} },
      transitions: [
        { from: "idle", to: "run", when: "speed > 0" },
        { from: "run", to: "idle", when: "speed == 0" },
        { to: "attack", when: "attack", priority: 50, restart: true },
        { from: "attack", to: "run", when: "speed > 0", at: { phase: 0.5 } },
        { from: "attack", to: "idle", at: "end" },
        { from: "idle", to: "sleep", when: "rest", at: "end" },
      ],
    },
  },
};

/** A game whose frames, of 10 ms, come only when `step` is called. */
async function start(config, create = () => {}) {
  const { promise, resolve } = Promise.withResolvers();
  const scene = {
    preload() {
      this.load.wingbeat("fox", FOX).wingbeat("gallery", GALLERY).wingbeatMachine("hero", MACHINE);
      if (config.absent) this.load.setPath("rigs").wingbeat("absent", config.absent);
    },
    create() {
      if (!this.textures.exists("atlas")) {
        this.textures.addAtlas("atlas", packedFlag(), ATLAS);
        const frames = Array.from({ length: 5 }, () => ({ key: "atlas", frame: "flag" }));
        for (const name of ["idle", "run", "left", "attack", "sleep"]) this.anims.create({ key: `hero-${name}`, frames, frameRate: 10, repeat: name === "attack" ? 0 : -1 });
      }
      create(this);
      resolve(this);
    },
  };
  const type = config.canvas ? Phaser.CANVAS : Phaser.WEBGL;
  const game = new Phaser.Game({ ...SIZE, ...config.size, type, scene, banner: false, backgroundColor: BACKGROUND, audio: { noAudio: true }, antialiasGL: false });
  const started = await promise;
  game.loop.sleep();
  let time = 0;
  const step = (frames = 1) => {
    for (let frame = 0; frame < frames; frame++) (config.unseen ? game.headlessStep : game.step).call(game, (time += 10), 10);
  };
  return { game, scene: started, step };
}

export async function picture({ canvas, debug }) {
  const { game, scene, step } = await start({ canvas });
  // The camera and a container undo each other's moves.
  scene.cameras.main.setScroll(50, 30);
  const { x, y, rotation, scaleX, scaleY } = PLACES.fox;
  const fox = scene.add.wingbeat(x + 50, y + 30, "fox", { debug }).setRotation(rotation).setScale(-scaleX, scaleY).setFlipX(true).setDepth(1);
  const gallery = scene.add.wingbeat(PLACES.gallery.x, PLACES.gallery.y, "gallery", { atlas: "atlas", debug });
  scene.add.container(50, 30, [gallery]);
  // In depth it is behind the fox, so it must not hide him.
  scene.add.rectangle(x + 50, y - 60, 200, 200, Number(BACKGROUND.replace("#", "0x")));
  pose(fox.setActive(false).animator, gallery.setActive(false).animator);
  step();
  return game.canvas.toDataURL();
}

export async function machine() {
  const { scene, step } = await start({ unseen: true, absent: "absent.ron" });
  const sprite = scene.add.sprite(0, 0, "atlas", "flag");
  const hero = animate(sprite, "hero", { prefix: "hero-" });
  const seen = {};
  const see = (name, frames) => {
    step(frames);
    seen[name] = `${hero.state()} ${sprite.anims.getName()} ${sprite.anims.currentFrame.index}`;
  };
  see("at first", 0);
  hero.set({ speed: 1 });
  see("running", 26);
  hero.set({ dx: -1 });
  see("turned", 1);
  hero.set({ pace: 0 });
  see("held", 50);
  hero.set({ speed: 0 }).fire("attack");
  see("attacking", 45);
  hero.fire("attack");
  see("restarted", 15);
  sprite.anims.pause();
  see("Phaser has not completed it", 200);
  sprite.anims.resume();
  see("completed", 40);
  hero.fire("attack").set({ speed: 1 });
  see("before the phase", 15);
  see("after the phase", 10);
  hero.set({ speed: 0, rest: true });
  see("before the repeat", 45);
  see("after the repeat", 10);
  hero.fire("attack");
  scene.sys.pause();
  see("paused", 10);
  scene.sys.resume();
  hero.on("enter:attack", () => {
    throw new Error("from a listener");
  });
  see("resumed", 1);

  for (const misuse of [() => animate(sprite, "hero", { prefix: "hreo-" }), () => scene.add.wingbeat(0, 0, "fxo"), () => scene.add.wingbeat(0, 0, "gallery")]) {
    try {
      misuse();
    } catch (error) {
      (seen.errors ??= []).push(error.message.split(";")[0]);
    }
  }
  sprite.destroy();
  return { ...seen, destroyed: hero.destroyed };
}

export async function leaks() {
  const references = [];
  const populate = (scene) => {
    const sprite = scene.add.sprite(0, 0, "atlas", "flag");
    const objects = [scene.add.wingbeat(0, 0, "fox", { debug: references.length % 100 === 0 }), scene.add.wingbeat(0, 0, "gallery", { atlas: "atlas" }), sprite];
    for (const each of [...objects, objects[0].animator, animate(sprite, "hero", { prefix: "hero-" })]) references.push(new WeakRef(each));
    return objects;
  };
  const { game, scene, step } = await start({ size: { width: 8, height: 8 } }, populate);
  const listeners = () => [scene.events, game.events, scene.anims].flatMap((events) => events.eventNames().map((name) => events.listenerCount(name))).reduce((a, b) => a + b);
  const live = () => {
    const objects = populate(scene);
    step();
    for (const object of objects) object.destroy();
    scene.scene.restart();
    step();
  };
  for (let turn = 0; turn < 20; turn++) live();
  const before = [globalThis.wasmBytes(), listeners()];
  for (let turn = 0; turn < 1000; turn++) live();
  const result = { grown: globalThis.wasmBytes() - before[0], listeners: listeners() - before[1], restarts: (references.length / 5 - 1) / 2 };
  scene.scene.stop();
  step();
  return { ...result, alive: await survivors(references) };
}
