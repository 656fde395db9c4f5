// What `src/check.rs` exports.

import { Tree } from "./player.js";

export { Tree };
export function start(): Promise<unknown>;
export function check(tree: Tree): [string, string, string, string[], number[]][];
export function locate(tree: Tree, text: string): string | undefined;
