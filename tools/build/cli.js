import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import { NODE_MODULE_BUNDLE } from './node-bundle.js';
import { keepInOneChunk } from './one-chunk.js';
import { DIST, publishFile, publishFolder, ROOT, stagingDir } from './publish.js';

/** The code cache holds what this command runs: installing, the trial, the Java engine and drawing. */
const TYPICAL_COMMAND = ['run', join(ROOT, 'test/fixtures/suites/beehive/suite.jar'), '--seconds', '0.1'];

/**
 * `open` is only an ES module, which a script can load only through the `import` of the module that runs it.
 * @type {esbuild.Plugin}
 */
const importOpenOutside = {
  name: 'import-open-outside',
  setup(build) {
    build.onResolve({ filter: /^open$/ }, ({ path }) => ({ path, namespace: 'outside' }));
    build.onLoad({ filter: /^/, namespace: 'outside' }, () => ({
      contents: `export default async (...args) => (await $import('open')).default(...args);`,
    }));
  },
};

/**
 * Writes dist/cli.js, and in dist/cli the script that it runs, that script's code cache, and its child processes.
 * Everything in dist/cli is as deep in the package as tools/cli, so that tools/cli/package-files.ts finds the same files.
 * @param {{ watch?: boolean }} options With `watch`, it is built again whenever a source of the script changes.
 */
export async function buildCli({ watch = false } = {}) {
  const staging = stagingDir();
  /** @param {esbuild.BuildResult} result */
  const finish = async ({ errors, outputFiles = [] }) => {
    if (errors.length > 0) return;
    const [{ path, text }] = outputFiles;
    const script = `cli/${basename(path)}`;
    mkdirSync(join(staging, 'cli'), { recursive: true });
    writeFileSync(join(staging, script), toAscii(text));
    await Promise.all([buildStart(staging, script), buildChildProcesses(staging)]);
    publishFolder(staging, 'cli');
    publishFile(staging, 'cli.js');
  };
  const build = await esbuild.context({
    ...NODE_MODULE_BUNDLE,
    entryPoints: ['tools/cli/main.ts'],
    outdir: staging,
    // V8 checks only the length of a cache's source, so the name must tell two builds apart.
    entryNames: 'command-[hash]',
    write: false,
    // tools/cli/start/script.ts calls this function.
    format: 'iife',
    globalName: 'command',
    banner: { js: `(function (require, $moduleUrl, $import) { 'use strict';` },
    footer: { js: 'return command; })' },
    define: { 'import.meta.url': '$moduleUrl' },
    // Templates become strings, because `toAscii` would change the text that `String.raw` gives.
    supported: { 'dynamic-import': false, 'template-literal': false },
    // The source is read at every start. Names stay, and lines are short, so that stack traces can be followed.
    minifyWhitespace: true,
    lineLimit: 200,
    plugins: [
      ...NODE_MODULE_BUNDLE.plugins,
      importOpenOutside,
      { name: 'finish', setup: (plugin) => plugin.onEnd(finish) },
    ],
  });
  try {
    await build.rebuild();
  } finally {
    await (watch ? build.watch() : build.dispose());
  }
}

/**
 * esbuild escapes what is not ASCII, except in regular expressions. One such character makes the script slow to read.
 * @param {string} code
 */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * Writes cli.js and the code cache.
 * @param {string} staging
 * @param {string} script Its path from `staging`.
 */
async function buildStart(staging, script) {
  await esbuild.build({
    ...NODE_MODULE_BUNDLE,
    entryPoints: { cli: 'tools/cli/start/launch.ts', 'write-cache': 'tools/cli/start/write-cache.ts' },
    outdir: staging,
    define: { SCRIPT_PATH: JSON.stringify(script) },
  });
  const args = [join(staging, 'write-cache.js'), join(staging, script), pathToFileURL(join(DIST, script)).href];
  // The build goes on if the run fails, because whoever mends that needs the command.
  await once(
    spawn(process.execPath, [...args, ...TYPICAL_COMMAND], { stdio: ['ignore', 'ignore', 'inherit'] }),
    'exit',
  );
}

/** @param {string} staging */
async function buildChildProcesses(staging) {
  await esbuild.build({
    ...NODE_MODULE_BUNDLE,
    entryPoints: {
      'home-salvage': 'tools/cli/home/salvage-main.ts',
      'survey-suite': 'tools/cli/survey/examine-main.ts',
    },
    outdir: join(staging, 'cli'),
    splitting: true,
    sourcemap: 'linked',
    plugins: [...NODE_MODULE_BUNDLE.plugins, keepInOneChunk('runtime/index.ts', ['runtime'])],
  });
}
