/** The offline copies of the site: this release, and earlier ones for as long as a tab may be running them. */
import { LAUNCH_LOCK } from './launch-lock.ts';

declare const self: ServiceWorkerGlobalScope;
/** The build defines this. The hash covers the files' contents, so the browser sees each release as a new worker. */
declare const RELEASE: { hash: string; paths: string[] };

const { scope } = self.registration;
/** An origin may hold several sites. */
const CACHE_PREFIX = `jamjar ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.hash;
/** In the cache of an earlier release, this holds the ids of the tabs that were open when it was replaced. */
const OPEN_TABS = new URL('open-tabs.json', scope).href;
/** A launch can stop the storing only between batches. */
const FILES_PER_BATCH = 6;

/** The files of this release. */
export const ADDRESSES: ReadonlySet<string> = new Set(RELEASE.paths.map((path) => new URL(path, scope).href));

export async function storeRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  const requests = [...ADDRESSES].map((address) => new Request(address, { cache: 'no-cache' }));
  while (requests.length > 0) {
    await navigator.locks.request(LAUNCH_LOCK, () => {});
    await cache.addAll(requests.splice(0, FILES_PER_BATCH));
  }
  // A host may go back to a release that had been replaced.
  await cache.delete(OPEN_TABS);
}

/** A file of this release. */
export async function storedFile(address: string): Promise<Response | undefined> {
  const stored = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect `relay.html` to `relay`, and a browser refuses to show a response that remembers a redirect.
  return stored && new Response(stored.body, stored);
}

/** A chunk of any release that is kept. */
export function storedChunk(address: string): Promise<Response | undefined> {
  return caches.match(address, { ignoreVary: true });
}

/** Notes which tabs may be running the releases that this one replaces. */
export async function retireOtherReleases(): Promise<void> {
  const tabs = await openTabs();
  for (const name of await otherReleases()) {
    const cache = await caches.open(name);
    if (!(await cache.match(OPEN_TABS))) await cache.put(OPEN_TABS, Response.json(tabs));
  }
}

/** Deletes each retired release whose tabs have all been closed or reloaded. One that is being stored is not retired. */
export async function dropUnusedReleases(): Promise<void> {
  const tabs = await openTabs();
  for (const cacheName of await otherReleases()) {
    const users: string[] | undefined = await (await caches.match(OPEN_TABS, { cacheName }))?.json();
    if (users?.every((id) => !tabs.includes(id))) await caches.delete(cacheName);
  }
}

async function otherReleases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function openTabs(): Promise<string[]> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(scope)).map(({ id }) => id);
}
