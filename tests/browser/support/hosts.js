// The places the game may find itself in: another site's frame, and a host with a second build.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Game, scriptFrames } from "./game.js";
import { SITE } from "./server.js";

/** For tests that do not look at the picture: a small one is quicker to paint. */
export const SMALL_WINDOW = { width: 560, height: 380 };
export const HASH = /(?<=-)[0-9a-f]{10}(?=\.\w+$)/;

/** Every file of a built site, by its address. */
export function filesOf(folder = SITE) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return names.map((name) => name.replaceAll("\\", "/"));
}

/** Opens `address` in a frame of a page on another site, and returns a driver for it. */
export async function openInFrame(page, site, attributes, address = `${site.url}?seed=1`) {
  const { intercept } = site;
  site.intercept = (name, response) => {
    if (name !== "/portal") return intercept(name, response);
    const frame = `<iframe src="${address}" width="540" height="360" ${attributes}></iframe>`;
    return response.writeHead(200, { "Content-Type": "text/html" }).end(`<link rel="icon" href="data:,">${frame}`);
  };
  await page.addInitScript(scriptFrames);
  await page.goto(`http://localhost:${new URL(site.url).port}/portal`);
  const frame = await (await page.$("iframe")).contentFrame();
  const game = new Game(Object.assign(frame, { keyboard: page.keyboard }), site);
  await game.ready();
  return game;
}

/** Rewrites the list that the `pack` tool puts at the top of the service worker. */
export function setCacheList(folder, change) {
  const path = join(folder, "worker.js");
  const [, list, rest] = /^const BUILD = ([^;]*);(.*)$/s.exec(readFileSync(path, "utf8"));
  writeFileSync(path, `const BUILD = ${JSON.stringify(change(new Function(`return ${list}`)()))};${rest}`);
}

/** Copies the site as a later build, which shares none of the names that have a hash. */
export function laterBuild(folder, version) {
  cpSync(SITE, folder, { recursive: true });
  const digest = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);
  const renamed = (name) => name.replace(HASH, (hash) => digest(version + hash, "hex").slice(0, hash.length));
  const names = filesOf(folder).filter((name) => !name.startsWith("lab/"));
  const hashed = names.filter((name) => HASH.test(name)).map((name) => basename(name));
  for (const name of names) {
    const bytes = readFileSync(join(folder, name), "latin1");
    const changed = hashed.reduce((bytes, old) => bytes.replaceAll(old, renamed(old)), bytes);
    writeFileSync(join(folder, name), changed.replace("<html ", `<html data-build="${version}" `), "latin1");
    renameSync(join(folder, name), join(folder, renamed(name)));
  }
  const entry = (name) => [name, `sha256-${digest(readFileSync(join(folder, name)), "base64")}`];
  setCacheList(folder, ({ files }) => ({ version, files: Object.fromEntries(Object.keys(files).map(entry)) }));
  return folder;
}

/** Plays a few seconds of Classic from the menu, and returns the last screen's snapshot. */
export async function playClassic(game) {
  await game.start();
  await game.ticks(126);
  return game.quit();
}

/** Selects Ascent on the menu and plays until its bird has fired. */
export async function playAscent(game) {
  if ((await game.snapshot()).mode !== "ascent") await game.click("Ascent");
  await game.click(/to start/);
  return game.until(({ mode, screen, fired }) => mode === "ascent" && screen === "playing" && fired > 0);
}
