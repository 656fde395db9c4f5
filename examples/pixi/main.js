// A skeleton that aims at the pointer. The game moves one bone, and `public/aim.ron` does the rest.

import { Application, Assets } from "pixi.js";
import { Character } from "wingbeat/pixi";

async function start() {
  const app = new Application();
  await app.init({ resizeTo: window, background: "#171a3a", resolution: devicePixelRatio, autoDensity: true });
  document.body.append(app.canvas);

  const fox = app.stage.addChild(new Character(await Assets.load("aim.ron"), { ticker: app.ticker }));
  const pointer = { x: app.screen.width, y: 0 };
  addEventListener("pointermove", (event) => Object.assign(pointer, { x: event.clientX, y: event.clientY }));
  addEventListener("pointerdown", () => fox.animator.fire("inputThrow"));

  app.ticker.add(() => {
    const size = Math.min(app.screen.width, app.screen.height) / 150;
    fox.position.set(app.screen.width / 2, app.screen.height / 2 + 30 * size);
    fox.scale.set(pointer.x < fox.x ? -size : size, size);
    const { x, y } = fox.toLocal(pointer);
    fox.animator.moveBone("pointer", x, y);
  });
  return fox;
}

export const started = start();
