// What `wingbeat/phaser` adds to every scene.

import "phaser";
import type { LoadOptions, Source } from "../read.js";
import type { Rig } from "../rig.js";
import type { Character, CharacterOptions } from "./character.js";

declare global {
  namespace Phaser.Loader {
    interface LoaderPlugin {
      /** Loads a rig and its images, from an address or an object. By default the address is the key with `.json`. */
      wingbeat(key: string, source?: Source, options?: LoadOptions): this;
      /** Loads a rig for `animate`. It needs no `clips`, because its states name Phaser's animations. */
      wingbeatMachine(key: string, source?: Source, options?: LoadOptions): this;
    }
  }
  namespace Phaser.GameObjects {
    interface GameObjectFactory {
      /** Adds a game object that draws a rig, or the one that was loaded with a key. */
      wingbeat(x: number, y: number, rig: Rig | string, options?: CharacterOptions): Character;
    }
  }
}
