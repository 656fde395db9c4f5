// What the benchmarks find, and how it is shown.

/**
 * Ours beside a peer, with a sample for each round. Lower is better.
 * @typedef {object} Comparison
 * @property {string} name
 * @property {string} unit
 * @property {number[]} ours
 * @property {number[]} peer
 * @property {number} [reach] How many times faster ours is meant to be.
 *
 * @typedef {object} Figure
 * @property {string} name
 * @property {string} unit
 * @property {number[]} samples
 * @property {number} [most]
 * @property {number} [least]
 *
 * @typedef {Comparison | Figure} Result
 */

/** @type {(samples: number[], share: number) => number} */
export function quantile(samples, share) {
  if (samples.length === 0) throw new Error("nothing was measured");
  return [...samples].sort((a, b) => a - b)[Math.round(share * (samples.length - 1))];
}

/** @type {(samples: number[]) => number} */
export const median = (samples) => quantile(samples, 0.5);

/** @type {(value: number) => string} */
const round = (value) => String(value >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));

/** @type {(samples: number[], unit: string) => string} The median, and the middle half of the samples. */
function summary(samples, unit) {
  const spread = samples.length > 1 ? ` (${round(quantile(samples, 0.25))}–${round(quantile(samples, 0.75))})` : "";
  return `${round(median(samples))} ${unit}${spread}`;
}

/** @type {(result: Result) => string[]} */
function cells(result) {
  const { name, unit } = result;
  /** @type {(target: string, isMet: boolean) => string} */
  const verdict = (target, isMet) => `${target}: ${isMet ? "met" : "MISSED"}`;
  if ("peer" in result) {
    const { ours, peer, reach } = result;
    const times = median(peer) / median(ours);
    return [name, summary(ours, unit), summary(peer, unit), `${round(times)}×`, reach ? verdict(`${reach}×`, times >= reach) : ""];
  }
  const { samples, most, least } = result;
  const ceiling = most === undefined ? "" : verdict(`≤ ${most}`, median(samples) <= most);
  return [name, summary(samples, unit), "", "", least === undefined ? ceiling : verdict(`≥ ${least}`, median(samples) >= least)];
}

/** @type {(results: Result[]) => string} */
export function table(results) {
  const rows = [["", "Ours", "Peer", "Faster", "Target"], ...results.map(cells)];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()).join("\n");
}

/** @type {(results: Result[]) => string} The medians of those that have a peer. */
export function json(results) {
  const entries = results.flatMap((result) => {
    return "peer" in result ? [[result.name, { ours: median(result.ours), peer: median(result.peer), unit: result.unit }]] : [];
  });
  return JSON.stringify(Object.fromEntries(entries), null, 2) + "\n";
}
