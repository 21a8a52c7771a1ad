/**
 * Serves the site when its host does not. The host is asked first for every file whose contents can change, so an
 * update is never hidden behind the offline copy.
 * Any other request, including every one to another origin, is left to the browser and to its page's policy.
 */
import {
  ADDRESSES,
  dropUnusedReleases,
  retireOtherReleases,
  storedChunk,
  storedFile,
  storeRelease,
} from './releases.ts';

declare const self: ServiceWorkerGlobalScope;

/** How long the host may take to begin its answer for a page. */
const PAGE_TIMEOUT_MS = 3000;
/** A host that served the page is more likely slow than offline, and its files may be newer than the cached ones. */
const FILE_TIMEOUT_MS = 15_000;
/** A chunk's name has a hash of its contents. */
const CHUNK_NAME = /^[\w-]+-[A-Z0-9]{8}\.js$/;

const { scope } = self.registration;
/** Once the host has timed out, it is not asked again until the page is next opened. */
let isHostSilent = false;

self.addEventListener('install', (event) => event.waitUntil(storeRelease().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  if (request.method !== 'GET' || !address.startsWith(scope)) return;
  if (address === scope) {
    isHostSilent = false;
    event.waitUntil(dropUnusedReleases());
  }
  if (CHUNK_NAME.test(address.slice(scope.length))) event.respondWith(fromCopyFirst(request, address));
  else if (ADDRESSES.has(address)) event.respondWith(fromHostFirst(request, address));
});

async function takeOver(): Promise<void> {
  await retireOtherReleases();
  await dropUnusedReleases();
  await self.clients.claim();
}

async function fromCopyFirst(request: Request, address: string): Promise<Response> {
  return (await storedChunk(address)) ?? fetch(request);
}

async function fromHostFirst(request: Request, address: string): Promise<Response> {
  const stored = await storedFile(address);
  if (!stored) return fetch(request);
  const fresh = isHostSilent ? null : await askHost(request);
  return fresh && fresh.status < 400 ? fresh : stored;
}

/** Resolves to `null` if the host cannot be reached or does not answer in time. */
async function askHost(request: Request): Promise<Response | null> {
  const timeout = new AbortController();
  const giveUp = (): void => {
    isHostSilent = true;
    timeout.abort();
  };
  const timer = setTimeout(giveUp, request.mode === 'navigate' ? PAGE_TIMEOUT_MS : FILE_TIMEOUT_MS);
  const response = await fetch(request, { signal: timeout.signal }).catch(() => null);
  clearTimeout(timer);
  return response;
}
