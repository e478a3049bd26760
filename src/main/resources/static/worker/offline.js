// The service worker. It keeps one release's public files, and answers with them only when the network fails.
// No page that was made for a player is ever kept, so none can outlive "Delete my data".

/** @typedef {{ release: { name: string, files: string[] } }} Served what the server writes ahead of this script */
const worker = /** @type {ServiceWorkerGlobalScope & Served} */ (/** @type {unknown} */ (self));

/** Caches belong to the whole host, which may serve other sites under other paths. */
const OURS = `slidewise ${worker.registration.scope} `;
const CACHE = OURS + worker.release.name;
const GAME = "offline";
const NO_CONNECTION = "no-connection";

worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate") {
    const playable = path === "" || path === GAME || /^b\/[^/]+$/.test(path);
    event.respondWith(fetch(request).catch(() => kept(playable ? GAME : NO_CONNECTION)));
  } else if (worker.release.files.includes(`./${path}`)) {
    event.respondWith(fetchOrKept(request, path));
  }
});

/** Keeps all of a release or none of it. Without cookies the server has nothing private to put in a page. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  const addresses = [GAME, NO_CONNECTION, ...worker.release.files];
  await cache.addAll(addresses.map((address) => new Request(address, { credentials: "omit" })));
  // During an upgrade another node may have drawn the page, for scripts and styles that are not in this cache.
  const page = await (await kept(GAME)).text();
  const linked = [...page.matchAll(/(?:src|href)="[^"]*?(\/(?:js|css)\/[^"]+)"/g)].map((link) => `.${link[1]}`);
  if (!linked.every((file) => worker.release.files.includes(file))) {
    await caches.delete(CACHE);
    throw new Error("The page and its files are of different releases");
  }
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * The network comes first, by way of the browser's own cache, since a picture keeps its address from release to release.
 * @param {Request} request
 * @param {string} path
 */
function fetchOrKept(request, path) {
  return fetch(request).catch(() => kept(path));
}

/** @param {string} address */
async function kept(address) {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
}
