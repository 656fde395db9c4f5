// New projects with the built package in them, and pages to try them in. `cargo xtask npm` comes first.

import { chromium } from "@playwright/test";
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LAUNCH } from "../browser/support/browser.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const VERSION = /^version = "(.+)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))[1];
export const TARBALL = `target/npm/wingbeat-${VERSION}.tgz`;
export const README = readFileSync(join(ROOT, "crates/wingbeat-js/npm/README.md"), "utf8");

const endings = [];
after(async () => {
  for (const end of endings.reverse()) await end();
});
export const atEnd = (end) => void endings.push(end);

/** The README's first block of code under a heading. */
export function readmeCode(heading, language) {
  return new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(README.slice(README.indexOf(`# ${heading}\n`)))[1];
}

/** A folder outside the repository. Engines and tools are links to ours, so that no test needs a network. */
export class Project {
  constructor(links = {}) {
    if (!existsSync(join(ROOT, TARBALL))) throw new Error(`${TARBALL} is missing: run \`cargo xtask npm\``);
    this.folder = realpathSync(mkdtempSync(join(tmpdir(), "wingbeat-")));
    atEnd(() => rmSync(this.folder, { recursive: true, force: true }));
    this.write("package.json", '{ "type": "module" }');
    execSync(`npm install --offline --no-audit --no-fund "${join(ROOT, TARBALL)}"`, { cwd: this.folder });
    for (const [name, ours] of Object.entries(links)) {
      symlinkSync(realpathSync(join(ROOT, "node_modules", ours)), this.path(`node_modules/${name}`), "junction");
    }
  }

  path(name) {
    return join(this.folder, name);
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  write(name, contents) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), contents);
    return this.path(name);
  }

  run(command, input) {
    return spawnSync(command, { cwd: this.folder, shell: true, encoding: "utf8", input });
  }

  /** The package, as the project's own code would import it. */
  wingbeat() {
    return import(pathToFileURL(this.write("entry.js", 'export * from "wingbeat";')));
  }

  /** Serves a folder as any static host would, and gives its address. */
  async serve(folder = ".") {
    const types = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".png": "image/png" };
    const server = createServer((request, response) => {
      const file = this.path(join(folder, decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html")));
      if (existsSync(file)) response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
      else response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    atEnd(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}/`;
  }
}

let browser;

/** A page that closes with its test. It keeps what it prints in `lines`, and its errors in `errors`. */
export async function open(test, url, prepare) {
  if (!browser) {
    browser = await chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, "--js-flags=--expose-gc"] });
    atEnd(() => browser.close());
  }
  const page = Object.assign(await browser.newPage({ viewport: { width: 840, height: 480 } }), { lines: [], errors: [] });
  test.after(() => page.close());
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (line) => (line.type() === "error" ? page.errors : page.lines).push(line.text()));
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** Keeps a picture in target/npm/shots, to be looked at. */
export function keep(name, png) {
  mkdirSync(join(ROOT, "target/npm/shots"), { recursive: true });
  writeFileSync(join(ROOT, `target/npm/shots/${name}.png`), png);
  return png;
}
