/**
 * Keeps one whole release of the site. The host is always asked first, so an update is never hidden behind the copy.
 * Any other request, and so every one to another origin, is left to the browser and to its page's policy.
 */
declare const self: ServiceWorkerGlobalScope;
/** The build defines this. The hash covers the files' contents, so the browser sees each release as a new worker. */
declare const RELEASE: { hash: string; paths: string[] };

const { scope } = self.registration;
/** An origin may hold several sites. */
const CACHE_PREFIX = `jamjar ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.hash;
const ADDRESSES = new Set(RELEASE.paths.map((path) => new URL(path, scope).href));

self.addEventListener('install', (event) => event.waitUntil(storeRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  if (event.request.method === 'GET' && ADDRESSES.has(address)) event.respondWith(answer(event.request, address));
});

async function storeRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([...ADDRESSES].map((address) => new Request(address, { cache: 'no-cache' })));
  await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request, address: string): Promise<Response> {
  const fresh = await fetch(request).catch(() => Response.error());
  if (fresh.type !== 'error' && fresh.status < 400) return fresh;
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

export {};
