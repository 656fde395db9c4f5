// `wingbeat/phaser`: importing it gives every scene `load.wingbeat`, `load.wingbeatMachine` and `add.wingbeat`.

import { GameObjects, Loader } from "phaser";
import { Character } from "./phaser/character.js";
import { RigFile } from "./phaser/loader.js";

export { animate } from "./phaser/animate.js";
export { Character };

/** @typedef {(this: Phaser.Loader.LoaderPlugin, key: string, source?: import("./read.js").Source, options?: import("./read.js").LoadOptions) => unknown} Load */

/** @type {(hostClips: boolean) => Load} */
const loading = (hostClips) =>
  function (key, source = `${key}.json`, options) {
    this.addFile(new RigFile(this, key, source, { hostClips, ...options }));
    return this;
  };

Loader.FileTypesManager.register("wingbeat", loading(false));
Loader.FileTypesManager.register("wingbeatMachine", loading(true));

/** @type {(this: Phaser.GameObjects.GameObjectFactory, ...rest: Parameters<Phaser.GameObjects.GameObjectFactory["wingbeat"]>) => Character} */
const add = function (x, y, rig, options) {
  return this.existing(new Character(this.scene, x, y, rig, options));
};
GameObjects.GameObjectFactory.register("wingbeat", add);
