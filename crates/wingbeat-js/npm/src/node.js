// The package under Node, where an address may be a file's path.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { download, platform } from "./files.js";

platform.locate = (address) => (/^(https?|data|blob|file):/.test(address) ? address : pathToFileURL(address).href);
platform.read = (url) => (url.startsWith("file:") ? readFile(new URL(url)) : download(url));

export * from "./index.js";
