import type { BundledSuite } from '../../runtime/index.ts';

/** The list of `CatalogEntry` in the folder `suites`, which both `dist` and the site have. */
export const CATALOG_FILE = 'catalog.json';

export interface CatalogEntry {
  name: string;
  version: string;
  /** The names of its files in the folder. */
  jad: string;
  jar: string;
  jarHash: string;
  jarBytes: number;
  /** The record from which the menu lists the suite until its JAR is downloaded. */
  listing: string;
}

/** @param read Gets a file of the folder. */
export function bundledSuite(entry: CatalogEntry, read: (name: string) => Promise<Uint8Array>): BundledSuite {
  const load = () => Promise.all([entry.jad, entry.jar].map(async (name) => ({ name, bytes: await read(name) })));
  return { name: entry.name, jarHash: entry.jarHash, load };
}
