import { suggestion } from "./wasm/player.js";

/** A rig that could not be read or compiled. */
export class RigError extends Error {
  name = "RigError";

  /**
   * @param {string} message
   * @param {string} [file]
   */
  constructor(message, file) {
    super(file ? `${file}: ${message}` : message);
    const place = /^line (\d+), column (\d+): /.exec(message);
    /** From 1, if the rig was read from text. */
    this.line = place ? Number(place[1]) : undefined;
    /** From 1, if the rig was read from text. */
    this.column = place ? Number(place[2]) : undefined;
  }
}

/**
 * @param {string} kind Such as "bone".
 * @param {unknown} name
 * @param {string[]} known
 */
export function unknownName(kind, name, known) {
  const SHOWN = 12;
  const some = known.slice(0, SHOWN).map((each) => `\`${each}\``).join(", ") + (known.length > SHOWN ? ", …" : "");
  const hint = suggestion(String(name), known.join("\0")) || `; there ${some ? `are: ${some}` : "are none"}`;
  return new Error(`there is no ${kind} \`${String(name)}\`${hint}`);
}

/** @type {(value: unknown, what: string) => number} */
export function number(value, what) {
  if (typeof value !== "number") throw new TypeError(`${what} must be a number, not ${value === null ? null : typeof value}`);
  return value;
}

/**
 * Shows an error as uncaught without throwing it, which would stop an engine's loop for everyone.
 * @param {unknown} error
 */
export function report(error) {
  (globalThis.reportError ?? console.error)(error);
}
