// Checks of the screen that is showing. Each returns a list of what is wrong, in words.

import axe from "axe-core";

const CONTROLS = "button,a,input,textarea";

/** Runs in the page. What a player can see and reach, with boxes in CSS pixels. */
function survey(selector) {
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest("[inert],.unseen");
  const nameOf = (element) => element.ariaLabel ?? element.alt ?? element.textContent;
  const boxOf = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const place = (element) => {
    const scroller = element.closest(".body");
    return {
      layer: element.closest(".notice,.loading")?.className ?? "screen",
      scroller: scroller && boxOf(scroller.getBoundingClientRect()),
    };
  };
  const elements = [...document.querySelectorAll(`#stage :is(${selector},img,.hearts,.hud,.hint)`)].filter(isSeen);
  const things = elements.map((element) => ({
    name: nameOf(element),
    isControl: element.matches(selector),
    box: boxOf(element.getBoundingClientRect()),
    ...place(element),
  }));

  const lines = [];
  const walker = document.createTreeWalker(document.querySelector("#stage"), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const [element, range] = [node.parentElement, new Range()];
    if (!node.data.trim() || !isSeen(element)) continue;
    range.selectNode(node);
    const { color, fontSize } = getComputedStyle(element);
    const holder = element.closest("button,label,.card,li");
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A font's box is taller than its letters.
      const [middle, half] = [(top + bottom) / 2, 0.4 * parseFloat(fontSize)];
      lines.push({
        name: node.data,
        box: { left, right, top: middle - half, bottom: middle + half },
        color: color.match(/[\d.]+/g).map(Number),
        disabled: element.matches(":disabled"),
        holder: holder && boxOf(holder.getBoundingClientRect()),
        within: elements.flatMap((thing, index) => (thing.contains(element) ? [index] : [])),
        ...place(element),
      });
    }
  }
  return { things, lines, window: { left: 0, top: 0, right: innerWidth, bottom: innerHeight } };
}

const SLACK = 1;
const crosses = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
const fitsAcross = (box, outer) => box.left >= outer.left - SLACK && box.right <= outer.right + SLACK;
const fits = (box, outer) => fitsAcross(box, outer) && box.top >= outer.top - SLACK && box.bottom <= outer.bottom + SLACK;
const isScrolledAway = ({ box, scroller }) => scroller && !fits(box, scroller);

/** Controls under 44 pixels, and anything that is cut off or lies over something else. */
export async function layoutFaults(page) {
  const { things, lines, window } = await page.evaluate(survey, CONTROLS);
  const faults = [];
  for (const { name, box } of things.filter(({ isControl }) => isControl)) {
    if (Math.min(box.right - box.left, box.bottom - box.top) < 43.9) faults.push(`"${name}" is under 44 px`);
  }
  const all = [...things, ...lines];
  for (const { name, box, scroller, holder } of all) {
    const shows = scroller ? fitsAcross(box, scroller) && fits(scroller, window) : fits(box, window);
    if (!shows || (holder && !(scroller ? fitsAcross : fits)(box, holder))) faults.push(`"${name}" is cut off`);
  }
  all.forEach((later, place) =>
    all.slice(0, place).forEach((earlier, index) => {
      const apart = later.layer !== earlier.layer || !later.scroller !== !earlier.scroller || later.within?.includes(index);
      if (!apart && crosses(later.box, earlier.box)) faults.push(`"${later.name}" overlaps "${earlier.name}"`);
    }),
  );
  return faults;
}

/** Runs in the page. For each line, the contrast that 19 in 20 of the pixels behind it reach. */
async function contrasts([png, lines]) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
  context.drawImage(picture, 0, 0);
  const linear = Array.from({ length: 256 }, (_, byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
  const light = ([red, green, blue]) => 0.2126 * linear[red] + 0.7152 * linear[green] + 0.0722 * linear[blue] + 0.05;
  return lines.map(({ box, color }) => {
    const { data } = context.getImageData(box.left, box.top, box.right - box.left, box.bottom - box.top);
    const [ratios, opacity] = [[], color[3] ?? 1];
    for (let at = 0; at < data.length; at += 4) {
      const behind = [data[at], data[at + 1], data[at + 2]];
      const ratio = light(behind.map((byte, index) => Math.round(byte + (color[index] - byte) * opacity))) / light(behind);
      ratios.push(Math.max(ratio, 1 / ratio));
    }
    return ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 20)];
  });
}

/** Text under 4.5:1, against a screenshot with the letters and their shadows taken out. */
export async function contrastFaults(page) {
  const { lines, window } = await page.evaluate(survey, CONTROLS);
  const cover = await page.evaluate(() => document.querySelector(".notice")?.getBoundingClientRect().toJSON());
  const isCovered = (line) => cover && line.layer === "screen" && crosses(line.box, cover);
  const seen = lines.filter((line) => !line.disabled && crosses(line.box, window) && !isScrolledAway(line) && !isCovered(line));
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { -webkit-text-fill-color: #0000 !important; text-shadow: none !important }");
    document.adoptedStyleSheets.push(sheet);
  });
  const png = await page.screenshot({ scale: "css" });
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  const ratios = await page.evaluate(contrasts, [png.toString("base64"), seen]);
  return seen.flatMap(({ name }, index) => (ratios[index] >= 4.5 ? [] : [`"${name}" has ${ratios[index].toFixed(2)}:1`]));
}

export async function axeFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `axe: ${id} at ${target}`));
  });
}

/** Tabs through the controls. Each must take the focus in turn, in sight and with a ring. */
export async function focusFaults(page) {
  const faults = [];
  if (await page.locator("[role=dialog]:not(:focus-within)").count()) faults.push("the focus is outside the panel");
  const before = await page.evaluateHandle(() => document.activeElement);
  const controls = await page.evaluateHandle(
    (selector) => [...document.querySelectorAll(`#page :is(${selector},[tabindex='0']):not([inert] *,[hidden],:disabled)`)],
    CONTROLS,
  );
  const count = await controls.evaluate((controls) => (document.querySelector("#stage").focus(), controls.length));
  for (let index = 0; index < count; index++) {
    await page.keyboard.press("Tab");
    const fault = await controls.evaluate((controls, index) => {
      const control = controls[index];
      const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(control);
      const { x, y, width, height } = control.getBoundingClientRect();
      const name = `"${control.ariaLabel ?? control.textContent}"`;
      if (control !== document.activeElement) return `Tab misses ${name}`;
      if (outlineStyle === "none" || parseFloat(outlineWidth) < 2 || outlineColor.endsWith(", 0)")) return `${name} has no focus ring`;
      if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return `${name} has the focus out of sight`;
    }, index);
    if (fault) faults.push(fault);
  }
  await before.evaluate((element) => element.focus());
  return faults;
}

/** Forced colours drop every fill, and leave the pale icons on a ground that may be white. */
export function forcedColorFaults(page) {
  return page.evaluate(() => {
    const isPale = (color) => color === "rgba(0, 0, 0, 0)" || color.match(/\d+/g).slice(0, 3).some((channel) => channel > 128);
    const ground = getComputedStyle(document.querySelector("#retry")).backgroundColor;
    return [...document.querySelectorAll("#page :is(button,a):not([inert] *,[hidden])")].flatMap((control) => {
      const [style, icon] = [getComputedStyle(control), getComputedStyle(control, "::before")];
      const faults = [
        parseFloat(style.borderTopWidth) < 1 && "has no edge",
        icon.backgroundImage.includes("icons") && isPale(icon.backgroundColor) && "has a pale icon on no dark ground",
        control.ariaPressed === "true" && style.backgroundColor === ground && "does not look pressed",
      ];
      return faults.filter(Boolean).map((fault) => `"${control.ariaLabel ?? control.textContent}" ${fault}`);
    });
  });
}
