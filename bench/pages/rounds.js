// Times two pieces of work in turns, in one page. Each call runs in an animation frame of its own,
// as a game's would, so it starts with whatever the browser has left in the processor's caches.

/**
 * @typedef {object} Duel
 * @property {() => void} ours One frame.
 * @property {() => void} peer
 * @property {() => void} [check] Throws unless both have the same result, after as many frames.
 */

const ROUNDS = 15;
const WARM_UP_ROUNDS = 3;
const FRAMES_A_ROUND = 10;

/** @type {(frame: () => void) => Promise<number>} The mean, in milliseconds. */
async function time(frame) {
  let total = 0;
  for (let count = 0; count < FRAMES_A_ROUND; count++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    frame();
    total += performance.now() - start;
  }
  return total / FRAMES_A_ROUND;
}

/** @type {(duel: Duel) => Promise<{ ours: number[], peer: number[] }>} Milliseconds a frame, in each round. */
export async function timeRounds(duel) {
  if (!crossOriginIsolated) throw new Error("the page's clock is too coarse without cross-origin isolation");
  const rounds = [];
  duel.check?.();
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) rounds.push([await time(duel.ours), await time(duel.peer)]);
  duel.check?.();
  const counted = rounds.slice(WARM_UP_ROUNDS);
  return { ours: counted.map(([ours]) => ours), peer: counted.map(([, peer]) => peer) };
}
