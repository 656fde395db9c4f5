// What `src/ron.rs` exports.

export function start(): Promise<unknown>;
export function readRon(text: string, files: { read(path: string): Uint8Array }): unknown;
