// @ts-nocheck
// Drives the game in a page. Its frames are scripted, so a test does not depend on the speed of
// the machine: time passes only in `frames` and `ticks`.

const TICK_MS = 1000 / 60;
const DOUBLE_TAP_MS = 450;

/** Runs in the page, before the game. Frames run by themselves until the menu is up. */
export function scriptFrames() {
  const waiting = [];
  let now = 0;
  // Pixels that the next frame paints over are most of a test's time, so they are left out.
  let unseen = false;
  const draws = [...["drawImage", "setTransform", "transform"].map((name) => [CanvasRenderingContext2D, name]), [window.WebGL2RenderingContext, "drawArraysInstanced"]];
  for (const [{ prototype } = { prototype: {} }, name] of draws) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      if (!unseen || !this.canvas.isConnected) draw.apply(this, values);
    };
  }
  window.runFrames = (count, ms, paintLast = true) => {
    // The painter spreads slow work over frames, which would tie their number to the machine's speed.
    const [dateNow, began] = [Date.now, Date.now()];
    Date.now = () => began;
    for (let frame = 1; frame <= count; frame++) {
      now += ms;
      unseen = frame < count || !paintLast;
      for (const callback of waiting.splice(0)) callback(now);
    }
    unseen = false;
    Date.now = dateNow;
  };
  const real = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    if (window.spaceEscape) return waiting.push(callback);
    return real(() => callback(now));
  };
}

export class Game {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.fingers = new Map();
    this.lastTap = 0;
    this.downloads = new Set();
    page.on("request", (request) => this.downloads.add(request));
    for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => this.downloads.delete(request));
  }

  async open(rest = "?seed=1", { scripted = true } = {}) {
    if (scripted && !this.scripted) await this.page.addInitScript(scriptFrames);
    this.scripted ||= scripted;
    await this.page.goto(this.site.url + rest);
    await this.ready();
    return this;
  }

  async ready() {
    await this.page.waitForFunction(() => window.spaceEscape, null, { polling: 20 });
    // Frames that wait for an image run no ticks, so let them all arrive first.
    await this.page.evaluate(() =>
      Promise.allSettled(
        [...document.querySelectorAll("link[as=image]")].map(({ href }) => Object.assign(new Image(), { src: href }).decode()),
      ),
    );
  }

  snapshot() {
    return this.page.evaluate(() => window.spaceEscape.snapshot());
  }

  /** Returns the snapshot after them. */
  frames(count = 1, ms = TICK_MS) {
    return this.page.evaluate(([count, ms]) => (window.runFrames(count, ms), window.spaceEscape.snapshot()), [count, ms]);
  }

  /** Exactly this many ticks, at three a frame for speed. */
  async ticks(count) {
    await this.frames(Math.floor(count / 3), 3 * TICK_MS);
    return this.frames(count % 3);
  }

  /** Frames of no time, which bring back the decoration that long frames have thinned out. */
  rest() {
    return this.frames(300, 0);
  }

  /** Frames of no time until all that the game asks for has arrived and been painted, however long that takes. */
  async stocked() {
    for (let quiet = 0; quiet < 3; quiet = this.downloads.size > 0 ? 0 : quiet + 1) {
      await this.frames(40, 0);
      await this.page.waitForTimeout(100);
    }
  }

  /** Practises a sky or a boss, with a picture that does not depend on the speed of the downloads. */
  async practise(place) {
    await this.stocked();
    await this.click("Practice");
    await this.click(place);
    await this.stocked();
    return this.until(({ screen }) => screen === "playing");
  }

  /** Runs frames, with real time between them for downloads, until `done(snapshot)`. */
  async until(done, { step = 3, most = 2000 } = {}) {
    for (let round = 0; round < most; round++) {
      const snapshot = await this.ticks(step);
      if (await done(snapshot)) return snapshot;
    }
    throw new Error(`never happened: ${done}`);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    return this.frames();
  }

  async start() {
    await this.page.keyboard.press("Enter");
    return this.until(({ screen }) => screen === "playing", { step: 1 });
  }

  /** Ends the run, and waits until the last screen takes input. */
  async quit() {
    const { paused } = await this.snapshot();
    if (!paused) await this.press("Escape");
    // Ascent pauses instead, and then asks. Clicks from a script leave the device as it was.
    while (["pause", "quit"].includes((await this.snapshot()).panel)) {
      await this.page.evaluate(() => document.querySelector(".panel .body > button:last-of-type").dispatchEvent(new MouseEvent("click", { bubbles: true })));
      await this.frames();
    }
    return this.ticks(31);
  }

  button(name) {
    // A mode's card goes on to say its best score.
    if (name === "Classic" || name === "Ascent") return this.button(new RegExp(`^${name}`)).and(this.page.locator(".mode"));
    return this.page.getByRole("button", typeof name === "string" ? { name, exact: true } : { name }).and(this.page.locator(":not([inert] *)"));
  }

  async click(name) {
    await this.button(name).click();
    return this.frames();
  }

  /** Sooner, a tap near the last would be the second of a double tap, which the game ignores. */
  async tap(control) {
    await this.page.waitForTimeout(Math.max(this.lastTap + DOUBLE_TAP_MS - Date.now(), 0));
    await control.tap();
    this.lastTap = Date.now();
  }

  /** A point of the field, in CSS pixels. */
  async onScreen(x, y) {
    const { field } = await this.snapshot();
    return [field.left + x * field.scale, field.top + y * field.scale];
  }

  /** Puts a finger down, or moves it. */
  async finger(id, x, y) {
    const type = this.fingers.has(id) ? "touchMove" : "touchStart";
    this.fingers.set(id, { id, x, y });
    await this.touch(type, [...this.fingers.values()]);
  }

  async lift(id) {
    const lifted = this.fingers.get(id);
    this.fingers.delete(id);
    await this.touch("touchEnd", [lifted]);
  }

  async touch(type, touchPoints) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
