/** The reasons for which a TypeScript suite is halted. */
import { Halt } from '../kernel/halt.ts';

export function runaway(): Halt {
  return new Halt('RunawayError', 'The suite ran for too long without a pause. A loop must await Thread.sleep');
}

export function stackOverflow(guestStack = ''): Halt {
  return new Halt('java.lang.StackOverflowError', 'The suite nested its calls too deeply', guestStack);
}

/** Anything else that is thrown through the sandbox is a fault of the handset's, or a forged call that it refused. */
export function asHalt(error: unknown): Halt {
  if (error instanceof Halt) return error;
  // A few of QuickJS's own functions, such as its parsers, use more of the host's stack than of the one that it checks.
  const isHostOverflow = /call stack size|too much recursion/.test(String(error));
  return isHostOverflow ? stackOverflow() : new Halt('java.lang.InternalError', String(error));
}
