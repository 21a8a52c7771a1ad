import type { SuiteFile } from './files.ts';
import { type Entries, unzip } from './zip.ts';

const MANIFEST = /(^|\/)meta-inf\/manifest\.mf$/i;

/** The path of an archive's manifest: the one nearest the root, in whatever case. */
export function manifestPath(entries: Entries): string | undefined {
  return [...entries.keys()].filter((path) => MANIFEST.test(path)).sort((a, b) => a.length - b.length)[0];
}

/** The files of a JAR. One that was unpacked and zipped again inside its folder is read from that folder. */
export async function readJar(file: SuiteFile): Promise<Entries> {
  const entries = await unzip(file);
  for (const path of entries.keys()) if (path.startsWith('__MACOSX/')) entries.delete(path);
  const folder = manifestPath(entries)?.replace(MANIFEST, '$1');
  if (!folder || ![...entries.keys()].every((path) => path.startsWith(folder))) return entries;
  return new Map([...entries].map(([path, bytes]) => [path.slice(folder.length), bytes]));
}
