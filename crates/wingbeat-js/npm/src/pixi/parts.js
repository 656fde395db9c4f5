import { Container, Mesh, MeshGeometry, Sprite } from "pixi.js";
import { DrawList } from "../draw-list.js";
import { tintOf } from "../shapes.js";

/** A character's draws, as PixiJS's own sprites and meshes, which it keeps from frame to frame. */
export class Parts extends Container {
  /** @type {Sprite[]} */
  #sprites = [];
  /** @type {Map<number, Mesh<MeshGeometry>>} By part and sprite. */
  #meshes = new Map();

  /**
   * @param {DrawList} list
   * @param {readonly import("../edition.js").Sprite[]} sprites
   * @param {readonly import("./textures.js").Picture[]} pictures
   */
  show({ count, data, vertices }, sprites, pictures) {
    let spritesUsed = 0;
    for (let index = 0; index < count; index++) {
      const at = index * DrawList.STRIDE;
      const which = data[at + DrawList.SPRITE] | 0;
      const { mesh } = sprites[which];
      let child;
      if (mesh) {
        child = this.#mesh((data[at + DrawList.PART] | 0) * sprites.length + which, mesh, pictures[which]);
        poseMesh(child.geometry, vertices, 2 * data[at + DrawList.FIRST_VERTEX]);
      } else {
        child = this.#sprites[spritesUsed++] ??= new Sprite();
        poseSprite(child, pictures[which], data, at + DrawList.MATRIX);
      }
      const tint = tintOf(data, at, 0xffffff);
      if (child.tint !== tint) child.tint = tint;
      child.alpha = data[at + DrawList.OPACITY];
      child.blendMode = data[at + DrawList.ADDITIVE] ? "add" : "inherit";
      if (this.children[index] !== child) this.addChildAt(child, index);
    }
    if (this.children.length > count) this.removeChildren(count);
  }

  /**
   * @param {number} key
   * @param {{ uvs: Float32Array, triangles: Uint16Array }} source
   * @param {import("./textures.js").Picture} picture
   */
  #mesh(key, source, picture) {
    let mesh = this.#meshes.get(key);
    if (!mesh) {
      const { uvs, triangles } = source;
      const geometry = new MeshGeometry({ positions: new Float32Array(uvs.length), uvs, indices: Uint32Array.from(triangles) });
      this.#meshes.set(key, (mesh = new Mesh({ geometry, texture: picture.texture })));
    }
    return mesh;
  }

  /** Destroys what it has made. The textures are shared, and stay. */
  clear() {
    for (const mesh of this.#meshes.values()) {
      const { geometry } = mesh;
      mesh.destroy();
      geometry?.destroy(true);
    }
    for (const sprite of this.#sprites.splice(0)) sprite.destroy();
    this.#meshes.clear();
  }
}

/** @type {(geometry: MeshGeometry, vertices: Float32Array, start: number) => void} */
function poseMesh(geometry, vertices, start) {
  const { positions } = geometry;
  for (let index = 0; index < positions.length; index++) positions[index] = vertices[start + index];
  geometry.getBuffer("aPosition").update();
}

/** @type {(sprite: Sprite, picture: import("./textures.js").Picture, data: Float32Array, at: number) => void} */
function poseSprite(sprite, { texture, anchor }, data, at) {
  const a = data[at];
  const b = data[at + 1];
  const c = data[at + 2];
  const d = data[at + 3];
  sprite.texture = texture;
  sprite.anchor.copyFrom(anchor);
  // With no rotation, each axis has a skew and a scale of its own, so shear and mirroring are kept.
  point.x = data[at + 4];
  point.y = data[at + 5];
  sprite.position.copyFrom(point);
  point.x = Math.atan2(c, d);
  point.y = Math.atan2(b, a);
  sprite.skew.copyFrom(point);
  point.x = Math.sqrt(a * a + b * b);
  point.y = Math.sqrt(c * c + d * d);
  sprite.scale.copyFrom(point);
}

/** Fractions that are passed as arguments become garbage, and those in an object do not. */
const point = { x: 0.5, y: 0.5 };
