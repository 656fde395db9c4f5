// Rigs that several tests play.

export const walker = () => ({
  params: { speed: 0, grounded: true, jump: "trigger" },
  clips: { idle: { length: 1000 }, walk: { length: 600, events: [[300, "step"]] }, jump: { length: 400, play: "once" } },
  layers: {
    base: {
      states: { idle: {}, walk: {}, jump: {} },
      forced: [{ on: "stop", to: "idle" }],
      transitions: [
        { from: "idle", to: "walk", when: "speed > 0" },
        { from: "walk", to: "idle", when: "speed == 0" },
        { from: ["idle", "walk"], to: "jump", when: "jump && grounded", priority: 50 },
        { from: "jump", to: "idle", at: "end" },
      ],
    },
  },
});

export const knight = () => ({
  bones: {
    body: {},
    arm: { parent: "body", pos: [0, -20] },
    hand: { parent: "arm", pos: [10, 0], tip: [10, 0] },
    tail: { parent: "body", tip: [0, 20] },
    target: { pos: [20, -20] },
  },
  parts: { body: { sprite: "body" }, cape: { bone: "body", sprite: "cape" }, glow: { bone: "hand", sprite: "glow", blend: "additive", opacity: 0.5 } },
  sprites: {
    body: { image: "art/knight.png", region: [0, 0, 16, 32], pivot: [8, 32] },
    cape: { mesh: { vertices: [[0, 0], [10, 0], [0, 10]], uvs: [[0, 0], [1, 0], [0, 1]], triangles: [[0, 1, 2]] } },
  },
  skins: { gold: { body: "gold-body" } },
  ik: { reach: { bones: ["arm", "hand"], target: "target" } },
  springs: { tail: { bones: ["tail"] } },
  boxes: { hurt: { bone: "body", shape: { rect: [-8, -32, 16, 32] } } },
  points: { muzzle: { bone: "hand", pos: [10, 0] }, pocket: { bone: "body", on: false } },
  clips: {
    march: { length: 1000, play: "once", rootMotion: "body", bones: { body: { x: [[0, 0], [1000, 100]] } }, valueEvents: [[500, "hit", 12, "heavy"]] },
  },
  layers: { base: { states: { march: {} } } },
});
