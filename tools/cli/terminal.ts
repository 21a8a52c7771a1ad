/** All that the command prints goes through here, so that a suite's text cannot send escape sequences to the terminal. */

/** Control characters, and those that break the line or reverse the text after them. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Escapes control characters, so that the text prints as one line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Writes lines of a command's result to standard output. */
export function print(...lines: string[]): void {
  for (const line of lines) process.stdout.write(`${printable(line)}\n`);
}

/** Writes lines to standard error. */
export function warn(...lines: string[]): void {
  for (const line of lines) process.stderr.write(`${printable(line)}\n`);
}

/** `printable` escapes as JSON does, so this reads back as the same value. */
export function printJson(value: unknown): void {
  for (const line of JSON.stringify(value, null, 2).split('\n')) print(line);
}

/**
 * Writes a suite's output: unchanged to a file or pipe, and to a terminal with control characters escaped, except tabs
 * and line ends.
 */
export function writeSuiteOutput(stream: NodeJS.WriteStream, text: string): void {
  stream.write(stream.isTTY ? text.replace(/\r?\n|[^\t\r\n]+|\r/g, keepLineEnds) : text);
}

function keepLineEnds(piece: string): string {
  return piece.endsWith('\n') ? '\n' : printable(piece);
}

export function canAsk(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** Asks on the terminal. The answer is in lower case, and empty if the input has ended. */
export async function ask(question: string): Promise<string> {
  const { createInterface } = await import('node:readline');
  process.stderr.write(`${printable(question)} `);
  const lines = createInterface({ input: process.stdin });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value.trim().toLowerCase();
}

/** Asks a question whose answer is no unless the user says yes. */
export async function confirm(question: string): Promise<boolean> {
  return ['y', 'yes'].includes(await ask(`${question} (y/N)`));
}
