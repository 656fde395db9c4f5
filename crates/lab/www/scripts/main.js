// Joins the panels to the wasm module, and runs the frame loop.

import { createControls } from "./controls.js";
import { find, notify, tabs } from "./dom.js";
import { createEditor } from "./editor.js";
import { createFiles } from "./files.js";
import { createGraph } from "./graph.js";
import { createKeys } from "./keys.js";
import { createLog } from "./log.js";
import { createPad } from "./pad.js";
import { createStage } from "./stage.js";
import { createTransport } from "./transport.js";
import { createWhy } from "./why.js";

/** @import { Act, Bench, Outline, Report } from "./types.js" */

const TOOLS = ["controls", "text", "checks"];

/**
 * @param {new (canvas: HTMLCanvasElement, urlOf: (svg: string) => string) => Bench} Bench
 * @param {(error: unknown) => void} onCrash
 */
export async function run(Bench, onCrash) {
  const urlOf = (/** @type {string} */ text) => URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  const bench = new Bench(find("canvas", HTMLCanvasElement), urlOf);
  /** @type {Act} */
  const act = (action) => bench.act(JSON.stringify(action));
  /** @type {Outline} */
  let outline;

  const chooseTool = tabs(find("tool-tabs"), (chosen) => {
    TOOLS.forEach((id, index) => (find(id).hidden = index !== chosen));
  });
  const files = createFiles(bench, refresh);
  const editor = createEditor(bench, files.edited, () => chooseTool(TOOLS.indexOf("text")));
  const graph = createGraph(bench);
  const stage = createStage(act, refresh);
  const [keys, controls, pad] = [createKeys(act), createControls(act), createPad(act)];
  const [transport, why, log] = [createTransport(act), createWhy(graph.select), createLog()];

  /** @param {boolean} [opened] Whether another rig has been opened, and not just changed. */
  function refresh(opened = false) {
    outline = JSON.parse(bench.outline());
    for (const panel of [files, editor, graph, stage, keys, controls, transport, log]) panel.describe(outline, opened);
  }

  /** @param {number} seconds */
  function frame(seconds) {
    if (bench.frame(seconds, ...stage.pixels())) find("lab").dataset.ready = "true";
    /** @type {Report} */
    const report = JSON.parse(bench.report(graph.layer(), graph.edge(), log.knownLine()));
    const layer = outline.layers[graph.layer()];
    stage.show(report, layer);
    pad.show(report, layer, outline.params);
    why.show(report, layer, graph.edge());
    for (const panel of [graph, controls, transport, log]) panel.show(report);
  }

  /** @param {number} last */
  function loop(last) {
    requestAnimationFrame((now) => {
      try {
        frame((now - last) / 1000);
        loop(now);
      } catch (error) {
        onCrash(error);
      }
    });
  }

  find("dismiss").addEventListener("click", () => notify([]));
  chooseTool(0);
  await files.restore();
  find("lab").hidden = find("files").hidden = false;
  refresh(true);
  loop(performance.now());
}
