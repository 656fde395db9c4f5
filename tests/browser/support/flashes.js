// Measures the frames that the game paints against WCAG 2.3.1. `docs/access.md` gives the method.

/** Runs in the page. From now on every scripted frame is measured, into `window.flashes`. */
export function measureFlashes() {
  // The screen is taken as 1024×768, in cells of 8 pixels. Ten degrees of sight are 341×256.
  const [WIDE, HIGH, SIGHT_WIDE, SIGHT_HIGH] = [128, 96, 43, 32];
  const MOST_TRANSITIONS = 6;
  // WCAG adds up the flashes that occur concurrently: here, in one frame or the next. Otherwise any
  // detailed picture that merely moves would count.
  const CONCURRENT_MS = 20;
  const CELLS = WIDE * HIGH;
  const linear = Float32Array.from({ length: 256 }, (_, byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
  const small = new OffscreenCanvas(WIDE, HIGH).getContext("2d", { willReadFrequently: true });
  let [now, last] = [0, new Int32Array(CELLS)];

  /** The largest share of any one field of sight that the marked cells fill. */
  const sums = new Int32Array((WIDE + 1) * (HIGH + 1));
  const largestShare = (marks) => {
    const at = (x, y) => y * (WIDE + 1) + x;
    let most = 0;
    for (let y = 1; y <= HIGH; y++) {
      for (let x = 1; x <= WIDE; x++) {
        sums[at(x, y)] = marks[(y - 1) * WIDE + x - 1] + sums[at(x - 1, y)] + sums[at(x, y - 1)] - sums[at(x - 1, y - 1)];
        const left = Math.max(x - SIGHT_WIDE, 0);
        const top = Math.max(y - SIGHT_HIGH, 0);
        most = Math.max(most, sums[at(x, y)] - sums[at(left, y)] - sums[at(x, top)] + sums[at(left, top)]);
      }
    }
    return most / (SIGHT_WIDE * SIGHT_HIGH);
  };

  /** Follows one quantity in every cell, from peak to valley, and times its last transitions. */
  const follower = (isTransition) => {
    const [low, high] = [new Float32Array(CELLS).fill(Infinity), new Float32Array(CELLS).fill(-Infinity)];
    const [direction, count] = [new Int8Array(CELLS), new Uint32Array(CELLS)];
    const kept = MOST_TRANSITIONS + 1;
    const times = new Float64Array(CELLS * kept).fill(-Infinity);
    const [latest, marks] = [new Float64Array(CELLS).fill(-Infinity), new Uint8Array(CELLS)];
    const since = (cell, transitions) => now - times[cell * kept + ((count[cell] + kept - transitions) % kept)];
    return {
      take(cell, value) {
        if (value < low[cell]) low[cell] = value;
        if (value > high[cell]) high[cell] = value;
        const rose = direction[cell] !== 1 && isTransition(low[cell], value);
        if (rose || (direction[cell] !== -1 && isTransition(value, high[cell]))) {
          direction[cell] = rose ? 1 : -1;
          low[cell] = high[cell] = value;
          times[cell * kept + (count[cell]++ % kept)] = latest[cell] = now;
        }
      },
      /** The share that flashes now, if that is more than the worst so far. */
      worse(worst) {
        let marked = 0;
        for (let cell = 0; cell < CELLS; cell++) marked += marks[cell] = now - latest[cell] <= CONCURRENT_MS && since(cell, kept) < 999;
        return marked > worst * SIGHT_WIDE * SIGHT_HIGH ? Math.max(worst, largestShare(marks)) : worst;
      },
    };
  };
  const general = follower((dark, light) => light - dark >= 0.1 && dark < 0.8);
  const red = follower((less, more) => more - less > 20);

  window.flashes = { frames: 0, moved: 0, general: 0, red: 0 };
  const { runFrames, flashes } = window;
  window.runFrames = (count, ms) => {
    for (let frame = 0; frame < count; frame++) {
      runFrames(1, ms);
      now += ms;
      small.drawImage(document.querySelector("#sky"), 0, 0, WIDE, HIGH);
      const { data } = small.getImageData(0, 0, WIDE, HIGH);
      const pixels = new Int32Array(data.buffer);
      let moved = false;
      for (let cell = 0; cell < CELLS; cell++) {
        if (pixels[cell] === last[cell]) continue;
        moved = true;
        const r = linear[data[4 * cell]];
        const g = linear[data[4 * cell + 1]];
        const b = linear[data[4 * cell + 2]];
        general.take(cell, 0.2126 * r + 0.7152 * g + 0.0722 * b);
        red.take(cell, r >= 0.8 * (r + g + b) ? (r - g - b) * 320 : 0);
      }
      flashes.frames++;
      flashes.moved += moved;
      last = pixels;
      flashes.general = general.worse(flashes.general);
      flashes.red = red.worse(flashes.red);
    }
  };
}
