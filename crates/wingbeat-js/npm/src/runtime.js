import * as player from "./wasm/player.js";

/** The one instance of the player, which every rig shares. */
export const runtime = {
  /** @type {WebAssembly.Memory | undefined} */
  memory: undefined,
  async start() {
    runtime.memory = (await player.start()).memory;
  },
};
