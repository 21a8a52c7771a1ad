import * as esbuild from 'esbuild';
import { NODE_MODULE_BUNDLE } from './node-bundle.js';
import { keepInOneChunk } from './one-chunk.js';
import { publishFile, publishFolder, stagingDir } from './publish.js';

/**
 * Writes dist/cli.js, and in dist/cli the chunks that it loads as a command needs them.
 * @param {{ watch?: boolean }} options With `watch`, it is built again whenever a source changes.
 */
export async function buildCli({ watch = false } = {}) {
  const staging = stagingDir();
  /** @param {esbuild.BuildResult} result */
  const publish = ({ errors }) => {
    if (errors.length > 0) return;
    publishFolder(staging, 'cli');
    for (const entry of ['cli.js.map', 'cli.js']) publishFile(staging, entry);
  };
  const build = await esbuild.context({
    ...NODE_MODULE_BUNDLE,
    entryPoints: {
      cli: 'tools/cli/main.ts',
      'cli/home-salvage': 'tools/cli/home/salvage-main.ts',
      'cli/survey-suite': 'tools/cli/survey/examine-main.ts',
    },
    outdir: staging,
    // The chunks are as deep in the package as tools/cli, so that tools/cli/package-files.ts finds the same files from
    // both.
    chunkNames: 'cli/[name]-[hash]',
    splitting: true,
    sourcemap: 'linked',
    plugins: [
      ...NODE_MODULE_BUNDLE.plugins,
      keepInOneChunk('runtime/index.ts', ['runtime']),
      { name: 'publish', setup: (plugin) => plugin.onEnd(publish) },
    ],
  });
  try {
    await build.rebuild();
  } finally {
    await (watch ? build.watch() : build.dispose());
  }
}
