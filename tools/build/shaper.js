import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { publishAssets, ROOT } from './publish.js';

/** @param {string} name */
const packageFolder = (name) => dirname(dirname(fileURLToPath(import.meta.resolve(name))));

/** Writes assets/shaper: HarfBuzz, and the body of a function that returns the class `Shaper`. */
export async function buildShaper() {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ['runtime/graphics/text/shaper/shaper.ts'],
    bundle: true,
    minify: true,
    target: 'es2022',
    globalName: 'shaper',
    footer: { js: 'return shaper.Shaper;' },
    write: false,
    logLevel: 'warning',
  });
  const [harfBuzz, bidi] = [packageFolder('harfbuzzjs'), packageFolder('bidi-js')];
  publishAssets('shaper', {
    'shaper.js': outputFiles[0].contents,
    'harfbuzz.wasm': readFileSync(join(harfBuzz, 'dist/harfbuzz.wasm')),
    'licence-harfbuzzjs.txt': readFileSync(join(harfBuzz, 'LICENSE')),
    'licence-bidi-js.txt': readFileSync(join(bidi, 'LICENSE.txt')),
  });
}
