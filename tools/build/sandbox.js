import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import { NODE_MODULE_BUNDLE } from './node-bundle.js';
import { publishAssets, ROOT, stagingDir } from './publish.js';

const QUICKJS = dirname(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/package.json'));

const WASM_HEADER_BYTES = 8;
const EXPORT_SECTION = 7;
/** The entry of an export section that exports table 0 as `table`. */
const TABLE_EXPORT = [5, ...Buffer.from('table'), 1, 0];

/** Writes assets/script: QuickJS, and its memory with the class library evaluated. */
export async function buildSandbox() {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ['runtime/script/guest/main.ts'],
    bundle: true,
    format: 'iife',
    globalName: 'library',
    target: 'es2022',
    // Names stay, since suites print them. Strict mode makes writing to a constant an error, as it is in a module.
    minifyWhitespace: true,
    minifySyntax: true,
    banner: { js: '(() => { "use strict";' },
    footer: { js: 'return library.connect; })()' },
    write: false,
    logLevel: 'warning',
  });
  const quickJs = withTableExported(readFileSync(join(QUICKJS, 'dist/emscripten-module.wasm')));
  const { writeLibraryImage } = await importImageWriter();
  const files = {
    'library.bin': await writeLibraryImage(quickJs, outputFiles[0].contents),
    'quickjs.wasm': quickJs,
    'licence-quickjs.txt': readFileSync(join(QUICKJS, 'LICENSE')),
  };
  publishAssets('script', files);
}

/** @returns {Promise<typeof import('../../runtime/script/library-image.ts')>} */
async function importImageWriter() {
  const outfile = join(stagingDir(), 'library-image.mjs');
  await esbuild.build({ ...NODE_MODULE_BUNDLE, entryPoints: ['runtime/script/library-image.ts'], outfile });
  return import(pathToFileURL(outfile).href);
}

/**
 * The published build cannot report rejected promises. With its function table exported, the engine can add a callback.
 * @param {Buffer} wasm
 */
function withTableExported(wasm) {
  for (let position = WASM_HEADER_BYTES; ; ) {
    const [size, start] = readLeb128(wasm, position + 1);
    if (wasm[position] === EXPORT_SECTION) {
      const [count, entries] = readLeb128(wasm, start);
      const section = [...leb128(count + 1), ...wasm.subarray(entries, start + size), ...TABLE_EXPORT];
      const resized = Buffer.from([...leb128(section.length), ...section]);
      return Buffer.concat([wasm.subarray(0, position + 1), resized, wasm.subarray(start + size)]);
    }
    position = start + size;
  }
}

/**
 * @param {Buffer} bytes
 * @param {number} position
 * @returns {[value: number, next: number]}
 */
function readLeb128(bytes, position) {
  const byte = bytes.readUint8(position);
  if (byte < 0x80) return [byte, position + 1];
  const [higher, next] = readLeb128(bytes, position + 1);
  return [(higher << 7) | (byte & 0x7f), next];
}

/**
 * @param {number} value
 * @returns {number[]}
 */
function leb128(value) {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >> 7)];
}
