// IndexedDB as promises. It may be missing, full or stuck.

/** A database that neither opens nor fails must not keep the lab from starting. */
const PATIENCE_MS = 10_000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {string} name
 * @param {Record<string, string | string[]>} stores Each one's key path.
 */
export function database(name, stores) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;

  /** @returns {Promise<IDBDatabase>} */
  const connect = () =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => Object.entries(stores).forEach(([store, keyPath]) => opening.result.createObjectStore(store, { keyPath }));
      setTimeout(() => reject(new Error("the database does not answer")), PATIENCE_MS);
      answer(opening).then((opened) => {
        // Clearing the site's data closes it.
        opened.onclose = opened.onversionchange = () => {
          opened.close();
          connection = undefined;
        };
        resolve(opened);
      }, reject);
    });

  /**
   * Does all of the work or none of it. The work may await only this transaction's requests.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Record<string, IDBObjectStore>) => Promise<T>} work
   */
  return async function transact(mode, work) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      const begun = (transaction = (await (connection ??= connect())).transaction(Object.keys(stores), mode));
      const ended = new Promise((resolve, reject) => Object.assign(begun, { oncomplete: resolve, onabort: () => reject(begun.error) }));
      const opened = Object.fromEntries(Object.keys(stores).map((store) => [store, begun.objectStore(store)]));
      return (await Promise.all([work(opened), ended]))[0];
    } catch (error) {
      if (!transaction) connection = undefined;
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      throw error;
    }
  };
}
