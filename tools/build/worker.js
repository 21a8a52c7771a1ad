/** Bundles the Worker that runs suites, for the loader in tools/web/page/model/worker-loader.ts. */
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { init, parse } from 'es-module-lexer';
import * as esbuild from 'esbuild';
import { leaveOutCharsets } from './charsets.js';
import { keepInOneChunk } from './one-chunk.js';
import { ROOT } from './publish.js';
import { shortenSignatures } from './signatures.js';

/** The loader's global function. Its name is as long as `import`, so that the source maps stay right. */
const LOADER = '$chunk';

/** The name under which the page's build injects `WORKER_CHUNKS`. */
export const WORKER_CHUNKS_MODULE = 'worker-chunks';

/**
 * Builds the Worker as a step of the page's build, and tells the page what its chunks are. Every chunk's name has a hash
 * of its contents, so a page never starts the Worker of another release.
 * @param {string} entryPoint From the repository's root.
 * @param {esbuild.BuildOptions} options
 * @returns {esbuild.Plugin}
 */
export function bundleWorker(entryPoint, options) {
  return {
    name: 'bundle-worker',
    setup(build) {
      /** @type {string[]} They are remembered, so that a build which fails is still watched. */
      let watchFiles = [];
      build.onResolve({ filter: new RegExp(`^${WORKER_CHUNKS_MODULE}$`) }, ({ path }) => ({
        path,
        namespace: 'worker',
      }));
      build.onLoad({ filter: /^/, namespace: 'worker' }, async () => {
        try {
          const { inputs, outputs } = await writeChunks(entryPoint, options);
          watchFiles = Object.keys(inputs).map((path) => join(ROOT, path));
          return {
            contents: `export const WORKER_CHUNKS = ${JSON.stringify(describeChunks(entryPoint, outputs))};`,
            watchFiles,
          };
        } catch (error) {
          const { errors } = /** @type {Partial<esbuild.BuildFailure>} */ (error);
          if (!errors) throw error;
          return { errors, watchFiles };
        }
      });
    },
  };
}

/**
 * @param {string} entryPoint
 * @param {esbuild.BuildOptions} options
 */
async function writeChunks(entryPoint, options) {
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    entryPoints: [entryPoint],
    entryNames: 'worker-[hash]',
    chunkNames: 'worker-[name]-[hash]',
    splitting: true,
    metafile: true,
    write: false,
    plugins: [keepInOneChunk(entryPoint, ['runtime', 'tools']), leaveOutCharsets, shortenSignatures],
  });
  await init();
  await Promise.all(
    outputFiles.map(({ path, text }) => writeFile(path, path.endsWith('.js') ? callLoader(text) : text)),
  );
  return metafile;
}

/**
 * Turns each `import()` of a chunk into a call of the loader.
 * @param {string} code
 */
function callLoader(code) {
  const [imports] = parse(code);
  return imports.reduce(
    (code, found) =>
      found.type === 'dynamic' && found.specifier?.startsWith('./')
        ? code.slice(0, found.importStart) + LOADER + code.slice(found.importStart + 'import'.length)
        : code,
    code,
  );
}

/**
 * @param {string} entryPoint
 * @param {esbuild.Metafile['outputs']} outputs
 */
function describeChunks(entryPoint, outputs) {
  const specifier = (/** @type {string} */ path) => `./${basename(path)}`;
  let main = '';
  /** @type {Record<string, string[]>} */
  const imports = {};
  for (const [path, output] of Object.entries(outputs)) {
    if (!path.endsWith('.js')) continue;
    if (output.entryPoint === entryPoint) main = specifier(path);
    const needed = output.imports.filter(({ kind }) => kind === 'import-statement');
    imports[specifier(path)] = needed.map(({ path }) => specifier(path));
  }
  return { loader: LOADER, main, imports };
}
