// A clip's keys and events along its time. The ruler holds the character at any moment of it.

import { notify } from "./dialogs.js";
import { changeDetector, clamp, find, html, sentence, set, write } from "./dom.js";

/** @import { Act, Bench, Outline, Report, Timeline } from "./types.js" */
/** @import { Workspace } from "./project/workspace.js" */
/** @import { Selection } from "./machine/selection.js" */

const TRACKS_SHOWN = 150;
/** In pixels. A press that moves less is a click. */
const SLACK = 3;

/**
 * @param {Bench} bench
 * @param {Act} act
 * @param {Workspace} workspace
 * @param {Selection} selection
 * @param {() => void} startFilling
 */
export function createTimeline(bench, act, workspace, selection, startFilling) {
  const [panel, lane, tracks, ticks, head] = ["timeline", "event-lane", "tracks", "ticks", "playhead"].map((id) => find(id));
  const [menu, ruler] = [find("clip", HTMLSelectElement), find("ruler", HTMLInputElement)];
  const [clipsChanged, keysChanged] = [changeDetector(), changeDetector()];
  /** @type {Timeline | null} */
  let clip = null;
  let [isStale, now] = [true, 0];

  const length = () => Math.max(clip?.length ?? 0, 1);
  /** @type {<T extends HTMLElement>(element: T, ms: number) => T} */
  const placed = (element, ms) => Object.assign(element.style, { left: `${(100 * ms) / length()}%` }) && element;
  /** @param {number} ms On a tick of the clip. */
  const snapped = (ms) => clamp(Math.round(ms / (clip?.tick ?? 1)) * (clip?.tick ?? 1), 0, clip?.length ?? 0);
  /** @param {{clientX: number}} event */
  const msAt = ({ clientX }) => snapped(((clientX - lane.getBoundingClientRect().left) / lane.offsetWidth) * length());

  /** @param {number} ms */
  function hold(ms) {
    if (!clip) return;
    menu.value = clip.name;
    act({ do: "preview", clip: clip.name, ms });
  }

  /** @type {(label: string, event: {name: string, ms: number, index?: number | null}, merges?: boolean) => boolean} */
  function put(label, event, merges) {
    const refusal = workspace.change(label, [{ do: "set-event", clip: clip?.name, ...event }], merges);
    if (refusal) notify([sentence(refusal)]);
    load(clip?.name);
    return !refusal;
  }

  /** @param {number} ms */
  function add(ms) {
    if (!clip) return;
    const taken = clip.events.map(({ name }) => name);
    const name = ["event", ...taken.map((_, at) => `event${at + 2}`)].find((name) => !taken.includes(name)) ?? "event";
    hold(ms);
    if (!put("adding an event", { name, ms: snapped(ms) })) return;
    selection.select({ kind: "event", clip: clip.name, index: clip.events.find((event) => event.name === name)?.index ?? 0 });
    startFilling();
  }

  /** @param {number} at Its place among all the clip's events, which it keeps as they are edited. */
  function marker(at) {
    const button = html("button", {}, html("span"));
    const event = () => /** @type {Timeline} */ (clip).events[at];
    /** @type {{x: number, offset: number, ms?: number} | undefined} */
    let press;
    const select = () => {
      const { index, ms } = event();
      hold(ms);
      selection.select(index === null ? undefined : { kind: "event", clip: clip?.name, index });
    };
    button.addEventListener("click", ({ detail }) => [select(), detail === 0 && event().index !== null && startFilling()]);
    button.addEventListener("pointerdown", (down) => {
      button.setPointerCapture(down.pointerId);
      select();
      if (event().index !== null) press = { x: down.clientX, offset: down.clientX - button.getBoundingClientRect()[button.matches(".late") ? "right" : "left"] };
    });
    button.addEventListener("pointermove", ({ clientX }) => {
      if (!press || (press.ms === undefined && Math.abs(clientX - press.x) < SLACK)) return;
      press.ms = msAt({ clientX: clientX - press.offset });
      placed(button, press.ms);
      hold(press.ms);
    });
    button.addEventListener("lostpointercapture", () => (press = undefined));
    button.addEventListener("pointerup", () => press?.ms !== undefined && put("moving an event", { ...event(), ms: press.ms }));
    button.addEventListener("keydown", (down) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[down.key];
      if (!way || event().index === null) return;
      down.preventDefault();
      put("moving an event", { ...event(), ms: snapped(event().ms + way * Math.max(clip?.tick ?? 1, down.shiftKey ? 1 : 10)) }, true);
      select();
    });
    return button;
  }

  function drawEvents() {
    const [events, { item }] = [clip?.events ?? [], selection];
    while (lane.children.length > events.length) lane.lastChild?.remove();
    events.forEach(({ name, ms, index }, at) => {
      const button = /** @type {HTMLElement} */ (lane.children[at] ?? lane.appendChild(marker(at)));
      const title = `${name} at ${Math.round(ms)} ms${index === null ? ", from the base" : ""}`;
      set(placed(button, ms), { title, "aria-label": `Event ${title}`, "aria-pressed": item?.kind === "event" && item.clip === clip?.name && item.index === index });
      button.classList.toggle("inherited", index === null);
      button.classList.toggle("late", ms > 0.85 * length());
      write(button.children[0], name);
    });
  }

  function drawKeys() {
    const shown = clip?.tracks.slice(0, TRACKS_SHOWN) ?? [];
    const rows = shown.map(({ owner, track, keys }) => {
      const marks = keys.map((ms) => placed(html("i", { title: `${Math.round(ms)} ms`, "data-ms": ms }), ms));
      return html("div", { class: "track" }, html("span", { title: `${owner} ${track}` }, owner, " ", html("small", {}, track)), html("div", { class: "lane" }, ...marks));
    });
    const more = (clip?.tracks.length ?? 0) - shown.length;
    const note = !clip ? "Nothing is playing a clip. Choose one." : more > 0 ? `And ${more} more tracks.` : rows.length === 0 ? "This clip has no keys." : "";
    tracks.replaceChildren(...rows, html("p", { class: "hint" }, note));
    const power = 10 ** Math.floor(Math.log10(length() / 2));
    const step = Math.max([0.5, 1, 2, 5].map((times) => times * power).find((step) => length() / step <= 9) ?? 0, 1);
    ticks.replaceChildren(...Array.from({ length: Math.floor(length() / step) + 1 }, (_, at) => placed(html("span", {}, String(at * step)), at * step)));
    set(ruler, { max: clip?.length ?? 0 });
  }

  /** @param {string | undefined} name */
  function load(name) {
    [clip, isStale] = [name === undefined ? null : JSON.parse(bench.timeline(name)), false];
    if (keysChanged(clip?.length, clip?.tracks)) drawKeys();
    drawEvents();
    write(find("clip-facts"), clip ? `${clip.name}: ${Math.round(clip.length)} ms${clip.passes > 1 ? ", there and back" : ""}` : "");
  }

  ruler.addEventListener("input", () => hold(ruler.valueAsNumber));
  menu.addEventListener("change", () => {
    if (!menu.value) return act({ do: "pause", paused: false });
    load(menu.value);
    hold(0);
  });
  find("add-event").addEventListener("click", () => add(now));
  lane.addEventListener("dblclick", (event) => event.target === lane && add(msAt(event)));
  tracks.addEventListener("click", ({ target }) => target instanceof HTMLElement && target.dataset.ms && hold(Number(target.dataset.ms)));
  selection.watch(drawEvents);

  return {
    /**
     * @param {Outline} outline
     * @param {boolean} opened
     */
    describe({ clips }, opened) {
      const chosen = !opened && clips.includes(menu.value) ? menu.value : "";
      if (clipsChanged(clips)) menu.replaceChildren(html("option", { value: "" }, "As it plays"), ...clips.map((value) => html("option", { value }, value)));
      [menu.value, isStale] = [chosen, true];
    },

    /** @param {Report} report */
    show({ layer, preview }) {
      if (panel.hidden) return;
      const motion = layer?.playing[0];
      const playing = motion && selection.shown?.states[motion.state].clips[motion.clips.indexOf(Math.max(...motion.clips))]?.[0];
      const name = menu.value || playing;
      if (isStale || name !== clip?.name) load(name);
      const along = (motion?.phase ?? 0) * (clip?.passes ?? 1);
      const ms = preview ? preview[1] : name === playing ? (along > 1 ? 2 - along : along) * length() : undefined;
      head.hidden = ms === undefined || !clip;
      placed(head, (now = ms ?? 0));
      if (!ruler.matches(":active")) ruler.valueAsNumber = now;
    },
  };
}
