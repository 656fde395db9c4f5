// Lays the npm package out in target/npm/package. `cargo xtask npm` builds the WebAssembly first,
// and packs the folder afterwards.

import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { writeFox } from "./fox.js";
import "./rig-types.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const SOURCE = join(ROOT, "crates/wingbeat-js/npm");
const WASM = join(ROOT, "target/npm/wasm");
const PACKAGE = join(ROOT, "target/npm/package");

/** @type {import("esbuild").Plugin} Makes each `wasm/NAME.js` from wasm-bindgen's script and the module itself. */
const embedWasm = {
  name: "embed-wasm",
  setup(builder) {
    builder.onResolve({ filter: /\/wasm\/\w+\.js$/ }, ({ path, kind }) => {
      return kind === "entry-point" ? undefined : { path: basename(path, ".js"), namespace: "wasm" };
    });
    builder.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => {
      const packed = readFileSync(join(WASM, `${path}_bg.wasm.gz`), "base64");
      const contents = `
        import init from "./${path}.js";
        import { unpack } from ${JSON.stringify(join(SOURCE, "src/unpack.js"))};
        export * from "./${path}.js";
        let started;
        export const start = () => (started ??= init({ module_or_path: unpack("${packed}") }));`;
      return { contents, resolveDir: WASM };
    });
  },
};

function writeScripts() {
  return build({
    entryPoints: ["index", "node", "canvas", "phaser", "pixi", "command"].map((name) => join(SOURCE, `src/${name}.js`)),
    outdir: join(PACKAGE, "dist"),
    external: ["phaser", "pixi.js", "node:*"],
    plugins: [embedWasm],
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    // Names stay, so that a stack trace can be read.
    minifySyntax: true,
    minifyWhitespace: true,
  });
}

function writeTypes() {
  const types = join(PACKAGE, "types");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", SOURCE, "--noCheck", "--noEmit", "false", "--emitDeclarationOnly", "--outDir", types], { stdio: "inherit" });
  // TypeScript strips `@internal` members only from TypeScript, which the declarations now are.
  for (const name of readdirSync(types, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".d.ts"))) {
    const file = join(types, name);
    writeFileSync(file, ts.transpileDeclaration(readFileSync(file, "utf8"), { compilerOptions: { stripInternal: true } }).outputText);
  }
  for (const written of ["rig-object.d.ts", "phaser/scene.d.ts", "wasm"]) cpSync(join(SOURCE, "src", written), join(types, written), { recursive: true });
  const phaser = join(types, "phaser.d.ts");
  writeFileSync(phaser, `import "./phaser/scene.js";\n${readFileSync(phaser, "utf8")}`);
}

function writeManifest() {
  const version = /^version = "(.+)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))?.[1];
  const { name, ...rest } = JSON.parse(readFileSync(join(SOURCE, "package.json"), "utf8"));
  writeFileSync(join(PACKAGE, "package.json"), `${JSON.stringify({ name, version, ...rest }, null, 2)}\n`);
}

if (!existsSync(WASM)) throw new Error("the WebAssembly is not built: run `cargo xtask npm`");
rmSync(PACKAGE, { recursive: true, force: true });
await writeScripts();
writeTypes();
writeManifest();
await writeFox(ROOT, join(PACKAGE, "fox"));
for (const file of ["LICENSE-MIT", "LICENSE-APACHE", "crates/wingbeat/rig.schema.json", "crates/wingbeat-js/npm/README.md"]) {
  cpSync(join(ROOT, file), join(PACKAGE, basename(file)));
}
