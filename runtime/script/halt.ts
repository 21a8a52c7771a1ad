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
