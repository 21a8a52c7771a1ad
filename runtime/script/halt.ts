/** Ends a suite as crashed. It is thrown outside the sandbox, so the suite cannot catch it. */
export class Halt extends Error {
  constructor(
    override readonly name: string,
    message: string,
    /** The guest's stack, as QuickJS gives it. */
    public guestStack = '',
  ) {
    super(message);
  }
}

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
