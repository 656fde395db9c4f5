// Drives the animation lab as a user does.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inflateRawSync } from "node:zlib";
import sharp from "sharp";
import { expect, test as base } from "./test.js";

export { expect };

export class Lab {
  constructor(page, site) {
    Object.assign(this, { page, url: `${site.url}lab/`, label: page.locator("#state-label"), notice: page.locator("#notice") });
  }

  async open() {
    await this.page.goto(this.url);
    await this.page.locator("#lab[data-ready]").waitFor({ timeout: 90_000 });
    return this;
  }

  saved = () => expect(this.page.locator("#saved")).toHaveText("Saved");

  async reload() {
    await this.saved();
    await this.open();
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  field = (name) => this.page.locator("#form").getByLabel(name, { exact: true }).and(this.page.locator("input, select, textarea"));
  plate = (name) => this.page.locator(".state, .group").filter({ has: this.page.locator(".name").getByText(name, { exact: true }) });
  row = (text) => this.page.locator(".edge", { hasText: text });
  tab = (name) => this.page.locator(`#tab-${name}`).click();

  async fill(name, value) {
    await this.field(name).fill(String(value));
    await this.field(name).blur();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {Record<string, string | Buffer | number[]>} files */
  choose(files) {
    const chosen = Object.entries(files).map(([name, contents]) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) }));
    return this.page.locator("#chooser").setInputFiles(chosen);
  }

  /** Waits for a project, and for the file that it opens on. */
  async shows(project, path) {
    await expect(this.page.locator("#project option:checked")).toHaveText(project);
    await expect(this.page.locator("#rig")).toHaveValue(path);
  }

  /** Drops files or folders from the disk, as a file manager does. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
    }
    await session.detach();
  }

  async drag(from, to) {
    const centre = async (place) => (place.boundingBox ? place.boundingBox().then(({ x, y, width, height }) => [x + width / 2, y + height / 2]) : place);
    await this.page.mouse.move(...(await centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await centre(to)), { steps: 2 });
    await this.page.mouse.up();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.dispatchEvent("click")]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Of the open file, by default. */
  async text(path) {
    path ??= await this.page.locator("#rig").inputValue();
    return String((await this.download(this.page.locator(`[aria-label="Download ${path}"]`))).bytes);
  }

  paths = () => this.page.locator("#file-list .name").allTextContents();

  /** Types over the next place where the text has `old`, which the editor's own search finds. */
  async retype(old, text) {
    await this.tab("text");
    await this.page.locator(".cm-content").focus();
    await this.keys("ControlOrMeta+Home", "ControlOrMeta+f");
    await this.page.locator(".cm-search [name=search]").fill(old);
    await this.keys("End", "Enter", "Escape");
    await this.page.keyboard.insertText(text);
  }

  /** The canvas's pixels, as the browser composes them, on a square of this many a side. */
  pixels = (side) =>
    this.page.evaluate(
      (side) =>
        new Promise((resolve) =>
          requestAnimationFrame(() => {
            const context = Object.assign(new OffscreenCanvas(side, side).getContext("2d"), { imageSmoothingEnabled: false });
            context.drawImage(document.getElementById("canvas"), 0, 0, side, side);
            resolve([...context.getImageData(0, 0, side, side).data]);
          }),
        ),
      side,
    );

  /** Waits for the canvas's centre to have a colour. */
  draws = (colour) => expect.poll(async () => (await this.pixels(1)).slice(0, 3).join()).toBe(colour);
}

export const test = base.extend({
  viewport: { width: 1366, height: 768 },
  lab: ({ page, site }, use) => use(new Lab(page, site)),
});

export const [RED, GREEN] = ["255,0,0", "0,255,0"];

/** A PNG of 8-pixel squares in a row. */
export function squares(...colours) {
  const row = colours.flatMap((colour) => Array(8).fill(colour.split(",").map(Number)));
  return sharp(Buffer.from(Array(8).fill(row).flat(2)), { raw: { width: row.length, height: 8, channels: 3 } }).png().toBuffer();
}

export function writeAll(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** Reads a zip with none of the lab's code. Each entry must be deflated, and state its size. */
export function unzip(bytes) {
  const files = {};
  for (let at = 0; bytes.readUInt32LE(at) === 0x04034b50; ) {
    const [size, name, extra] = [bytes.readUInt32LE(at + 18), bytes.readUInt16LE(at + 26), bytes.readUInt16LE(at + 28)];
    const start = at + 30 + name + extra;
    files[bytes.toString("utf8", at + 30, at + 30 + name)] = inflateRawSync(bytes.subarray(start, (at = start + size)));
  }
  return files;
}
