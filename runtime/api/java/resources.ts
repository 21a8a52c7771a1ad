/** The files that are packed with a suite. Each is named by its path from the suite's root, as in `/levels/1.json`. */
import { platform } from '../core/context.ts';
import { scriptPort } from '../platform/script.ts';
import { ByteArrayInputStream } from './io/ByteArrayInputStream.ts';
import { IOException } from './io/IOException.ts';

/** Opens a file of the suite, or returns `null` if there is none. */
export function getResourceAsStream(name: string): ByteArrayInputStream | null {
  const bytes = platform().suite.readResource(name);
  return bytes && new ByteArrayInputStream(bytes);
}

/** The bytes of a file of the suite. Throws `IOException` if there is none. */
export function getResourceAsBytes(name: string): Uint8Array {
  return platform().suite.readResource(name) ?? missing(name);
}

/** The text of a UTF-8 file of the suite. Throws `IOException` if there is none. */
export function getResourceAsText(name: string): string {
  return scriptPort().readText(name) ?? missing(name);
}

/** The value in a JSON file of the suite. Its type is not checked. Throws `IOException` if it cannot be read. */
export function getResourceAsJson<Value = unknown>(name: string): Value {
  const text = getResourceAsText(name);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw error instanceof SyntaxError ? new IOException(`${name} is not JSON: ${error.message}`) : error;
  }
}

function missing(name: string): never {
  throw new IOException(`The suite has no file ${name}`);
}
