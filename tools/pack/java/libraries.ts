import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve, win32 } from 'node:path';
import { InstallError } from '../../../runtime/index.ts';
import { sourceOf } from '../../../runtime/jam/install/byte-source.ts';
import { type Entries, unzip } from '../../../runtime/jam/install/zip.ts';
import { PackError } from '../pack-error.ts';
import type { LibraryPath } from './projects/project.ts';

export interface Library {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What goes into the suite. */
  readonly packed: Entries;
  /** Whether it is a toolkit's copy of an API, such as `midpapi20.jar`, which no suite may contain. */
  readonly isApi: boolean;
}

/** @param apiClasses The names of the classes that Jamjar has. */
export async function readLibraries(
  dir: string,
  paths: readonly LibraryPath[],
  apiClasses: ReadonlySet<string>,
  warnings: string[],
): Promise<Library[]> {
  const libraries: Library[] = [];
  for (const { path, isPacked } of paths) {
    const file = findArchive(dir, path);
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
    const ofApis = classes.filter((each) => apiClasses.has(each) || /^javax?\//.test(each));
    const isApi = ofApis.length > classes.length / 2;
    const packed = [...entries].filter(([entry]) => isPacked && !isApi && !/^META-INF\/|\.java$/i.test(entry));
    libraries.push({ name, bytes, isApi, packed: new Map(packed) });
  }
  return libraries;
}

/** IDEs store paths of the author's own computer, so a library is also looked for by name within the project. */
function findArchive(dir: string, path: string): string | undefined {
  const isFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
  // An archive of resources could hold any of the user's files, so only a JAR is taken from outside the project.
  const isAllowed = /\.jar$/i.test(path) || !(win32.isAbsolute(path) || path.includes('..'));
  if (isAllowed && isFile(resolve(dir, path))) return resolve(dir, path);
  return readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((each) => basename(each) === win32.basename(path))
    .sort()
    .map((each) => resolve(dir, each))
    .find(isFile);
}
