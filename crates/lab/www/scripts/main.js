// Joins the panels to the wasm module, and runs the frame loop.

import { notify, withdrawUndo } from "./dialogs.js";
import { createTabs, listenToSplitter } from "./docks.js";
import { find } from "./dom.js";
import { startFilling } from "./inspector/inspector.js";
import { createLog } from "./machine/log.js";
import { createMachine } from "./machine/machine.js";
import { Selection } from "./machine/selection.js";
import { createWhy } from "./machine/why.js";
import { createFiles } from "./project/files.js";
import { createMenu } from "./project/menu.js";
import { acceptFiles } from "./project/opening.js";
import { recallPlace } from "./project/place.js";
import { Shelf } from "./project/shelf.js";
import { Workspace } from "./project/workspace.js";
import { listenToShortcuts } from "./shortcuts.js";
import { createControls } from "./stage/controls.js";
import { createKeys } from "./stage/keys.js";
import { createMarkers } from "./stage/markers.js";
import { createPad } from "./stage/pad.js";
import { createStage } from "./stage/stage.js";
import { createTransport } from "./stage/transport.js";
import { createEditor } from "./text/editor.js";
import { createTimeline } from "./timeline.js";

/** @import { Act, Bench, Bytes, Report } from "./types.js" */

/**
 * @param {new (canvas: HTMLCanvasElement, urlOf: (bytes: Bytes, type: string) => string) => Bench} Bench
 * @param {(error: unknown) => void} onCrash
 */
export async function run(Bench, onCrash) {
  const bench = new Bench(find("canvas", HTMLCanvasElement), (bytes, type) => URL.createObjectURL(new Blob([bytes], { type })));
  /** @type {Act} */
  const act = (action) => bench.act(JSON.stringify(action));
  const [shelf, workspace, selection] = [new Shelf(bench), new Workspace(bench), new Selection()];

  createTabs("tool-tabs");
  const showInDock = createTabs("dock-tabs");
  const [menu, files, machine] = [createMenu(bench, shelf, workspace), createFiles(workspace), createMachine(bench, workspace, selection)];
  const editor = createEditor(bench, workspace, selection, () => showInDock("text"), machine.point);
  const timeline = createTimeline(bench, act, workspace, selection, startFilling);
  const [stage, markers] = [createStage(act, () => workspace.refresh()), createMarkers(act)];
  const [keys, controls, pad, transport] = [createKeys(act), createControls(act), createPad(act), createTransport(act)];
  const [why, log] = [createWhy((index) => selection.select(index === undefined ? undefined : { kind: "edge", index })), createLog()];

  let [lastProject, lastStep] = [workspace.project, workspace.project.past.at(-1)];
  workspace.onOutline = (outline, opened) => {
    const { project } = workspace;
    if (project !== lastProject || project.past.at(-1) !== lastStep) withdrawUndo();
    [lastProject, lastStep] = [project, project.past.at(-1)];
    for (const panel of [menu, files, machine, editor, timeline, stage, markers, keys, controls, transport, log]) panel.describe(outline, opened);
  };

  /** @param {number} seconds */
  function frame(seconds) {
    const [x, y] = markers.pointer();
    if (bench.frame(seconds, ...stage.pixels(), x, y)) find("lab").dataset.ready = "true";
    /** @type {Report} */
    const report = JSON.parse(bench.report(selection.layer, selection.edge, log.knownLine()));
    stage.show(report, selection.shown);
    pad.show(report, selection.shown, workspace.outline.params);
    why.show(report, selection.shown, selection.edge);
    for (const panel of [markers, machine, timeline, controls, transport, log]) panel.show(report);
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
  acceptFiles(bench, shelf, workspace);
  await shelf.start();
  const place = recallPlace();
  const last = place && (await shelf.load(place.id).catch(() => undefined));
  const project = last ?? (await shelf.load(shelf.examples[0].id));
  find("loading").hidden = true;
  find("lab").hidden = find("files").hidden = false;
  if (project) await workspace.open(project, last && place.path);
  listenToSplitter();
  listenToShortcuts(workspace, machine.shortcuts);
  loop(performance.now());
}
