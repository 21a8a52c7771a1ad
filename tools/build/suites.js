import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DIST, publishFolder, ROOT, stagingDir } from './publish.js';

/** Packs each suite in midlets/ into dist/suites, with the packer in dist/library that any author uses. */
export async function buildSuites() {
  /** @type {typeof import('../node/index.ts')} */
  const { listingOf, packSuite } = createRequire(import.meta.url)(join(DIST, 'library/index.cjs'));
  const staging = stagingDir();
  mkdirSync(join(staging, 'suites'));
  /** @type {import('../shared/catalog.ts').CatalogEntry[]} */
  const catalog = [];
  const failed = [];

  for (const folder of readdirSync(join(ROOT, 'midlets')).sort()) {
    const dir = join(ROOT, 'midlets', folder);
    if (!['suite.json', 'src'].some((name) => existsSync(join(dir, name)))) continue;
    try {
      const suite = await packSuite(dir, { jarName: `${folder}.jar` });
      for (const warning of suite.warnings) console.warn(`midlets/${folder}: ${warning}`);
      for (const { name, bytes } of suite.files) writeFileSync(join(staging, 'suites', name), bytes);
      const [jad, jar] = suite.files.map(({ name }) => name);
      const jarHash = createHash('sha256').update(suite.jar).digest('hex');
      const [jarBytes, listing] = [suite.jar.length, await listingOf(suite.files)];
      catalog.push({ name: suite.name, version: suite.version, jad, jar, jarHash, jarBytes, listing });
    } catch (error) {
      console.error(`midlets/${folder}: ${/** @type {Error} */ (error).message}`);
      failed.push(folder);
    }
  }

  writeFileSync(join(staging, 'suites/catalog.json'), JSON.stringify(catalog));
  publishFolder(staging, 'suites');
  if (failed.length > 0) throw new Error(`${failed.join(', ')} did not pack`);
}
