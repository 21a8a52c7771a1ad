import { readFileSync } from 'node:fs';
import { ROOT } from './publish.js';

/**
 * As it loads, jszip makes a `Blob` to see whether it can, and Node detaches an `ArrayBuffer` to make one. Once any
 * buffer has been detached, V8 checks for that at every use of every typed array, which slows pixel loops by a fifth.
 * @type {import('esbuild').Plugin}
 */
const jszipWithoutBlobs = {
  name: 'jszip-without-blobs',
  setup(build) {
    build.onLoad({ filter: /jszip[\\/]lib[\\/]support\.js$/ }, ({ path }) => ({
      contents: `var Blob; ${readFileSync(path, 'utf8')}`,
    }));
  },
};

/**
 * What every bundle for Node is built with.
 * @satisfies {import('esbuild').BuildOptions}
 */
export const NODE_BUNDLE = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  plugins: [jszipWithoutBlobs],
};

/**
 * The same, as an ES module.
 * @satisfies {import('esbuild').BuildOptions}
 */
export const NODE_MODULE_BUNDLE = {
  ...NODE_BUNDLE,
  format: 'esm',
  // These need to know where their own files are.
  external: ['classic-level', 'esbuild', 'open', 'write-file-atomic'],
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as $createRequire } from 'node:module'; const require = $createRequire(import.meta.url);",
  },
};
