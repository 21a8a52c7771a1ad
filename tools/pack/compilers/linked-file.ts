import { posix, win32 } from 'node:path';
import { Unsupported } from './binary-writer.ts';

/** Resolves one file's reference to another as a path in `res/`. */
export function linkedFile(from: string, link: string): string {
  const path = posix.join(posix.dirname(from), link.replaceAll('\\', '/'));
  if (win32.isAbsolute(link) || path.startsWith('../')) {
    throw new Unsupported(`${link} lies outside res/. Move it there, and choose it again in the editor`);
  }
  return path;
}
