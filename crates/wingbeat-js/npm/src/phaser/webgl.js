// Hands a character's triangles to the batches of Phaser 3 and of Phaser 4, whose insides have no types.

import { BlendModes } from "phaser";
import { DrawList } from "../draw-list.js";
import { tintOf } from "../shapes.js";

/**
 * @typedef {import("./pictures.js").Picture} Picture
 * @typedef {{ alpha: number, tint: number, blendMode: number | string }} Look
 */

/** One draw's vertices on the screen: x, y, u and v. */
let placed = new Float32Array(16);

/**
 * @param {DrawList} list
 * @param {number} at Where the draw starts.
 * @param {Picture} picture
 * @param {Float32Array} view From the character's space to the screen.
 */
function place({ data, vertices }, at, { corners, uvs }, view) {
  if (placed.length < 2 * uvs.length) placed = new Float32Array(4 * uvs.length);
  const isMesh = data[at + DrawList.VERTEX_COUNT] > 0;
  const first = 2 * data[at + DrawList.FIRST_VERTEX];
  const m = at + DrawList.MATRIX;
  for (let n = 0; n < uvs.length; n += 2) {
    const x = isMesh ? vertices[first + n] : data[m] * corners[n] + data[m + 2] * corners[n + 1] + data[m + 4];
    const y = isMesh ? vertices[first + n + 1] : data[m + 1] * corners[n] + data[m + 3] * corners[n + 1] + data[m + 5];
    placed[2 * n] = view[0] * x + view[2] * y + view[4];
    placed[2 * n + 1] = view[1] * x + view[3] * y + view[5];
    placed[2 * n + 2] = uvs[n];
    placed[2 * n + 3] = uvs[n + 1];
  }
}

/**
 * @param {any} renderer
 * @param {Look & { pipeline?: unknown }} character
 * @param {{ alpha: number }} camera
 * @param {DrawList} list
 * @param {readonly Picture[]} pictures
 * @param {Float32Array} view
 */
export function batchForPhaser3(renderer, character, camera, list, pictures, view) {
  const { count, data } = list;
  const pipeline = renderer.pipelines.set(character.pipeline, character);
  const usualBlend = renderer.currentBlendMode;
  renderer.pipelines.preBatch(character);
  for (let at = 0; at < count * DrawList.STRIDE; at += DrawList.STRIDE) {
    const picture = pictures[data[at + DrawList.SPRITE]];
    const { triangles, source } = picture;
    place(list, at, picture, view);
    renderer.setBlendMode(data[at + DrawList.ADDITIVE] ? BlendModes.ADD : usualBlend);
    const alpha = data[at + DrawList.OPACITY] * character.alpha * camera.alpha;
    const colour = ((alpha * 255 + 0.5) << 24) | tintOf(data, at, character.tint);
    for (let corner = 0; corner < triangles.length; corner += 3) {
      if (pipeline.shouldFlush(3)) pipeline.flush();
      const unit = pipeline.setTexture2D(source.glTexture);
      const { vertexViewF32: floats, vertexViewU32: words } = pipeline;
      for (let n = 0; n < 3; n++) {
        const to = pipeline.vertexCount++ * pipeline.currentShader.vertexComponentCount;
        for (let field = 0; field < 4; field++) floats[to + field] = placed[4 * triangles[corner + n] + field];
        floats[to + 4] = unit;
        floats[to + 5] = 0;
        words[to + 6] = colour;
      }
      pipeline.currentBatch.count = pipeline.vertexCount - pipeline.currentBatch.start;
    }
  }
  renderer.setBlendMode(usualBlend);
  renderer.pipelines.postBatch(character);
}

/** Stands for one of Phaser's meshes, whose vertices are on the screen already. */
const mesh = { flipV: true, tintMode: 0, tint: 0, tint2: 0, alpha: 0.5, texture: { source: [{}] } };
const untransformed = { setupMatrix() {}, transformVertex() {} };
const renderOptions = { multiTexturing: true, lighting: null, smoothPixelArt: false };

/**
 * @param {any} renderer
 * @param {Look} character
 * @param {any} usualContext
 * @param {DrawList} list
 * @param {readonly Picture[]} pictures
 * @param {Float32Array} view
 */
export function batchForPhaser4(renderer, character, usualContext, list, pictures, view) {
  const { count, data } = list;
  const batch = renderer.renderNodes.getNode("BatchHandlerTri");
  let context = usualContext;
  for (let at = 0; at < count * DrawList.STRIDE; at += DrawList.STRIDE) {
    const picture = pictures[data[at + DrawList.SPRITE]];
    place(list, at, picture, view);
    if (!data[at + DrawList.ADDITIVE] && context !== usualContext) {
      context.release();
      context = usualContext;
    } else if (data[at + DrawList.ADDITIVE] && context.blendMode !== BlendModes.ADD) {
      context = usualContext.getClone();
      context.setBlendMode(BlendModes.ADD);
      context.use();
    }
    mesh.tint = tintOf(data, at, character.tint);
    mesh.alpha = data[at + DrawList.OPACITY] * character.alpha;
    mesh.texture.source[0] = picture.source;
    renderOptions.smoothPixelArt = /** @type {any} */ (picture.source.texture).smoothPixelArt ?? renderer.game.config.smoothPixelArt;
    batch.batchTriangles(context, mesh, null, untransformed, placed, (picture.indices ??= withPages(picture.triangles)), renderOptions);
  }
  if (context !== usualContext) context.release();
  // So that it does not keep a destroyed game's texture.
  mesh.texture.source[0] = untransformed;
}

/** @type {(triangles: Uint16Array) => Uint16Array} Phaser 4 follows each triangle with its texture's page, which is 0. */
function withPages(triangles) {
  const indices = new Uint16Array((triangles.length / 3) * 4);
  triangles.forEach((vertex, corner) => (indices[corner + Math.floor(corner / 3)] = vertex));
  return indices;
}
