// The service worker. It keeps a copy of the page, and serves that when the network fails or is slow.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// web/page.py fills in the page's address.
const PAGE = new URL("$page", worker.location.href).href;
const COPIES = "durak-nes";
const PATIENCE_MILLISECONDS = 3000;

/**
 * Fetches the page and caches it. Gives null if the network or the server fails. It waits for the whole body, since a
 * download can stall after its headers.
 * @param {Request} request
 */
async function fetchAndKeep(request) {
  try {
    const response = await fetch(request);
    await response.clone().arrayBuffer();
    if (response.ok) await (await caches.open(COPIES)).put(PAGE, response.clone()).catch(() => {});
    return response.status < 500 ? response : null;
  } catch {
    return null;
  }
}

/** @param {Promise<Response | null>} fresh */
async function freshOrKept(fresh) {
  const kept = await caches.match(PAGE, { cacheName: COPIES });
  if (!kept) return (await fresh) ?? Response.error();
  return (await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))])) ?? kept;
}

worker.addEventListener("install", (event) => {
  event.waitUntil(
    caches
      .open(COPIES)
      .then((copies) => copies.add(PAGE))
      .then(() => worker.skipWaiting()),
  );
});
worker.addEventListener("fetch", (event) => {
  const [path] = event.request.url.split(/[?#]/);
  if (event.request.mode !== "navigate" || (path !== PAGE && !path.startsWith(PAGE + "r/"))) return;
  const fresh = fetchAndKeep(event.request);
  // A slow answer still becomes the copy for next time.
  event.waitUntil(fresh);
  event.respondWith(freshOrKept(fresh));
});
