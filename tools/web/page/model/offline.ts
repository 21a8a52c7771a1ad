import { LAUNCH_LOCK } from '../../offline/launch-lock.ts';

/** A game draws its first frames after its launch has resolved. */
const FIRST_FRAMES_MS = 500;
/** A launch can stall, and a browser gives up a service worker that takes too long to install. */
const MAX_LAUNCH_MS = 10_000;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Has the browser keep the site for when there is no network. A frame registers the service worker: if the page's own
 * policy allowed it, the Worker that runs suites would inherit that, and could start another with no policy at all.
 */
export function keepOffline(): void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: 'offline.html' });
  frame.addEventListener('load', async () => {
    try {
      // A page that is served over plain HTTP has no service workers.
      await frame.contentWindow?.navigator.serviceWorker?.register('service-worker.js');
    } catch (error) {
      console.warn('The site could not be stored for use offline.', error);
    }
    frame.remove();
  });
  document.body.append(frame);
}

/** Storing the site takes the network and the processor, so it waits for a game that the user is waiting for. */
export function pauseOfflineCopy(launch: Promise<unknown>): void {
  const hold = async (): Promise<void> => {
    await Promise.race([Promise.allSettled([launch]), sleep(MAX_LAUNCH_MS)]);
    await sleep(FIRST_FRAMES_MS);
  };
  // A page that is served over plain HTTP has no locks either.
  void navigator.locks?.request(LAUNCH_LOCK, { mode: 'shared' }, hold);
}
