import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BundledSuite } from '../../runtime/index.ts';
import { bundledSuite, CATALOG_FILE, type CatalogEntry } from '../shared/catalog.ts';
import { SUITES_DIR } from './package-files.ts';

/** The suites that came with the package. A build of the command alone has none. */
export function bundledSuites(): BundledSuite[] {
  const path = join(SUITES_DIR, CATALOG_FILE);
  const catalog: CatalogEntry[] = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];
  return catalog.map((entry) => bundledSuite(entry, (name) => readFile(join(SUITES_DIR, name))));
}
