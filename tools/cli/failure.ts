import { getSystemErrorMap } from 'node:util';
import { warn } from './terminal.ts';

export const EXIT = {
  /** The suite crashed or threw, the host could not store its records, or an export is incomplete. */
  failed: 1,
  /** Nothing ran: the call was wrong, or the suite cannot be installed or is not for the handset. */
  refused: 2,
} as const;

/** Ends a command with a message for the user. */
export class CommandError extends Error {
  override name = 'CommandError';

  constructor(
    message: string,
    readonly status: number = EXIT.refused,
  ) {
    super(message);
  }
}

/** Tells the user, and sets the exit status. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommandError) {
    warn(`jamjar: ${error.message}`);
    process.exitCode = error.status;
  } else {
    const detail = (error instanceof Error && error.stack) || String(error);
    warn(...`jamjar: internal error: ${detail}`.split('\n'));
    process.exitCode = EXIT.failed;
  }
}

/**
 * A broken output stream must not lose a run's report and saves.
 * A reader that closes the pipe early, such as `head`, and a terminal that has closed are not failures.
 */
export function surviveClosedStreams(): void {
  let hasFailed = false;
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      if (hasFailed || code === 'EPIPE' || (code === 'EIO' && stream.isTTY)) return;
      hasFailed = true;
      reportFailure(new CommandError(`Cannot print the output: ${message}`, EXIT.failed));
    });
  }
}

/** Does something to a user's file. If the system refuses, the error says `Cannot ${what}: ${why}`. */
export function attempt<Result>(what: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new CommandError(`Cannot ${what}: ${systemMessageOf(error)}`);
  }
}

/** The system's own words for an error, without Node's code and path. */
export function systemMessageOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
