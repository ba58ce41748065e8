// The service worker: it keeps one whole build, or none, for offline use.
// The build puts the constant BUILD before this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// Other apps share a Pages origin, and so may a second Tickwerk at another path.
const prefix = `tickwerk ${root} `;
const cacheName = prefix + BUILD.id;

/**
 * Each file must match its hash, so a deploy that is half uploaded fails here
 * and the version in use stays. Nothing is stored until all have arrived.
 */
async function install() {
  const downloads = await Promise.all(
    Object.entries(BUILD.files).map(async ([path, integrity]) => {
      // wasm_exec/response.js says why there is a second try.
      const response = await fetch(root + path, { cache: "no-cache", integrity }).catch(() => fetch(root + path, { cache: "no-store", integrity }));
      if (!response.ok) throw new Error(`${path}: status ${response.status}`);
      // Some hosts redirect index.html to its folder, and a browser refuses to show a page that came by such a detour.
      return { url: root + path, response: response.redirected ? new Response(await response.blob(), response) : response };
    }),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(({ url, response }) => cache.put(url, response)));
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  const cached = await caches.match(root + path, { cacheName, ignoreVary: true });
  if (cached) return cached;
  // Another app on the origin has emptied our cache. Fill it again for the next visit.
  if (path === "index.html") event.waitUntil(install().catch(() => {}));
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(root)) return;
  const path = address.slice(root.length) || "index.html";
  if (Object.hasOwn(BUILD.files, path)) event.respondWith(answer(event, path));
});
