// A plain file server on loopback. It serves the site from a sub-path under a strict
// Content-Security-Policy, so that every test also shows that both of those work.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = process.env.SITE ?? fileURLToPath(new URL("../../../target/site", import.meta.url));
export const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/** The lab shows the images that people open. */
export const LAB_POLICY = `${POLICY}; img-src 'self' blob:`;

const PREFIX = "/games/space-escape/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * `site.folder` may be changed while it runs. `site.intercept(name, response)` may answer a
 * request itself, and returns true if it has. `site.requests` lists the names asked for.
 */
export async function serve(folder = SITE) {
  const site = { folder, requests: [], intercept: () => false };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const name = path.startsWith(PREFIX) ? path.slice(PREFIX.length) : path;
    site.requests.push(name);
    if (await site.intercept(name, response)) return;
    // Browsers ask for this on any page that names no icon, such as an image.
    if (name === "/favicon.ico") return response.writeHead(204).end();
    const body = path.startsWith(PREFIX) && (await readFile(join(site.folder, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Content-Security-Policy": name.startsWith("lab/") ? LAB_POLICY : POLICY,
    });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
