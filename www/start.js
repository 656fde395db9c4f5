// Loads the game and runs its frames. If either fails, it says so and offers another try.

const TEXT = {
  en: {
    loading: "Loading…",
    cannotLoad: "The game could not be loaded. Check your connection.",
    tooOld: "This browser cannot run the game: it needs WebAssembly.",
    stopped: "Something went wrong and the game stopped. Your best scores are safe.",
    retry: "Try again",
  },
  es: {
    loading: "Cargando…",
    cannotLoad: "No se pudo cargar el juego. Revisa tu conexión.",
    tooOld: "Este navegador no puede ejecutar el juego: necesita WebAssembly.",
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
 * @property {() => object} snapshot
 */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const files = find("script[data-wasm]").dataset;
const [splash, message, retry] = ["#splash", "#splash-text", "#retry"].map(find);
let running = false;
let failed = false;

/** The game sets the page's language once it runs. */
const words = () => TEXT[document.documentElement.lang === "es" ? "es" : "en"];

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  failed = true;
  const cause = running ? "stopped" : "WebAssembly" in window ? "cannotLoad" : "tooOld";
  message.setAttribute("role", "alert");
  message.textContent = words()[cause];
  retry.textContent = words().retry;
  splash.hidden = retry.hidden = false;
  // A copy has none of the dead game's listeners, and holds nothing of its page.
  const stage = find("#stage");
  stage.replaceWith(stage.cloneNode());
  find("#stage").append(splash);
  retry.focus();
}

/** @param {Shell} shell */
function menuIsUp(shell) {
  running = splash.hidden = true;
  Object.assign(window, { spaceEscape: Object.freeze({ snapshot: () => shell.snapshot() }) });
  try {
    if (files.worker) navigator.serviceWorker.register(files.worker, { updateViaCache: "none" }).catch(() => {});
  } catch {
    // Without a service worker the game still plays, though not offline.
  }
}

async function run() {
  /** @type {Shell} */
  const shell = await import(new URL(files.js ?? "", document.baseURI).href);
  await shell.default({ module_or_path: files.wasm ?? "" });
  shell.start();
  /** @param {number} now */
  const frame = (now) => {
    try {
      if (failed) return;
      if (shell.frame(now) && !running) menuIsUp(shell);
      requestAnimationFrame(frame);
    } catch (error) {
      fail(error);
    }
  };
  requestAnimationFrame(frame);
}

const tags = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
document.documentElement.lang = tags.map((tag) => tag?.slice(0, 2)).find((tag) => tag === "es" || tag === "en") ?? "en";
message.textContent = words().loading;
find("#reload").remove();
retry.addEventListener("click", () => location.reload());
// A panic inside an event listener arrives here.
addEventListener("error", ({ error }) => {
  if (error?.name === "RuntimeError" && !failed) fail(error);
});
run().catch(fail);
