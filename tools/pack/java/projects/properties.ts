import { parseLines } from 'dot-properties';
import type { Folder } from '../../folder.ts';

/** Reads a `.properties` file. As in Java, it is Latin-1, with escapes for other characters. */
export function readProperties(folder: Folder, path: string): Map<string, string> {
  const lines = parseLines(Buffer.from(folder.readUnlinked(path)).toString('latin1'));
  return new Map(lines.filter((line) => Array.isArray(line)).map(([key, value]) => [key, value.trim()]));
}
