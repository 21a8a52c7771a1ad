/** `jamjar/globals`: the globals that a suite has in addition to JavaScript's own. */

interface Console {
  /** Writes a line to the handset's log, or to standard output under `jamjar run`. */
  log(...values: unknown[]): void;
  /** As `log`, but to standard error. */
  warn(...values: unknown[]): void;
  /** As `log`, but to standard error. */
  error(...values: unknown[]): void;
}

declare var console: Console;
