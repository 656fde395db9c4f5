// The sample character: wingbeat's reference rig, with the lab's drawing of it as a PNG.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";

/** Pixels to a unit of the drawing. */
const DENSITY = 4;
const SPRITE = /<g id="([\w-]+)" data-box="([-\d ]+)" transform="translate\(([-\d ]+)\)"/g;

/** @type {(root: string, folder: string) => Promise<void>} */
export async function writeFox(root, folder) {
  const drawing = readFileSync(join(root, "assets/lab/hero.svg"));
  const sprites = [...drawing.toString().matchAll(SPRITE)].map(([, name, box, origin]) => {
    const [left, top, width, height, x, y] = `${box} ${origin}`.split(" ").map((number) => DENSITY * Number(number));
    const region = [x + left, y + top, width, height].join(", ");
    return `        "hero/${name}": (image: "fox.png", region: (${region}), pivot: (${-left}, ${-top}), scale: (${1 / DENSITY}, ${1 / DENSITY})),\n`;
  });
  const rig = readFileSync(join(root, "crates/wingbeat/rigs/hero.ron"), "utf8");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "fox.ron"), rig.replace(/\)\s*$/, `\n    sprites: {\n${sprites.join("")}    },\n)\n`));
  await sharp(drawing, { density: 72 * DENSITY }).png({ compressionLevel: 9 }).toFile(join(folder, "fox.png"));
}
