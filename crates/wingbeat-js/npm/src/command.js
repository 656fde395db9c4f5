#!/usr/bin/env node
// `npx wingbeat check`: the Rust command's own checking and reports, for a project with no Rust.

import { readFileSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { checkFiles, start } from "./wasm/import.js";

const USAGE = `Usage: wingbeat check [--json] FILE...

Reports mistakes in rigs, and in any file that can be imported as one. A FILE of - is standard input.
Exit status: 0 for success, 1 for findings, 2 for unusable input.`;

/** @type {(path: string) => Uint8Array} */
function read(path) {
  try {
    // A pipe or a device could keep the command waiting for ever.
    if (path !== "-" && !statSync(path).isFile()) throw new Error("this is not an ordinary file");
    return readFileSync(path === "-" ? 0 : path);
  } catch (error) {
    throw /** @type {Error} */ (error).message.replace(/^\w+: |, \w+( '.*')?$/g, "");
  }
}

/** @type {() => Promise<number>} The exit status. */
async function run() {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: "boolean" }, help: { type: "boolean", short: "h" } } });
  const [command, ...files] = positionals;
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  if (command !== "check") throw new Error(command ? `the npm package has only the command \`check\`, not \`${command}\`` : "name a command");
  if (files.length === 0) throw new Error("name at least one file");
  await start();
  const [out, errors, status] = checkFiles(files, values.json ?? false, { read });
  process.stderr.write(errors);
  process.stdout.write(out);
  return status;
}

process.exitCode = await run().catch((error) => {
  console.error(`error: ${error.message}\n\n${USAGE}`);
  return 2;
});
