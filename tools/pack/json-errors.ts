import * as esbuild from 'esbuild';

export interface JsonError {
  /** Such as `:3:14`, to follow the file's name. It is empty if the place is not known. */
  readonly place: string;
  readonly reason: string;
}

/**
 * Explains why `JSON.parse` refused a text. V8's message has no line, and often no position at all, so the text is
 * parsed again by esbuild, which also names common mistakes such as comments and trailing commas.
 */
export function explainJsonError(text: string, error: Error): JsonError {
  try {
    esbuild.transformSync(text, { loader: 'json', logLevel: 'silent' });
  } catch (failure) {
    const [first] = (failure as esbuild.TransformFailure).errors ?? [];
    if (first?.location) {
      const { line, column, lineText } = first.location;
      // esbuild counts bytes, and editors count characters.
      const before = Buffer.from(lineText).subarray(0, column).toString();
      return { place: `:${line}:${before.length + 1}`, reason: first.text };
    }
  }
  // V8's message may quote several lines of the file.
  return { place: '', reason: error.message.replace(/\s+/g, ' ') };
}
