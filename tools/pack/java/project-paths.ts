import { posix, win32 } from 'node:path';
import type { Folder } from '../folder.ts';

/**
 * Why a path that a project names is not used, if it is not. Otherwise a downloaded project could put the user's own
 * files, or the credentials in `.git`, into an archive that is then published.
 */
export function reasonToLeaveOut(folder: Folder, path: string): 'outside' | 'hidden' | 'missing' | null {
  if (win32.isAbsolute(path) || path.split('/')[0] === '..') return 'outside';
  if (/(^|\/)\../.test(path)) return 'hidden';
  return folder.has(path) ? null : 'missing';
}

/** IDEs store paths of their authors' computers. This gives the longest ending of one that the project has, if any. */
export function relocate(folder: Folder, given: string): string {
  const path = posix.join(given.replaceAll('\\', '/'), '.').replace(/(?<=.)\/$/, '');
  if (!win32.isAbsolute(path)) return path;
  const steps = path.split('/').slice(1);
  return steps.map((_, first) => steps.slice(first).join('/')).find((ending) => ending && folder.has(ending)) ?? path;
}
