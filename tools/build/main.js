/** `npm run build [-- PART...]` builds the named parts, or all. */
import { join } from 'node:path';
import { buildApiJar } from './api-jar.js';
import { buildCli } from './cli.js';
import { buildLibrary } from './library.js';
import { publishFolder, stagingDir } from './publish.js';
import { buildSandbox } from './sandbox.js';
import { buildShaper } from './shaper.js';
import { buildSite } from './site.js';
import { buildSuites } from './suites.js';

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  cli: buildCli,
  sandbox: buildSandbox,
  shaper: buildShaper,
  library: buildLibrary,
  types: async () => (await import('./types.js')).buildTypes(),
  api: () => built('library').then(buildApiJar),
  suites: () => built('library').then(buildSuites),
  async site() {
    // A failure of the suites is reported separately, and the page is useful without them.
    await built('suites').catch(() => {});
    const staging = stagingDir();
    await buildSite({ outDir: join(staging, 'site') });
    publishFolder(staging, 'site');
  },
};

/** @type {Record<string, Promise<void>>} */
const started = {};

/**
 * Builds a part once, however many need it.
 * @param {string} name
 */
function built(name) {
  started[name] ??= PARTS[name]();
  return started[name];
}

/** @param {string} name */
async function buildPart(name) {
  try {
    if (!Object.hasOwn(PARTS, name)) throw new Error(`the parts are ${Object.keys(PARTS).join(', ')}`);
    await built(name);
  } catch (error) {
    // esbuild has printed its errors in full.
    console.error(`Could not build ${name}: ${/** @type {Error} */ (error).message.split('\n')[0]}`);
    process.exitCode = 1;
  }
}

const names = process.argv.slice(2);
await Promise.all((names.length > 0 ? names : Object.keys(PARTS)).map(buildPart));
