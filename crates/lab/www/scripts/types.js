// The shapes of what the wasm module gives and takes. Its side is `src/web.rs`, `src/outline.rs`
// and `src/report.rs`.

/**
 * @typedef {object} Bench
 * @property {() => string} outline
 * @property {(layer: number) => string} graph
 * @property {() => [text: string, good: string, original: string]} texts
 * @property {(id: string) => void} select
 * @property {(text: string) => void} edit
 * @property {(id: string, text: string, good: string) => void} restore
 * @property {() => void} remove
 * @property {(name: string, url: string, width: number, height: number, svg: string) => void} addPicture
 * @property {(names: string[], contents: Uint8Array[], loneImage?: string) => string} addRigs
 * @property {(action: string) => void} act
 * @property {(seconds: number, width: number, height: number) => boolean} frame
 * @property {(layer: number, edge: number | undefined, knownLine: number) => string} report
 */

/** @typedef {(action: {do: string, [field: string]: unknown}) => void} Act */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{message: string, line?: number, column?: number}} Problem */
/** @typedef {{id: string | null, text: string, pictures: [string, number[]][], messages: string[]}} Arrival */
/** @typedef {{name: string, kind: "bool" | "number" | "trigger", range: [number, number], whole: boolean}} Param */
/** @typedef {{name: string, axes: number[], clips: [string, Point][]}} State */
/** @typedef {{origin: string, to: string, label: string, priority: number | null, blend: string}} Edge */
/** @typedef {{name: string, additive: boolean, mask: boolean[], states: State[], edges: Edge[]}} Layer */

/**
 * @typedef {object} Outline
 * @property {{id: string, edited: boolean}[]} documents
 * @property {string} id
 * @property {boolean} edited
 * @property {Problem | null} error
 * @property {(Problem & {kind: string, layer: string, states: string[]})[]} findings
 * @property {string[]} wants Why some sprites have no picture.
 * @property {boolean} blank Whether none has.
 * @property {boolean} fitsLevel
 * @property {string} view
 * @property {{codes: string[], cap: string, label: string}[]} keys
 * @property {Param[]} params
 * @property {string[]} forced
 * @property {number} main The layer that best stands for the character.
 * @property {{name: string, parent: number | null}[]} bones
 * @property {Layer[]} layers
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
 * @property {{label: Point, speech: [string, Point] | null, bones: Point[]}} overlay
 * @property {LayerReport | null} layer
 */

export {};
