import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { NODE_BUNDLE } from './node-bundle.js';
import { publishFolder, stagingDir } from './publish.js';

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
    ...NODE_BUNDLE,
    entryPoints: ENTRY_POINTS,
    // The library is as deep in the package as tools/cli, so that tools/cli/package-files.ts finds the same files from
    // both.
    outdir: join(staging, 'library'),
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    external: ['esbuild', 'jamjar/midp'],
    define: { 'import.meta.url': '$moduleUrl' },
    banner: {
      js: `'use strict'; var { ${HOT_GLOBALS} } = globalThis, $moduleUrl = require('node:url').pathToFileURL(__filename).href;`,
    },
  });
  publishFolder(staging, 'library');
}
