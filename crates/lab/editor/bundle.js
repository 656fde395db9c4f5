// Puts CodeMirror, with its licences, into a built lab: `node bundle.js FOLDER`.

import { build } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2], "scripts/text");

const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["code-mirror.js"],
  outfile: join(folder, "box.js"),
  banner: { js: "// CodeMirror. Its licences are in box-licences.txt." },
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
  target: "es2022",
});

const packages = new Set(Object.keys(metafile.inputs).flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
const licence = (/** @type {string} */ path) => `${path.split("node_modules/").at(-1)}\n\n${readFileSync(join(here, path, "LICENSE"), "utf8")}`;
writeFileSync(join(folder, "box-licences.txt"), [...packages].sort().map(licence).join("\n\n"));
