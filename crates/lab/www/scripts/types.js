// The shapes of what the wasm module gives and takes. Its side is `src/web.rs`, `src/outline.rs`
// and `src/report.rs`.

/**
 * Those that can fail throw a message.
 * @typedef {object} Bench
 * @property {() => string} examples
 * @property {(files: Files) => string} welcome
 * @property {(bytes: Bytes) => Files} unzip
 * @property {(files: Files) => Bytes} zip
 * @property {(path: string, bytes: Bytes | undefined) => void} put
 * @property {(path: string, url: string, width: number, height: number) => void} addPicture
 * @property {(path: string, good: Bytes | undefined) => void} open
 * @property {() => void} reload
 * @property {(path: string) => string | undefined} text
 * @property {() => string} importedText
 * @property {(text: string, path: string[]) => number | undefined} lineOf
 * @property {(path: string, text: string) => Bytes} encode
 * @property {(changes: string) => string} change
 * @property {() => string} rigOnOpenFile
 * @property {(name: string) => [Files, string]} gather
 * @property {() => string} outline
 * @property {(layer: number, folded: string[]) => string} graph
 * @property {() => void} tidy
 * @property {(clip: string) => string} timeline
 * @property {(action: string) => void} act
 * @property {(seconds: number, width: number, height: number, pointerX?: number, pointerY?: number) => boolean} frame
 * @property {(layer: number, edge: number | undefined, knownLine: number) => string} report
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {[path: string, bytes: Bytes][]} Files */
/** @typedef {(action: {do: string, [field: string]: unknown}) => void} Act */
/** @typedef {{do: string, [field: string]: unknown}} Change One of `crates/rig-edit/src/change.rs`. */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{message: string, line?: number, column?: number}} Problem */
/** @typedef {Problem & {kind: string, layer: string, states: string[], transitions: number[]}} Finding */

// Pieces of a rig's object form, which leaves out what is at its default.
/** @typedef {string | string[]} Names */
/** @typedef {number | string | [string, number]} Amount */
/** @typedef {{clip?: string, blend1d?: [string, [number, string][]], blend2d?: [string, string, [number, number, string][]], directions?: [string, string, string[]]}} Motion */
/** @typedef {{motion?: "nothing" | Motion, speed?: Amount, progress?: Amount, reversible?: boolean, final?: boolean}} StateFields */
/** @typedef {{states: Names, enter?: {to: string, when?: string}[]}} GroupFields */
/** @typedef {{mode?: string, weight?: Amount, mask?: Names, blend?: number, start?: string}} LayerFields */
/** @typedef {{on: string, to: string, blend?: number, kind?: string}} Forced */
/**
 * @typedef {object} Transition
 * @property {Names} [from]
 * @property {Names} [except]
 * @property {string} to
 * @property {string} [when]
 * @property {"end" | {phase?: number, ms?: number}} [at]
 * @property {number} [priority]
 * @property {number} [blend]
 * @property {string} [kind]
 * @property {boolean} [sync]
 * @property {boolean} [restart]
 */

/** @typedef {{name: string, kind: "bool" | "number" | "trigger", fields: number | boolean | "trigger" | {buffered: number}, range: [number, number], whole: boolean}} Param */
/** @typedef {{name: string, axes: number[], clips: [string, Point][], fields: StateFields}} State */
/** @typedef {{name: string, members: number[], fields: GroupFields}} Group */
/** @typedef {{origin: string, to: string, label: string, priority: number | null}} Edge */

/**
 * @typedef {object} Layer
 * @property {string} name
 * @property {boolean} isOwn Whether it is written in the open file, and not in a base.
 * @property {LayerFields} fields
 * @property {boolean} additive
 * @property {boolean[]} mask
 * @property {State[]} states
 * @property {Group[]} groups
 * @property {Transition[]} transitions
 * @property {Forced[]} forced
 * @property {Edge[]} edges The graph's rows: transitions, then forced ones, then groups' branches.
 */

/**
 * @typedef {object} Outline
 * @property {string} path
 * @property {Problem | null} error
 * @property {boolean} isStale Whether an older text is playing in its place.
 * @property {boolean} isImport Whether the file is an artist's, and not a rig.
 * @property {string | null} base Its path.
 * @property {boolean} hasImportedMachine
 * @property {Finding[]} findings
 * @property {string[]} notes
 * @property {string[]} pictureNotes
 * @property {string[]} wants Why some sprites have no picture.
 * @property {boolean} blank Whether none has.
 * @property {boolean} fitsLevel
 * @property {string} view
 * @property {{codes: string[], cap: string, label: string}[]} keys
 * @property {Param[]} params
 * @property {string[]} forced
 * @property {number} main The layer that best stands for the character.
 * @property {{name: string, parent: number | null}[]} bones
 * @property {number[]} targets The bones that IK reaches for.
 * @property {boolean} hasMarkers
 * @property {string[]} skins
 * @property {string[]} clips
 * @property {Layer[]} layers
 */

/**
 * Times are in milliseconds.
 * @typedef {object} Timeline
 * @property {string} name
 * @property {number} length Of one pass.
 * @property {number} passes In a cycle.
 * @property {number} tick
 * @property {{name: string, ms: number, index: number | null}[]} events One from a base has no index.
 * @property {{owner: string, track: string, keys: number[]}[]} tracks
 */

/**
 * @typedef {object} LayerReport
 * @property {number} state
 * @property {number} weight
 * @property {number} seconds Since the state was entered.
 * @property {number | null} enteredBy
 * @property {[kind: string, progress: number] | null} blend
 * @property {{state: number, weight: number, phase: number, clips: number[]}[]} playing Newest first.
 * @property {number[]} waysOut In the order they are tried.
 * @property {string[]} reasons For the first of them.
 * @property {string | null} why For the selected edge.
 */

/**
 * @typedef {object} Report
 * @property {number} step
 * @property {boolean} paused
 * @property {number} back
 * @property {number} oldest
 * @property {number} secondsBack
 * @property {string[]} states
 * @property {number[]} values
 * @property {string[]} held
 * @property {{number: number, step: number, seconds: number, layer: string, text: string}[]} lines New ones.
 * @property {number[]} logged The numbers of all the lines that still stand.
 * @property {{label: Point, speech: [string, Point] | null, bones: Point[], boxes: [name: string, corners: Point[], isHit: boolean][], points: [string, Point][]}} overlay
 * @property {number[]} skins Those that are worn.
 * @property {[clip: string, ms: number] | null} preview
 * @property {LayerReport | null} layer
 */

export {};
