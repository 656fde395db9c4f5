// Rigs in Phaser's loader and cache.

import { Loader } from "phaser";
import { unknownName } from "../errors.js";
import { loadRig } from "../rig.js";
import { imagesOf } from "../shapes.js";

/** @typedef {import("../rig.js").Rig} Rig */

/** @type {(game: Phaser.Game) => Phaser.Cache.BaseCache} */
const cacheOf = (game) => game.cache.addCustom("wingbeat");

/** @type {(scene: Phaser.Scene, rig: Rig | string) => Rig} A rig, or the one that was loaded with a key. */
export function findRig(scene, rig) {
  if (typeof rig !== "string") {
    if (typeof rig?.animator !== "function") throw new TypeError("expected a rig from `loadRig`, or the key of one that the scene has loaded");
    return rig;
  }
  const cache = cacheOf(scene.sys.game);
  if (!cache.exists(rig)) throw unknownName("loaded rig", rig, cache.getKeys());
  return cache.get(rig);
}

export class RigFile extends Loader.File {
  #source;
  #options;

  /**
   * @param {Phaser.Loader.LoaderPlugin} loader
   * @param {string} key
   * @param {import("../read.js").Source} source
   * @param {import("../read.js").LoadOptions} [options]
   */
  constructor(loader, key, source, options) {
    const isPath = typeof source === "string" && !/^\s*[({]|\n/.test(source);
    super(loader, /** @type {any} */ ({ type: "wingbeat", cache: cacheOf(loader.systems.game), key, url: isPath ? source : "./" }));
    this.#source = isPath ? undefined : source;
    this.#options = options;
  }

  load() {
    const { loader } = this;
    this.state = Loader.FILE_LOADING;
    // For an object or text, this is the loader's folder, where its images are looked for.
    this.src = Loader.GetURL(this, loader.baseURL);
    const options = { url: this.src, ...this.#options };
    /** @type {(rig?: Rig) => void} */
    const finish = (rig) => {
      // The scene may have stopped meanwhile.
      if (!isAwaited(loader, this)) return rig?.destroy();
      this.data = rig;
      for (const url of rig ? imagesOf(rig.edition) : []) {
        const image = new Loader.FileTypes.ImageFile(loader, url, url);
        loader.addFile(Object.assign(image, { key: url, url }));
      }
      loader.nextFile(this, rig !== undefined);
    };
    loadRig(this.#source ?? this.src, options).then(finish, (error) => {
      console.error(error);
      finish();
    });
  }
}

/** @type {(loader: Phaser.Loader.LoaderPlugin, file: Phaser.Loader.File) => boolean} */
function isAwaited({ inflight }, file) {
  // Phaser 3 has a set of its own.
  return /** @type {any} */ (inflight)?.contains?.(file) ?? inflight?.has(file);
}
