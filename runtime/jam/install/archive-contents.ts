/** Tells from a zip's directory whether it is a JAR, a collection of suites, or neither. */
import { parseAttributes } from './attributes.ts';
import type { ByteSource } from './byte-source.ts';
import { kindOfName } from './files.ts';
import { jarRootOf, manifestPath } from './jar.ts';
import { INSTALL_LIMITS } from './limits.ts';
import { Allowance, openEntry } from './zip.ts';
import { FILE_HEADER, type ZipDirectory, type ZipEntry } from './zip-directory.ts';

/** A zip that is cut off among its uncompressed JARs seems to be the last whole one of them. */
export function isLastOfSeveral(head: string, { prefixBytes }: ZipDirectory): boolean {
  if (prefixBytes <= 0 || !head.startsWith(FILE_HEADER.tag)) return false;
  const firstName = head.slice(FILE_HEADER.bytes, FILE_HEADER.bytes + head.charCodeAt(26));
  // A download that started again leaves the start of a JAR before the whole of it.
  return !/^meta-inf\/|\.class$/i.test(firstName);
}

/**
 * A JAR may hold archives as resources, and a collection may hold stray classes, or the manifest that `jar` adds.
 * @param outer The allowance of the archives around this one, which pays for reading its manifest.
 */
export async function contentsOf(
  archive: ByteSource,
  { entries }: ZipDirectory,
  outer?: Allowance,
): Promise<'jar' | 'suites' | 'other'> {
  const paths = entries.map(({ path }) => path);
  if (paths.includes('classes.dex')) return 'jar';
  const kinds = new Set(paths.map(kindOfName));
  const mayHoldSuites = [...kinds].some((kind) => kind !== null);
  if (jarRootOf(paths) !== null) {
    const manifest = entries[paths.indexOf(manifestPath(paths) as string)];
    if (!mayHoldSuites || (await declaresSuite(archive, manifest, outer))) return 'jar';
  }
  const isCollection = kinds.has('jar') && kindOfName(archive.name) === 'zip';
  if (!isCollection && paths.some((path) => /\.class$/i.test(path))) return 'jar';
  return mayHoldSuites ? 'suites' : 'other';
}

/** A damaged manifest counts, so that the installer reports it. */
async function declaresSuite(archive: ByteSource, manifest: ZipEntry, outer?: Allowance): Promise<boolean> {
  const allowance = Allowance.of(archive.name, INSTALL_LIMITS.attributeBytes, outer);
  const source = await openEntry(archive, manifest, allowance);
  if (!source) return true;
  return [...parseAttributes(await source.read(0, source.size)).keys()].some((name) => name.startsWith('MIDlet-'));
}
