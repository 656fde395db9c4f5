// Loads the game and runs its frames. If either fails, it says so and offers another try.

const TEXT = {
  en: {
    loading: "Loading…",
    starting: "Starting…",
    slow: "This is taking a long time.",
    cannotLoad: "The game could not be loaded. Check your connection.",
    tooOld: "This browser is too old for the game. It needs Safari 16.4 (iOS 16.4), Chrome 105 or Firefox 112, or later.",
    noWasm: "The game needs WebAssembly, which is turned off here. Lockdown Mode and strict security settings do that.",
    stopped: "Something went wrong and the game stopped. Your best scores are safe.",
    retry: "Try again",
  },
  es: {
    loading: "Cargando…",
    starting: "Empezando…",
    slow: "Está tardando mucho.",
    cannotLoad: "No se pudo cargar el juego. Revisa tu conexión.",
    tooOld: "Este navegador es demasiado antiguo. El juego necesita Safari 16.4 (iOS 16.4), Chrome 105 o Firefox 112, o posterior.",
    noWasm: "El juego necesita WebAssembly, que aquí está desactivado. El modo de aislamiento y la seguridad estricta lo desactivan.",
    stopped: "Algo falló y el juego se detuvo. Tus récords están a salvo.",
    retry: "Reintentar",
  },
};

/**
 * What `src/web/mod.rs` exports.
 * @typedef {object} Shell
 * @property {(options: { module_or_path: string }) => Promise<unknown>} default
 * @property {() => void} start
 * @property {(now: number) => boolean} frame
 * @property {() => { screen: string } | null} snapshot
 */

const SLOW_MS = 10_000;
const REFETCH_MS = 3000;
/** A module with a reference type and a SIMD one, as the game has. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 111, 123, 0];

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const files = find("script[data-wasm]").dataset;
const pageIsWhole = Boolean(find("#download"));
if (!pageIsWhole) buildSplash();
const [stage, splash, message, retry] = ["#stage", "#splash", "#splash-text", "#retry"].map(find);
/** @type {"tooOld" | "noWasm" | "cannotLoad" | "stopped"} What a failure would mean by now. */
let cause = "tooOld";
let failed = false;
let isAwaited = false;

/** Enough of a page to say that the real one was cut off. */
function buildSplash() {
  /** @type {(tag: string, id: string, parent: Element) => Element} */
  const add = (tag, id, parent) => parent.appendChild(Object.assign(document.createElement(tag), { id }));
  document.body.textContent = "";
  const splash = add("div", "splash", add("main", "stage", document.body));
  add("p", "splash-text", splash);
  add("button", "retry", splash).className = "main";
}

/**
 * Each test stands for the first version that has it. Safari 15 to 16.3 accepts the game's wasm, and
 * is reported to crash in such modules, so only another feature can tell it apart.
 */
function checkAge() {
  new RegExp("(?<=Safari 16.4)");
  if (!CSS.supports("container-type", "size") || !("inert" in document.body)) throw new Error("the browser is too old");
}

/** @param {keyof TEXT["en"]} what */
function say(what) {
  // The game sets the page's language once it runs.
  const words = TEXT[document.documentElement.lang === "es" ? "es" : "en"];
  message.textContent = words[what];
  retry.textContent = words.retry;
  retry.hidden = what === "loading" || what === "starting";
}

/** @param {unknown} error */
const isTrap = (error) => error instanceof Error && error.name === "RuntimeError";

/** @param {unknown} error */
function fail(error) {
  if (failed) return;
  failed = true;
  console.error(error);
  clearTimeout(slowTimer);
  message.setAttribute("role", "alert");
  say(isTrap(error) ? "stopped" : cause);
  splash.hidden = false;
  // A copy has none of the dead game's listeners, and holds nothing of its page.
  stage.replaceWith(stage.cloneNode());
  find("#stage").append(splash);
  for (const name of ["keydown", "keyup"]) addEventListener(name, (event) => event.stopPropagation(), true);
  retry.focus();
}

/** A reload alone would be given the same bad copies by the browser's cache. */
async function tryAgain() {
  const links = Array.from(document.querySelectorAll("link")).filter((link) => /load|style/.test(link.rel));
  const fresh = [location, ...links].map(async ({ href }) => (await fetch(href, { cache: "reload" })).blob());
  say("loading");
  await Promise.race([Promise.allSettled(fresh), new Promise((late) => setTimeout(late, REFETCH_MS))]);
  location.reload();
}

/**
 * A file that is missing may have gone with an update, and then no retry could find it.
 * @param {Shell} shell
 */
async function loadNewerBuild(shell) {
  const page = await (await fetch(location.href, { cache: "reload" })).text();
  const newest = /data-wasm="([^"]+)"/.exec(page)?.[1];
  // Only once for each build, in case the host's servers disagree.
  if (!newest || newest === files.wasm || newest === history.state || shell.snapshot()?.screen === "playing") return;
  history.replaceState(newest, "");
  location.reload();
}

/**
 * A press that would start a run from the menu is kept until there is one.
 * @param {Event} event
 */
function hearPress(event) {
  const isForRetry = event.target instanceof Element && event.target.closest("button,a");
  const isOtherKey = event instanceof KeyboardEvent && !["Enter", " "].includes(event.key);
  if (failed || splash.hidden || isForRetry || isOtherKey) return;
  isAwaited = true;
  if (retry.hidden) say("starting");
}

/** @param {Shell} shell */
function menuIsUp(shell) {
  addEventListener("space-escape:missing", () => loadNewerBuild(shell).catch(() => {}));
  cause = "stopped";
  splash.hidden = true;
  Object.assign(window, { spaceEscape: Object.freeze({ snapshot: () => shell.snapshot() }) });
  keepOffline().catch(() => {});
  // In a task of its own. A link may have opened a panel, which must be seen first.
  if (isAwaited) setTimeout(() => find(".start:not([inert] *)")?.click());
}

/**
 * Starts the browser's sound service, or the first key would wait 70 ms for it. The list is never
 * read: an `AudioContext` or `setSinkId` would start it too, but they block the page meanwhile.
 */
async function findSpeakers() {
  await navigator.mediaDevices.enumerateDevices();
}

/**
 * In a task of its own. A timer may be held back, as it is when the battery is low.
 * @param {() => void} work
 */
function soon(work) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (port1.close(), work());
  port2.postMessage(null);
}

async function keepOffline() {
  if (files.worker) await navigator.serviceWorker.register(files.worker, { updateViaCache: "none" });
}

async function run() {
  checkAge();
  cause = "noWasm";
  new WebAssembly.Module(new Uint8Array(PROBE));
  cause = "cannotLoad";
  if (!pageIsWhole) throw new Error("the page is cut off");
  /** @type {Shell} */
  const shell = await import(new URL(files.js ?? "", document.baseURI).href);
  findSpeakers().catch(() => {});
  await shell.default({ module_or_path: files.wasm ?? "" });
  if (!getComputedStyle(stage).getPropertyValue("--whole")) throw new Error("the styles are missing or cut off");
  // The line is free while the menu's art is made. The game plays without them.
  Promise.allSettled(Array.from(document.fonts, (font) => font.load()));
  shell.start();
  /** @type {(now: number, isExtra?: boolean) => void} */
  const frame = (now, isExtra) => {
    try {
      if (failed) return;
      const isUp = shell.frame(now);
      if (isUp && cause !== "stopped") menuIsUp(shell);
      // An exception that passes through the wasm leaves the shell borrowed for good.
      if (!isUp && cause === "stopped") throw new Error("the game no longer answers");
      // The menu's art is made a little in each frame, so one more goes between the display's.
      if (isUp || isExtra) requestAnimationFrame(frame);
      else soon(() => frame(now, true));
    } catch (error) {
      fail(error);
    }
  };
  requestAnimationFrame(frame);
}

const tags = [new URLSearchParams(location.search).get("lang"), navigator.language, ...(navigator.languages ?? [])];
document.documentElement.lang = tags.map((tag) => /^e[ns]\b/i.exec(tag ?? "")?.[0].toLowerCase()).find(Boolean) ?? "en";
say("loading");
const slowTimer = setTimeout(() => say("slow"), SLOW_MS);
find("#reload")?.remove();
retry.addEventListener("click", tryAgain);
splash.addEventListener("pointerup", hearPress);
addEventListener("keydown", hearPress);
// A panic in a listener arrives as the first of these, and one in a promise as the second.
addEventListener("error", ({ error }) => isTrap(error) && fail(error));
addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && fail(reason));
run().catch(fail);
