// The benchmark `sprites_vs_pixi_particles`: sprites that drift and spin, through our draw list and
// WebGL2 painter, and through PixiJS's ParticleContainer.

import { Particle, ParticleContainer, Texture, WebGLRenderer } from "pixi.js";
import { MathUtils } from "three";
import { Swarm } from "./ours.js";

const [WIDTH, HEIGHT] = [1280, 720];
const IMAGE = "mote.svg";
const SIDE = 16;
/** Of the pixels. A sprite that is a frame late, or turns the wrong way, fails this many times over. */
const MOST_DIFFERENT = 0.002;

/** With no GPU, drawing would take all the time, so both sides draw only for the check. */
let drawing = false;
for (const name of /** @type {const} */ (["drawArraysInstanced", "drawElements"])) {
  const draw = WebGL2RenderingContext.prototype[name];
  /** @type {(this: WebGL2RenderingContext, a: number, b: number, c: number, d: number) => void} */
  const stub = function (a, b, c, d) {
    if (drawing) draw.call(this, a, b, c, d);
  };
  WebGL2RenderingContext.prototype[name] = stub;
}

/**
 * Each number is a multiple of a power of two, so that 32-bit and 64-bit sums of them agree.
 * @param {number} count
 * @returns {number[][]} For each sprite its place, its velocity, its turns and its spin.
 */
function scatter(count) {
  /** @type {(most: number, step: number) => number} */
  const upTo = (most, step) => step * Math.ceil((most * MathUtils.seededRandom()) / step);
  MathUtils.seededRandom(1);
  return Array.from({ length: count }, () => [
    ...[WIDTH, HEIGHT, 3, 3].map((most) => upTo(most, 1 / 64)),
    ...[1, 0.02].map((most) => upTo(most, 1 / 4096)),
  ]);
}

/** A holder for a canvas, which our painter replaces with one of its own. */
function newHolder() {
  const holder = document.createElement("div");
  const canvas = holder.appendChild(Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT }));
  return { holder, canvas };
}

/** @param {number} count */
async function makeSwarm(count) {
  const { holder, canvas } = newHolder();
  const swarm = new Swarm(canvas, IMAGE, SIDE, Float32Array.from(scatter(count).flat()));
  let frames = 1;
  for (; !swarm.frame(); frames++) await new Promise(requestAnimationFrame);
  return { holder, frames, frame: () => void swarm.frame() };
}

/** @param {number} count */
async function makeParticles(count) {
  const { holder, canvas } = newHolder();
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, width: WIDTH, height: HEIGHT, clearBeforeRender: false });
  const image = Object.assign(new Image(), { src: IMAGE });
  await image.decode();
  const texture = Texture.from(await createImageBitmap(image));
  const container = new ParticleContainer({ dynamicProperties: { position: true, rotation: true } });
  const motes = scatter(count).map(([x, y, across, down, turns, spin]) => {
    const particle = new Particle({ texture, x, y, rotation: turns * 2 * Math.PI, anchorX: 0.5, anchorY: 0.5 });
    container.addParticle(particle);
    return { particle, across, down, spin: spin * 2 * Math.PI };
  });
  const frame = () => {
    for (const { particle, across, down, spin } of motes) {
      particle.x += across;
      particle.y += down;
      if (particle.x > WIDTH) particle.x -= WIDTH;
      if (particle.y > HEIGHT) particle.y -= HEIGHT;
      particle.rotation += spin;
    }
    renderer.render(container);
  };
  return { holder, frame };
}

/** @param {{ holder: HTMLElement, frame(): void }} side */
function nextPicture({ holder, frame }) {
  const canvas = /** @type {HTMLCanvasElement} */ (holder.firstChild);
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  const pixels = new Uint8Array(4 * WIDTH * HEIGHT);
  gl.clearColor(0, 0, 0, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  drawing = true;
  frame();
  drawing = false;
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** @type {(one: Uint8Array, other: Uint8Array) => number} The share of pixels whose red plainly differs. */
const difference = (one, other) => one.filter((red, at) => at % 4 === 0 && Math.abs(red - other[at]) > 48).length / (WIDTH * HEIGHT);

/** @type {(count: number) => Promise<() => void>} */
export const alone = async (count) => (await makeSwarm(count)).frame;

/** @type {(count: number) => Promise<import("./duel.js").Duel>} */
export async function besidePixi(count) {
  const [ours, peer] = [await makeSwarm(count), await makeParticles(count)];
  for (let frame = 0; frame < ours.frames; frame++) peer.frame();
  return {
    ours: ours.frame,
    peer: peer.frame,
    check() {
      const picture = nextPicture(ours);
      const apart = difference(picture, nextPicture(peer));
      if (apart > MOST_DIFFERENT) throw new Error(`${100 * apart}% of the pixels differ from PixiJS's`);
      peer.frame();
      if (difference(picture, nextPicture(ours)) < 10 * MOST_DIFFERENT) throw new Error("the sprites do not move");
    },
  };
}
