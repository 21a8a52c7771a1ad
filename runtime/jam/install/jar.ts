import { sourceOf } from './byte-source.ts';
import type { SuiteFile } from './files.ts';
import { type Entries, unzip } from './zip.ts';

const MANIFEST = /(^|\/)meta-inf\/manifest\.mf$/i;

/** The path of an archive's manifest: the one nearest the root, in whatever case. */
export function manifestPath(paths: Iterable<string>): string | undefined {
  return [...paths].filter((path) => MANIFEST.test(path)).sort((a, b) => a.length - b.length)[0];
}

/** The folder that holds a manifest and every other file; `''` for the root, and `null` if there is none. */
export function jarRootOf(paths: readonly string[]): string | null {
  const folder = manifestPath(paths)?.replace(MANIFEST, '$1');
  return folder !== undefined && paths.every((path) => path.startsWith(folder) || isMacMetadata(path)) ? folder : null;
}

function isMacMetadata(path: string): boolean {
  return path.startsWith('__MACOSX/');
}

/** A JAR that was unpacked and zipped again inside its folder is read from that folder. */
export async function openJar(file: SuiteFile): Promise<{ entries: Entries; damaged: string[] }> {
  const { entries, damaged } = await unzip(sourceOf(file));
  const { length } = jarRootOf([...entries.keys(), ...damaged]) ?? '';
  const own = [...entries].filter(([path]) => !isMacMetadata(path));
  return {
    entries: new Map(own.map(([path, bytes]) => [path.slice(length), bytes])),
    damaged: damaged.filter((path) => !isMacMetadata(path)).map((path) => path.slice(length)),
  };
}

/** The files of a JAR. A damaged one is missing, so that it fails only if the suite reads it, as on a phone. */
export async function readJar(file: SuiteFile): Promise<Entries> {
  return (await openJar(file)).entries;
}
