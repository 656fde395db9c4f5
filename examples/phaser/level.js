// One screen of rectangles, each as left, top, width and height.

import Phaser from "phaser";

export const [WIDTH, HEIGHT] = [560, 315];
export const POND = new Phaser.Geom.Rectangle(330, 256, 100, 59);
export const LADDER = new Phaser.Geom.Rectangle(464, 128, 20, 122);
export const THORNS = new Phaser.Geom.Rectangle(268, 241, 24, 9);
export const SIGN = new Phaser.Geom.Rectangle(44, 216, 30, 34);
export const ROOF = new Phaser.Geom.Rectangle(150, 200, 70, 16);
const SOLIDS = [[0, 250, 330, 65], [330, 309, 100, 6], [430, 250, 130, 65], [0, 0, 16, 250], [544, 0, 16, 250], [490, 130, 54, 12], [150, 200, 70, 16]];
const KEYS = "Arrows move, Shift walks, Space jumps, X attacks, C dashes, V throws. Hold T at the sign to talk.";

/**
 * Draws the level, and gives what is solid in it.
 * @param {Phaser.Scene} scene
 */
export function buildLevel(scene) {
  const pen = scene.add.graphics();
  pen.fillGradientStyle(0x171a3a, 0x171a3a, 0x5b3f7c, 0x5b3f7c).fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle(0xfff1d0).fillCircle(96, 76, 20);
  for (let star = 0; star < 40; star++) pen.fillCircle((star * 137) % WIDTH, 34 + ((star * star * 31) % 140), 0.6);
  pen.fillStyle(0x342c63).fillEllipse(120, 262, 340, 150).fillEllipse(410, 262, 380, 110);
  pen.fillStyle(0xb9824f).fillRect(SIGN.centerX - 2, SIGN.y, 4, SIGN.height).fillRoundedRect(SIGN.x, SIGN.y, SIGN.width, 16, 3);
  pen.fillRect(LADDER.left, LADDER.y, 2, LADDER.height).fillRect(LADDER.right - 2, LADDER.y, 2, LADDER.height);
  for (let y = LADDER.top + 4; y < LADDER.bottom; y += 10) pen.fillRect(LADDER.left, y, LADDER.width, 2);
  pen.fillStyle(0xf884a0);
  for (let x = THORNS.left; x < THORNS.right; x += 6) pen.fillTriangle(x, THORNS.bottom, x + 3, THORNS.top, x + 6, THORNS.bottom);
  scene.add.rectangle(POND.x, POND.y, POND.width, POND.height, 0x3888d8, 0.55).setOrigin(0).setDepth(1);
  scene.add.text(WIDTH / 2, 12, KEYS, { fontFamily: "sans-serif", fontSize: 9, color: "#fff1d0", resolution: 3 }).setOrigin(0.5, 0);

  const solids = scene.physics.add.staticGroup();
  for (const [x, y, width, height] of SOLIDS) {
    solids.add(scene.add.rectangle(x, y, width, height, 0x201c45).setOrigin(0));
    scene.add.rectangle(x, y, width, 2, 0x62b98b).setOrigin(0);
  }
  return solids;
}
