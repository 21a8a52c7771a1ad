import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { publishFolder, ROOT, stagingDir } from './publish.js';

export const ENTRY_POINTS = {
  index: 'tools/node/index.ts',
  midp: 'runtime/api/midp.ts',
  readers: 'tools/pack/readers/index.ts',
};

/** Reading a global through jest's sandbox is hundreds of times slower than reading a local. */
const HOT_GLOBALS = 'Array, ArrayBuffer, BigInt, Int8Array, Int32Array, Math, Number, Object, String, Uint8Array';

/** Writes dist/library, which package.json exports. It is CommonJS, since that loads in jest as well as by `import`. */
export async function buildLibrary() {
  const staging = stagingDir();
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ENTRY_POINTS,
    // As deep in the package as tools/cli, so that tools/cli/package-files.ts finds the same files from both.
    outdir: join(staging, 'library'),
    outExtension: { '.js': '.cjs' },
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    external: ['esbuild', 'jamjar/midp'],
    define: { 'import.meta.url': '$moduleUrl' },
    banner: {
      js: `'use strict'; var { ${HOT_GLOBALS} } = globalThis, $moduleUrl = require('node:url').pathToFileURL(__filename).href;`,
    },
    logLevel: 'warning',
  });
  publishFolder(staging, 'library');
}
