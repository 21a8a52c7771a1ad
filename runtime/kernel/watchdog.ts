/**
 * Runs some work, and aborts it if it takes too much of the host's time. Returns false if it was aborted. It is the
 * last guard against a TypeScript suite, because some of QuickJS's built-in functions cannot be interrupted.
 */
export type Watchdog = (work: () => void) => boolean;

/** For a host that cannot stop its own thread, or that monitors it from another thread. */
export const NO_WATCHDOG: Watchdog = (work) => {
  work();
  return true;
};
