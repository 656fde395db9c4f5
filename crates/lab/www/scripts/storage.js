// What survives a reload. Edits are small and must be saved at once, so they go in localStorage;
// the user's own files can be large, so they go in IndexedDB. Either may be missing or full.

const PREFIX = "space-escape:lab:";
const VERSION = 1;
/** The game keeps its saves in the same few megabytes. */
const MAX_CHARACTERS = 600_000;
/** A database that neither opens nor fails must not keep the lab from starting. */
const PATIENCE_MS = 3000;

/**
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
export function recall(key) {
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return record?.version === VERSION ? record : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {object | null} record With `null` the key is removed.
 * @returns {boolean} Whether the record is now stored.
 */
export function remember(key, record) {
  try {
    const text = JSON.stringify({ version: VERSION, ...record });
    if (text.length > MAX_CHARACTERS) return false;
    if (record) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return record === null;
  }
}

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} StoredFile */

/**
 * @template T
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T | undefined>} What the work returned, or `undefined` if it was not committed.
 */
function transact(work) {
  return new Promise((resolve) => {
    const fail = () => resolve(undefined);
    const attempt = (/** @type {() => void} */ step) => {
      try {
        step();
      } catch {
        fail();
      }
    };
    const patience = setTimeout(fail, PATIENCE_MS);
    attempt(() => {
      const opening = indexedDB.open(`${PREFIX}files`, VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
      opening.onerror = fail;
      opening.onsuccess = () =>
        attempt(() => {
          clearTimeout(patience);
          const transaction = opening.result.transaction("files", "readwrite");
          const outcome = work(transaction.objectStore("files"));
          transaction.oncomplete = () => resolve(outcome);
          transaction.onabort = fail;
          opening.result.close();
        });
    });
  });
}

/** @returns {Promise<StoredFile[]>} */
export const storedFiles = async () => (await transact((store) => store.getAll()))?.result ?? [];

/** @param {StoredFile[]} files */
export const storeFiles = async (files) => (await transact((store) => files.map((file) => store.put(file)))) !== undefined;

/** @param {string} [name] With none, all are forgotten. */
export const forgetFiles = (name) => transact((store) => (name === undefined ? store.clear() : store.delete(name)));
