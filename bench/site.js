// Serves the game's release build at /game/, the benchmarks' pages at /bench/ and the npm package at /npm/, all with gzip.

import { buildSync } from "esbuild";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PAGES = ["duel", "javascript", "dragonbones", "phaser", "pixi", "baseline"];
/** An artist's character. Other people's files are kept beside the project, not in it. */
export const SAMPLE = join(ROOT, "../shared/data/dragonbones/mecha_1406");
/** Only what the chosen groups need has been built. */
const BUILT = { "/game/": join(ROOT, "target/site"), "/bench/": join(ROOT, "target/bench"), "/npm/": join(ROOT, "target/npm/package"), "/samples/": SAMPLE };
/** @type {Record<string, string>} */
const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
/** Gives a page a clock of microseconds. */
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** @returns {Map<string, Buffer>} Compressed, by path. */
function gather() {
  const files = new Map();
  /** @type {(path: string, body: string | Uint8Array) => void} */
  const add = (path, body) => void files.set(path, gzipSync(body, { level: 6 }));

  for (const [prefix, folder] of Object.entries(BUILT)) {
    for (const name of existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : []) {
      if (statSync(join(folder, name)).isFile()) add(prefix + name.replaceAll(sep, "/"), readFileSync(join(folder, name)));
    }
  }
  const { outputFiles } = buildSync({
    entryPoints: PAGES.map((name) => join(ROOT, `bench/pages/${name}.js`)),
    alias: { phaser: join(ROOT, "node_modules/phaser/dist/phaser.min.js") },
    bundle: true,
    minify: true,
    format: "esm",
    outdir: "unwritten",
    write: false,
  });
  for (const { path, contents } of outputFiles) add(`/bench/${basename(path)}`, contents);
  for (const name of PAGES) add(`/bench/${name}.html`, `<!doctype html><body style="margin: 0; overflow: hidden"><script type="module" src="${name}.js"></script>`);
  add("/bench/mote.svg", readFileSync(join(ROOT, "bench/pages/mote.svg")));

  // The game's page on the module that can count its allocations, and holds Ascent too.
  const index = join(ROOT, "target/site/index.html");
  const page = existsSync(index) ? readFileSync(index, "utf8") : "";
  add("/game/counted.html", page.replace(/\.\/space-escape(_bg)?-\w+\./g, "../bench/bench_wasm$1.").replace(/ data-deferred="\S+"/, ""));
  return files;
}

export async function serve() {
  const files = gather();
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = files.get(path);
    const headers = { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream", "Content-Encoding": "gzip" };
    if (body) response.writeHead(200, { ...headers, "Content-Length": body.length, ...(/^\/bench\/(duel|javascript|dragonbones)\.html/.test(path) && ISOLATED) });
    else response.writeHead(404);
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, close: () => void server.close().closeAllConnections() };
}
