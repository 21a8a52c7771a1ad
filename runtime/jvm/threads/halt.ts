/** Stops the whole suite. No Java handler sees it. */
export class Halt extends Error {
  constructor(
    override readonly name: string,
    message: string,
  ) {
    super(message);
  }
}
