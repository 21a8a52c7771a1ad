/**
 * Runs some work, and stops it by force if it takes too much of the host's time. Returns false if it had to.
 * It is the last guard against a TypeScript suite: some of QuickJS's built-in functions cannot be interrupted.
 */
export type Watchdog = (work: () => void) => boolean;

/** For a host that has no way to stop its own thread, or that watches from another. */
export const NO_WATCHDOG: Watchdog = (work) => {
  work();
  return true;
};
