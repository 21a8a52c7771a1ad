/** Ends a suite as crashed. Neither engine lets the suite catch it. */
export class Halt extends Error {
  constructor(
    override readonly name: string,
    message: string,
    /** A TypeScript suite's stack, as QuickJS gives it. */
    public guestStack = '',
  ) {
    super(message);
  }
}
