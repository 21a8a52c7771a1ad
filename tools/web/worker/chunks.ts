/** The Worker's first script, in page/model/worker-loader.ts, defines this. */
declare function loadEveryChunk(): Promise<unknown>;

/**
 * In Firefox, a service worker never takes over a Worker that started before it, as on a first visit. Such a Worker
 * cannot reach the offline copy, so it loads the rest of its code while the host still has it.
 */
export async function loadChunksIfUncontrolled(): Promise<void> {
  const { serviceWorker } = navigator as { serviceWorker?: ServiceWorkerContainer };
  if (serviceWorker?.controller === null) await loadEveryChunk();
}
