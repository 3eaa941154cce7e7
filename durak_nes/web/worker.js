// Keeps a copy of the page, and gives that when the network doesn't answer.

const PAGE = new URL($page, location).href;
const COPIES = "durak-nes";

async function freshOrKept(request) {
  const copies = await caches.open(COPIES);
  const response = await fetch(request).catch(() => null);
  if (response?.ok) await copies.put(PAGE, response.clone()).catch(() => {});
  return response && response.status < 500 ? response : (await copies.match(PAGE)) ?? response ?? Response.error();
}

addEventListener("install", (event) => event.waitUntil(caches.open(COPIES).then((copies) => copies.add(PAGE))));
addEventListener("fetch", (event) => {
  const [path] = event.request.url.split(/[?#]/);
  if (event.request.mode === "navigate" && (path === PAGE || path.startsWith(PAGE + "r/"))) {
    event.respondWith(freshOrKept(event.request));
  }
});
