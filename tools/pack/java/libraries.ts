import { existsSync, readFileSync } from 'node:fs';
import { basename, resolve, win32 } from 'node:path';
import { DEFAULT_PROFILE, InstallError } from '../../../runtime/index.ts';
import { sourceOf } from '../../../runtime/jam/install/byte-source.ts';
import { type Entries, unzip } from '../../../runtime/jam/install/zip.ts';
import type { Folder } from '../folder.ts';
import { PackError } from '../pack-error.ts';
import { apiClassesOf } from './api/api-jar.ts';
import { isOutside, relocate } from './project-paths.ts';
import type { LibraryPath } from './projects/project.ts';

export interface Library {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What goes into the suite. */
  readonly packed: Entries;
  /** Whether it is a toolkit's copy of an API, such as `midpapi20.jar`, which no suite may contain. */
  readonly isApi: boolean;
}

export async function readLibraries(
  folder: Folder,
  paths: readonly LibraryPath[],
  warnings: string[],
): Promise<Library[]> {
  if (paths.length === 0) return [];
  const apiClasses = new Set((await apiClassesOf(DEFAULT_PROFILE)).map(({ name }) => name));
  const libraries: Library[] = [];
  for (const { path, isPacked } of paths) {
    const file = findArchive(folder, path);
    if (!file) {
      warnings.push(`The project's library ${path} is left out, because it is missing`);
      continue;
    }
    const name = basename(file);
    const bytes = readFileSync(file);
    const { entries, damaged } = await unzip(sourceOf({ name, bytes })).catch((error) => {
      throw error instanceof InstallError ? new PackError(error.message) : error;
    });
    if (damaged.length > 0) throw new PackError(`${name}: ${damaged[0]} is damaged`);
    const classes = [...entries.keys()].flatMap((entry) => /^(.+)\.class$/.exec(entry)?.[1] ?? []);
    const ofApis = classes.filter((each) => /^javax?\//.test(each) || apiClasses.has(each));
    const isApi = ofApis.length > classes.length / 2;
    const packed = [...entries].filter(([entry]) => isPacked && !isApi && !/^META-INF\/|\.java$/i.test(entry));
    libraries.push({ name, bytes, isApi, packed: new Map(packed) });
  }
  return libraries;
}

function findArchive(folder: Folder, given: string): string | undefined {
  const path = relocate(folder, given);
  if (!isOutside(path) && folder.has(path)) {
    folder.refuseLinks(path);
    return folder.resolve(path);
  }
  // An archive of resources could hold any of the user's files, so only a JAR is taken from outside the project.
  const candidates = [
    ...(/\.jar$/i.test(path) ? [path] : []),
    ...['lib', 'libs'].map((dir) => `${dir}/${win32.basename(path)}`),
  ];
  return candidates.map((each) => resolve(folder.resolve('.'), each)).find((file) => existsSync(file));
}
