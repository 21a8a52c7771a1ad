/** Matches an exception of the class library by its simple name, for `toThrow`. */
export const thrown = (name) => expect.objectContaining({ name: expect.stringMatching(`\\.${name}$`) });
