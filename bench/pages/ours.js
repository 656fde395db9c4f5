// Loads `crates/bench-wasm`, which `cargo xtask bench` builds.

/**
 * @typedef {object} Crowd
 * @property {(seconds: number) => void} update
 * @property {(index: number, seconds: number) => void} update_one
 * @property {(index: number) => Float32Array} transforms
 *
 * @typedef {object} Module
 * @property {() => Promise<unknown>} default
 * @property {new (rig: string, count: number) => Crowd} Crowd
 * @property {new (canvas: HTMLCanvasElement, image: string, side: number, motes: Float32Array) => { frame(): boolean }} Swarm
 * @property {new (count: number) => { frame(): number }} ClassicScene
 */

/** @type {Module} */
const built = await import(new URL("bench_wasm.js", location.href).href);
await built.default();

export const { Crowd, Swarm, ClassicScene } = built;
