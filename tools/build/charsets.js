/** Keeps the tables of Chinese, Japanese and Korean character sets out of the site's bundles. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { ROOT } from './publish.js';

/** The exports of runtime/kernel/large-charsets.ts. */
const LARGE_CHARSETS = ['cp936', 'cp950', 'euckr', 'shiftjis'];

/**
 * iconv-lite 1.1 is published without the comments that let a bundler drop the codecs that nobody imports.
 * @type {esbuild.Plugin}
 */
const dropUnusedCodecs = {
  name: 'drop-unused-codecs',
  setup(build) {
    build.onLoad({ filter: /iconv-lite.*index-codecs\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replaceAll('= codec(', '= /* @__PURE__ */ codec('),
    }));
  },
};

/** @type {esbuild.Plugin} */
export const leaveOutCharsets = {
  name: 'leave-out-charsets',
  setup(build) {
    dropUnusedCodecs.setup(build);
    build.onResolve({ filter: /^\.\/large-charsets\.ts$/ }, () => ({
      path: join(ROOT, 'tools/web/worker/large-charsets.ts'),
    }));
  },
};

/**
 * Writes each set as the body of a function that returns its codec.
 * @param {string} outDir
 */
export async function buildLargeCharsets(outDir) {
  const build = (/** @type {string} */ name) =>
    esbuild.build({
      stdin: { contents: `export { ${name} } from './runtime/kernel/large-charsets.ts';`, resolveDir: ROOT },
      outfile: join(outDir, `${name}.js`),
      bundle: true,
      minify: true,
      target: 'es2022',
      globalName: 'charset',
      footer: { js: `return charset.${name};` },
      plugins: [dropUnusedCodecs],
    });
  await Promise.all(LARGE_CHARSETS.map(build));
}
