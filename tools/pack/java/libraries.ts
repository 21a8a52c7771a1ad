import { posix } from 'node:path';
import { DEFAULT_PROFILE, InstallError } from '../../../runtime/index.ts';
import { sourceOf } from '../../../runtime/jam/install/byte-source.ts';
import { type Entries, unzip } from '../../../runtime/jam/install/zip.ts';
import type { Folder } from '../folder.ts';
import { PackError } from '../pack-error.ts';
import { zip } from '../zip.ts';
import { apiClassesOf } from './api/api-jar.ts';
import { reasonToLeaveOut, relocate } from './project-paths.ts';
import type { LibraryPath } from './projects/project.ts';

export interface Library {
  readonly name: string;
  /**
   * A JAR of only its classes, to compile against. `javac` would run a plug-in that the library's own `META-INF`
   * declares, even with `-proc:none`, and would follow its `Class-Path`.
   */
  readonly classes: Uint8Array;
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
  const apiClasses = new Set((await apiClassesOf(DEFAULT_PROFILE)).map(({ name }) => `${name}.class`));
  const libraries: Library[] = [];
  for (const { path, isPacked } of paths) {
    const wanted = relocate(folder, path);
    const file = findArchive(folder, wanted);
    if (!file) {
      const reason = reasonToLeaveOut(folder, wanted);
      warnings.push(`The project's library ${path} is left out, because it is ${reason}. Put a copy in lib`);
      continue;
    }
    const name = posix.basename(file);
    const bytes = folder.readUnlinked(file);
    const { entries, damaged } = await unzip(sourceOf({ name, bytes })).catch((error) => {
      throw error instanceof InstallError ? new PackError(error.message) : error;
    });
    if (damaged.length > 0) throw new PackError(`${name}: ${damaged[0]} is damaged`);
    const classes = [...entries].flatMap(([path, bytes]) => (path.endsWith('.class') ? { path, bytes } : []));
    const ofApis = classes.filter(({ path }) => /^javax?\//.test(path) || apiClasses.has(path));
    const isApi = ofApis.length > classes.length / 2;
    const packed = [...entries].filter(([entry]) => isPacked && !isApi && !/^META-INF\/|\.java$/i.test(entry));
    libraries.push({ name, classes: await zip(classes, 'STORE'), isApi, packed: new Map(packed) });
  }
  return libraries;
}

/** Any other place could hold the user's own archives, so a library that is elsewhere is looked for only by name. */
function findArchive(folder: Folder, path: string): string | undefined {
  const candidates = [path, ...['lib', 'libs'].map((dir) => `${dir}/${posix.basename(path)}`)];
  return candidates.find((each) => !reasonToLeaveOut(folder, each));
}
