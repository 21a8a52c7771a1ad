import type { Watchdog } from '../../../runtime/index.ts';
import type { WatchdogMessage } from '../protocol.ts';

let isWatched = false;

function tell(watched: boolean): void {
  isWatched = watched;
  postMessage({ isWatched } satisfies WatchdogMessage);
}

function within(watched: boolean, work: () => void): void {
  const before = isWatched;
  tell(watched);
  try {
    work();
  } finally {
    tell(before);
  }
}

/** A Worker cannot stop itself, so it tells the page when the work begins and ends. */
export const watchdog: Watchdog = (work) => {
  within(true, work);
  return true;
};

/** For a wait that is no fault of the suite's. */
export function unwatched(wait: () => void): void {
  if (isWatched) within(false, wait);
  else wait();
}
