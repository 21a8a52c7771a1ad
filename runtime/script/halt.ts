/** The reasons for which a TypeScript suite is halted. */
import { Halt } from '../kernel/halt.ts';

export function runaway(): Halt {
  return new Halt('RunawayError', 'The suite ran for too long without a pause. A loop must await Thread.sleep');
}

export function stackOverflow(guestStack = ''): Halt {
  return new Halt('java.lang.StackOverflowError', 'The suite nested its calls too deeply', guestStack);
}

/** Any other error that passes through the sandbox is a bug in the handset, or a forged call that it rejected. */
export function asHalt(error: unknown): Halt {
  if (error instanceof Halt) return error;
  // A few QuickJS functions, such as its parsers, overflow the host's stack before the one that QuickJS checks.
  const isHostOverflow = /call stack size|too much recursion/.test(String(error));
  return isHostOverflow ? stackOverflow() : new Halt('java.lang.InternalError', String(error));
}
