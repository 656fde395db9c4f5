// A bare Canvas 2D page of 300 turning sprites: what this browser can do with no game in the way.

const SPRITES = 300;
const SIDE = 48;

const image = Object.assign(new Image(), { src: "mote.svg" });
await image.decode();
const sprite = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
sprite.getContext("2d")?.drawImage(image, 0, 0, SIDE, SIDE);
const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight }));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @param {number} now */
function frame(now) {
  context.resetTransform();
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (let index = 0; index < SPRITES; index++) {
    const [cos, sin] = [Math.cos(index + now / 500), Math.sin(index + now / 500)];
    context.setTransform(cos, sin, -sin, cos, (index * 211) % canvas.width, (index * 97 + now / 8) % canvas.height);
    context.drawImage(sprite, -SIDE / 2, -SIDE / 2);
  }
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
performance.mark("ready");

export {};
