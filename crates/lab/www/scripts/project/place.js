// Which file of which project was open: in this tab or, for a new tab, in any.

const KEY = "space-escape:lab:place";
const STORAGES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @typedef {{id: string, path: string}} Place */

/** @returns {Place | undefined} */
export function recallPlace() {
  for (const storage of STORAGES) {
    try {
      const { id, path } = JSON.parse(window[storage].getItem(KEY) ?? "");
      if (typeof id === "string" && typeof path === "string") return { id, path };
    } catch {
      // The other may have it.
    }
  }
  return undefined;
}

/** @param {Place} place */
export function rememberPlace(place) {
  for (const storage of STORAGES) {
    try {
      window[storage].setItem(KEY, JSON.stringify(place));
    } catch {
      // The next visit opens on the hero instead.
    }
  }
}
