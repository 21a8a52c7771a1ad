import type { Watchdog } from '../../../runtime/index.ts';
import type { WatchdogMessage } from '../protocol.ts';

let isWatched = false;

function report(watched: boolean): void {
  isWatched = watched;
  postMessage({ isWatched } satisfies WatchdogMessage);
}

function within(watched: boolean, work: () => void): void {
  const before = isWatched;
  report(watched);
  try {
    work();
  } finally {
    report(before);
  }
}

/** A Worker cannot stop itself, so it tells the page when the work begins and ends. */
export const watchdog: Watchdog = (work) => {
  within(true, work);
  return true;
};

/** Suspends the watchdog during a wait that is not the suite's fault. */
export function unwatched(wait: () => void): void {
  if (isWatched) within(false, wait);
  else wait();
}
