import { join, relative } from 'node:path';
import { ROOT } from './publish.js';

const NAMESPACE = 'after-core';

/**
 * esbuild writes a chunk for each set of `import()`s that share some code, which cuts the code that always loads into
 * dozens of files. Here each `import()` within a folder also depends on all of `core`, which has loaded by then anyway.
 * All of its modules are then shared by the same set, and make one chunk. A default export is not passed on.
 * @param {string} core The path of a module, from the repository's root.
 * @param {string[]} folders Folders whose code runs only once `core` has loaded.
 * @returns {import('esbuild').Plugin}
 */
export function keepInOneChunk(core, folders) {
  return {
    name: 'keep-in-one-chunk',
    setup(build) {
      build.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, importer, path, resolveDir }) => {
        const isAfterCore = kind === 'dynamic-import' && folders.some((each) => importer.startsWith(join(ROOT, each)));
        return isAfterCore ? { path: relative(ROOT, join(resolveDir, path)), namespace: NAMESPACE } : undefined;
      });
      build.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ path }) => ({
        contents: `import './${core}'; export * from ${JSON.stringify(`./${path}`)};`,
        resolveDir: ROOT,
      }));
    },
  };
}
