// The service worker. It keeps one whole build in a cache, so that the game plays offline.
//
// A new build takes over only once every one of its files is in. Pages that are already open are
// never reloaded: their files have hashes in their names and stay in the older caches.

/* global BUILD */

/**
 * The `pack` tool writes `BUILD` above this script. A development build lists no files.
 * @type {{ version: string, files: Record<string, string> }}
 */
// @ts-expect-error See above.
const { version, files } = BUILD;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The origin may hold other games, and other copies of this one.
const PREFIX = `space-escape ${scope} `;
const CURRENT = PREFIX + version;
const BUILDS_KEPT = 3;
/** A header on each stored file. A host may go back to a build whose cache is an old one. */
const STORED_AT = "stored-at";
const offline = Object.keys(files).length > 0;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The page is stored last, so only a whole cache has one. @param {string} cacheName */
const pageIn = (cacheName) => caches.match("index.html", { cacheName, ignoreVary: true });

/** @param {string} name */
async function download(name) {
  // Hosts add to pages, so the page is checked by its end and by the hashed files that it names.
  const isPage = name === "index.html";
  const response = await fetch(name, { cache: "no-cache", integrity: isPage ? "" : files[name] });
  const body = await response.blob();
  const text = isPage ? await body.text() : "";
  const named = Object.keys(files).filter((file) => /\.(js|wasm|css)$/.test(file) && !file.includes("/"));
  if (!response.ok || (isPage && ![...named, "</html>"].every((part) => text.includes(part)))) {
    throw new Error(`${name} is cut off, or not of this build`);
  }
  // A copy, since a page may not be answered with a response that was redirected.
  return new Response(body, { headers: [...response.headers, [STORED_AT, String(Date.now())]] });
}

/** Caches all of this build or none of it. */
async function fill() {
  const names = Object.keys(files).filter((name) => name !== "index.html");
  const [page, ...responses] = await Promise.all(["index.html", ...names].map(download));
  const cache = await caches.open(CURRENT);
  try {
    await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
    await cache.put("index.html", page);
  } catch (error) {
    // An open tab may be using what an earlier install of this build stored.
    if (!(await pageIn(CURRENT))) await caches.delete(CURRENT);
    throw error;
  }
}

/** Many service workers delete every cache but their own, and one may share this origin. */
async function refill() {
  if (!(await pageIn(CURRENT))) await fill();
}

async function activate() {
  const older = (await ourCaches()).filter((name) => name !== CURRENT);
  const times = new Map();
  for (const name of older) times.set(name, Number((await pageIn(name))?.headers.get(STORED_AT) ?? 0));
  older.sort((one, other) => times.get(one) - times.get(other));
  const unwanted = offline ? older.slice(0, 1 - BUILDS_KEPT) : [...older, CURRENT];
  await Promise.all(unwanted.map((name) => caches.delete(name)));
  if (offline) return worker.clients.claim();
  // A development server now stands where a release was, and its pages must not be stale.
  await worker.registration.unregister();
  for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url.split("#")[0]);
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  try {
    // The older caches are for pages that are already open, and never start one.
    for (const cacheName of name === "index.html" ? [CURRENT] : [CURRENT, ...(await ourCaches())]) {
      const response = await caches.match(name, { cacheName, ignoreVary: true });
      if (response) return response;
    }
  } catch {
    // The caches are out of reach, and the network may not be.
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(scope.length) || "index.html";
  if (offline && event.request.method === "GET" && address.startsWith(scope) && !name.startsWith("lab")) {
    event.respondWith(answer(event.request, name));
    if (name === "index.html") event.waitUntil(refill().catch(() => {}));
  }
});
