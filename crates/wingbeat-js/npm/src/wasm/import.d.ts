// What `src/import.rs` exports.

import { Tree } from "./player.js";

type Files = { read(path: string): Uint8Array };

export { Tree };
export function start(): Promise<unknown>;
export function open(name: string, bytes: Uint8Array, armature: string | undefined, files: Files): [unknown, string[], [string, Uint8Array][]];
export function toJson(tree: Tree): string;
export function checkFiles(paths: string[], json: boolean, files: Files): [string, string, number];
