// Looks for parts of the page that hide the play.

/** Runs in the page. Plays on for some frames, and lists what was opaque over a bird, a pig or a bullet. */
function watch(frames) {
  const [faults, faded] = [new Set(), new Set()];
  const alphaOf = (color) => Number(/^rgba\(.*, ([\d.]+)\)$/.exec(color)?.[1] ?? 1);
  const opacityOf = (element) => (element ? getComputedStyle(element).opacity * opacityOf(element.parentElement) : 1);
  const hasWords = (element) => [...element.childNodes].some((node) => node.data?.trim());
  for (let frame = 0; frame < frames; frame++) {
    window.runFrames(1, 50, false);
    for (const animation of document.getAnimations()) if (animation.effect.getTiming().iterations === 1) animation.finish();
    const { field, player, pigs, bullets = [] } = window.spaceEscape.snapshot();
    const things = [["the bird", [player], 24], ["a pig", pigs, 24], ["a bullet", bullets, 6]];
    const inside = (value, side) => Math.min(Math.max(value, 0), side) * field.scale;
    for (const element of document.querySelectorAll("#page :is(.playing *, .notice)")) {
      const box = element.getBoundingClientRect();
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      const ink = hasWords(element) || backgroundImage !== "none" ? 1 : alphaOf(backgroundColor);
      if (ink === 0 || element.closest(".unseen")) continue;
      for (const [name, list, reach] of things) {
        const isUnder = ({ x, y }) =>
          Math.min(box.right, field.left + inside(x + reach, field.width)) - Math.max(box.left, field.left + inside(x - reach, field.width)) > 1 &&
          Math.min(box.bottom, field.top + inside(y + reach, field.height)) - Math.max(box.top, field.top + inside(y - reach, field.height)) > 1;
        const part = element.closest(".slot,.notice").className;
        if (list.some(isUnder)) (ink * opacityOf(element) > 0.5 ? faults : faded).add(`${part} over ${name}`);
      }
    }
  }
  return { faults: [...faults], faded: [...faded] };
}

/** Runs in the page. What has outgrown its slot, and so could reach the field. */
function spills() {
  return [...document.querySelectorAll(".slot *")].flatMap((element) => {
    const [box, slot] = [element, element.closest(".slot")].map((it) => it.getBoundingClientRect());
    const beyond = Math.max(slot.left - box.left, slot.top - box.top, box.right - slot.right, box.bottom - slot.bottom);
    const shown = box.width > 0 && element.checkVisibility({ opacityProperty: true }) && getComputedStyle(element).display !== "inline";
    return shown && beyond > 1.5 ? [`"${element.className || element.textContent}" spills out of ${element.closest(".slot").className}`] : [];
  });
}

/** `faded` lists what lay over something, and had given way to it. */
export async function coverFaults(page, frames) {
  const { faults, faded } = await page.evaluate(watch, frames);
  return { faults: [...faults, ...(await page.evaluate(spills))], faded };
}
