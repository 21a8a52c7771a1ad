import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DIST, publishFile, stagingDir } from './publish.js';

const NAME = 'jamjar-api.jar';

/** Writes the JAR that `jamjar classpath` names, with the packer in dist/library. */
export async function buildApiJar() {
  /** @type {typeof import('../node/index.ts')} */
  const { apiJar } = createRequire(import.meta.url)(join(DIST, 'library/index.cjs'));
  const staging = stagingDir();
  writeFileSync(join(staging, NAME), await apiJar());
  publishFile(staging, NAME);
}
