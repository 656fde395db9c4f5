// Loads the lab, and offers another try if any part of it fails to arrive or stops.

const { js = "", wasm = "" } = /** @type {HTMLElement} */ (document.querySelector("script[data-wasm]")).dataset;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} summary
 * @param {unknown} error
 */
function fail(summary, error) {
  console.error(error);
  element("lab").hidden = element("files").hidden = true;
  element("loading").hidden = element("retry").hidden = false;
  element("loading-text").textContent = summary;
  element("retry").focus();
}

// A browser remembers a module that failed to load, so only a reload fetches it again.
element("retry").addEventListener("click", () => location.reload());

try {
  const [{ run }, bindings] = await Promise.all([
    import("./scripts/main.js"),
    import(new URL(js, document.baseURI).href).then(async (bindings) => {
      await bindings.default({ module_or_path: new URL(wasm, document.baseURI) });
      return bindings;
    }),
  ]);
  await run(bindings.Bench, (error) => fail("The lab has stopped. Your edits are saved.", error));
} catch (error) {
  const advice = "WebAssembly" in window ? "Check your connection." : "It needs a browser with WebAssembly.";
  fail(`The lab could not be loaded. ${advice}`, error);
}

export {};
