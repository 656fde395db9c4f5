// Shows the form of whatever is selected, or else of the layer.

import { changeDetector, find, html } from "../dom.js";
import { findingsAbout } from "../machine/selection.js";
import { eventForm } from "./event.js";
import { createForm } from "./form.js";
import { groupForm } from "./group.js";
import { layerForm, paramForm, paramList } from "./layer.js";
import { stateForm } from "./state.js";
import { edgeForm } from "./transition.js";

/** @import { Bench } from "../types.js" */
/** @import { Workspace } from "../project/workspace.js" */
/** @import { Commands } from "../machine/commands.js" */
/** @import { Selection } from "../machine/selection.js" */
/** @import { Field } from "./fields.js" */
/** @import { Context, Form } from "./pieces.js" */

/** A large stage takes the inspector's room. */
const shrinkStage = () => (find("large-stage", HTMLInputElement).checked = false);

/** Moves the focus to the field that is most likely to be changed. */
export function startFilling() {
  const first = find("form").querySelector(".first :is(input, textarea), button.first");
  shrinkStage();
  if (first instanceof HTMLElement) first.focus();
  if (first instanceof HTMLInputElement || first instanceof HTMLTextAreaElement) first.select();
}

/**
 * @param {Bench} bench
 * @param {Workspace} workspace
 * @param {Selection} selection
 * @param {Commands} commands
 * @param {{beginTransition: () => void, leave: () => void}} graph
 */
export function createInspector(bench, workspace, selection, commands, { beginTransition, leave }) {
  const [panel, title] = [find("form", HTMLFieldSetElement), find("inspector-title")];
  const [show, isAnother] = [createForm(panel), changeDetector()];

  /** @returns {Form} */
  function form() {
    const { item, shown: layer } = selection;
    /** @type {Omit<Context, "layer">} */
    const context = {
      rig: workspace.outline,
      commands,
      beginTransition,
      change: (label, ...changes) => workspace.change(label, changes.map((change) => ({ layer: layer?.name, ...change }))),
      select: (item) => [selection.select(item), startFilling()],
    };
    if (item?.kind === "param") return paramForm(context, item.index);
    const event = item?.kind === "event" && eventForm(context, JSON.parse(bench.timeline(item.clip ?? "")), item.index);
    if (event) return event;
    if (!layer) return { kind: "Rig", name: "", fields: paramList(context) };
    if (!item || item.kind === "event") return layerForm({ ...context, layer });
    const { fields, ...rest } = { state: stateForm, group: groupForm, edge: edgeForm }[item.kind]({ ...context, layer }, item.index);
    /** @type {Field[]} */
    const findings = findingsAbout(context.rig, layer, item).map(({ message }, at) => ({ type: "note", key: `Finding ${at}`, look: "warning", value: message.replace(/^layer `.*?`: /, "") }));
    return { ...rest, fields: [...fields, ...findings.slice(0, 3)] };
  }

  /**
   * @param {unknown} [_]
   * @param {boolean} [opened]
   */
  function describe(_, opened = false) {
    const { kind, name, fields } = form();
    const hadFocus = panel.contains(document.activeElement);
    title.replaceChildren(kind, " ", html("span", {}, name));
    find("to-layer").hidden = !selection.item;
    panel.disabled = workspace.outline.error !== null || workspace.outline.isImport;
    show(fields, isAnother(selection.layer, selection.item) || opened);
    if (hadFocus && !panel.contains(document.activeElement)) title.focus();
  }

  selection.watch(describe);
  find("to-layer").addEventListener("click", () => [selection.select(undefined), title.focus()]);
  panel.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    leave();
    show(form().fields, true);
  });
  return { describe };
}
