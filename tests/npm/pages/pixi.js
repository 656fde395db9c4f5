import { Application, Assets, Spritesheet, Texture, Ticker } from "pixi.js";
import { Character, loadRig } from "wingbeat/pixi";
import { ATLAS, BACKGROUND, FOX, GALLERY, PLACES, SIZE, packedFlag, pose, survivors } from "./scene.js";

async function start(size) {
  const app = new Application();
  await app.init({ ...size, background: BACKGROUND, preference: "webgl", autoStart: false });
  const textures = await new Spritesheet(Texture.from(packedFlag()), ATLAS).parse();
  const rigs = { fox: await Assets.load(FOX), gallery: await loadRig(GALLERY) };
  const add = (name, options) => {
    const { scaleX, scaleY, ...place } = PLACES[name];
    return app.stage.addChild(new Character(rigs[name], { ...place, scale: { x: scaleX, y: scaleY }, textures, ...options }));
  };
  return { app, add };
}

export async function picture({ debug }) {
  const { app, add } = await start(SIZE);
  pose(add("fox", { ticker: null, debug }).animator, add("gallery", { ticker: null, debug }).animator);
  app.render();
  return app.canvas.toDataURL();
}

export async function ticking() {
  const { add } = await start(SIZE);
  const ticker = new Ticker();
  const [rude, fox] = [add("fox", { ticker }), add("fox", { ticker })];
  rude.animator.on("enter:walk", () => {
    throw new Error("from a listener");
  });
  for (const { animator } of [rude, fox]) animator.set({ "velocity.x": 2 });
  ticker.update(16);
  return fox.animator.state();
}

export async function leaks() {
  const { app, add } = await start({ width: 8, height: 8 });
  const ticker = new Ticker();
  const references = [];
  const live = (turn) => {
    const character = add(turn % 2 ? "fox" : "gallery", { ticker, debug: turn % 100 === 0 });
    references.push(new WeakRef(character), new WeakRef(character.animator), new WeakRef(character.children[0].children[0]));
    ticker.update(16 * turn);
    app.render();
    character.destroy({ children: turn % 4 < 2 });
  };
  for (let turn = 0; turn < 20; turn++) live(turn);
  const before = globalThis.wasmBytes();
  for (let turn = 20; turn < 1020; turn++) live(turn);
  app.render();
  return { grown: globalThis.wasmBytes() - before, listeners: ticker.count, alive: await survivors(references), left: app.stage.children.length };
}
