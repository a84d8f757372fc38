// Keeps the whole static page for use offline. The build puts VERSION and FILES above this line.
// A new version waits until every tab of the old one has closed, so that no tab finds its files gone.
const family = `standfast ${self.registration.scope} `;
const current = `${family}${VERSION}`;

async function keepAll() {
  const cache = await caches.open(current);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'reload' })));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const kept = await caches.match(request, { cacheName: current, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepAll()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
