// The header's controls, and what can be done to a whole project.

import { ask, askForText, notify } from "../dialogs.js";
import { changeDetector, find, html, set, write } from "../dom.js";
import { exportProject } from "./export.js";
import { isPlayable } from "./paths.js";
import { utf8 } from "./project.js";

/** @import { Bench } from "../types.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { Workspace } from "./workspace.js" */

const NOT_KEPT = "This browser could not store your work, so it will not survive a reload. Export the project to keep it.";
const STATUS = { saved: "Saved", saving: "Saving…", failed: "Not saved" };
export const NEW_RIG = `(
    version: 1,
    layers: {
        "base": (
            states: {
                "idle": (motion: Nothing),
            },
        ),
    },
)
`;

/**
 * @param {Bench} bench
 * @param {Shelf} shelf
 * @param {Workspace} workspace
 */
export function createMenu(bench, shelf, workspace) {
  const [projects, rigs] = ["project", "rig"].map((id) => find(id, HTMLSelectElement));
  const [projectsChanged, rigsChanged] = [changeDetector(), changeDetector()];
  /** @type {Map<string, string>} The file that was last open in each project. */
  const lastOpen = new Map();
  /** Of the open project, if another tab has deleted it. */
  let [deletedId, warned] = ["", false];

  /** @param {string} id */
  async function open(id) {
    const project = await shelf.load(id).catch(() => undefined);
    if (project) return workspace.open(project, lastOpen.get(id));
    notify(["That project could not be read from the browser's storage."]);
    describe();
  }

  /** @type {(id: string, act: () => unknown) => void} */
  const on = (id, act) => find(id).addEventListener("click", act);
  projects.addEventListener("change", () => open(projects.value));
  rigs.addEventListener("change", () => workspace.open(workspace.project, rigs.value));
  on("undo", () => workspace.travel("undo"));
  on("redo", () => workspace.travel("redo"));
  on("export", () => {
    workspace.refresh();
    exportProject(bench, workspace.project.name);
  });
  on("new-project", async () => {
    const name = await askForText("New project", "Name", "Untitled", "Create");
    if (name) workspace.open(shelf.create(name, new Map([["rig.ron", { bytes: utf8(NEW_RIG) }]])));
  });
  on("copy-project", () => workspace.open(shelf.create(`${workspace.project.name} copy`, new Map(workspace.project.files)), workspace.path));
  on("rename-project", async () => {
    const name = await askForText("Rename the project", "Name", workspace.project.name, "Rename");
    if (name) await shelf.rename(workspace.project, name).catch(() => notify([NOT_KEPT]));
    describe();
  });
  on("delete-project", async () => {
    const { project } = workspace;
    if (!(await ask(`Delete ${project.name}?`, "Its files go for good. Export it first to keep a copy.", ["Delete"]))) return;
    await shelf.remove(project).then(
      () => open(shelf.examples[0].id),
      () => notify(["The browser could not delete it."]),
    );
  });

  shelf.onNews = (news) => {
    const isOpen = "project" in news && news.project === workspace.project;
    if (news.kind === "copied") notify([`Another tab changed the same file at the same time. Its version is kept as ${news.paths.join(", ")}.`]);
    if (news.kind === "deleted" && !isOpen) shelf.forget(news.project);
    if (news.kind === "deleted" && isOpen) {
      // Any change writes a missing project whole.
      const keep = () => news.project.onEdit([...news.project.files.keys()]);
      notify([`Another tab has deleted ${news.project.name}. It is still whole in this one.`], true, { label: "Keep it", act: keep });
      deletedId = news.project.id;
    } else if (isOpen) workspace.refresh();
    if (shelf.status === "saving") deletedId = "";
    if (shelf.status === "failed" && !warned) notify([NOT_KEPT]);
    if (shelf.status !== "saving") warned = shelf.status === "failed";
    describe();
  };

  /** @type {(label: string, options: {id: string, name: string}[]) => HTMLElement[]} */
  const group = (label, options) => (options.length > 0 ? [html("optgroup", { label }, ...options.map(({ id, name }) => html("option", { value: id }, name)))] : []);

  function describe() {
    const { project, path } = workspace;
    lastOpen.set(project.id, path);
    document.title = `${project.name} – wingbeat lab`;
    if (projectsChanged(shelf.own)) projects.replaceChildren(...group("Your projects", shelf.own), ...group("Examples", shelf.examples));
    const paths = [...project.files.keys()].filter((it) => isPlayable(it) || it === path).sort();
    if (rigsChanged(paths)) rigs.replaceChildren(...paths.map((it) => html("option", { value: it }, it)));
    [projects.value, rigs.value] = [project.id, path];
    for (const [id, word, steps] of /** @type {const} */ ([["undo", "Undo", project.past], ["redo", "Redo", project.future]])) {
      set(find(id), { title: `${word} ${steps.at(-1)?.label ?? ""}`.trim(), "aria-disabled": steps.length === 0 });
    }
    for (const id of ["rename-project", "delete-project"]) find(id).hidden = shelf.isExample(project.id);
    const status = deletedId === project.id ? "failed" : shelf.status;
    write(set(find("saved"), { "data-status": status }), STATUS[status]);
  }

  return { describe };
}
