import { posix, win32 } from 'node:path';
import type { Folder } from '../folder.ts';

export function isOutside(path: string): boolean {
  return win32.isAbsolute(path) || path.split('/')[0] === '..';
}

/** IDEs store paths of their authors' computers. This gives the longest ending of one that the project has, if any. */
export function relocate(folder: Folder, given: string): string {
  const path = posix.join(given.replaceAll('\\', '/'), '.').replace(/(?<=.)\/$/, '');
  if (!win32.isAbsolute(path)) return path;
  const steps = path.split('/').slice(1);
  return steps.map((_, first) => steps.slice(first).join('/')).find((ending) => ending && folder.has(ending)) ?? path;
}
