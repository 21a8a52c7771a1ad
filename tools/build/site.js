import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { buildLargeCharsets, leaveOutCharsets } from './charsets.js';
import { buildSandbox } from './sandbox.js';
import { buildServiceWorker } from './service-worker.js';
import { buildShaper } from './shaper.js';
import { bundleWorker, WORKER_CHUNKS_MODULE } from './worker.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** How code is bundled for browsers. @type {esbuild.BuildOptions} */
export const BROWSER_BUNDLE = {
  absWorkingDir: ROOT,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  sourcemap: 'linked',
  logLevel: 'warning',
};

/**
 * The page takes only profiles and a few helpers from the runtime's index. The rest runs in the Worker.
 * @type {esbuild.Plugin}
 */
const leaveOutUnusedRuntime = {
  name: 'leave-out-unused-runtime',
  setup(build) {
    build.onResolve({ filter: /^\..*\.ts$/ }, ({ importer, kind, path, resolveDir }) => {
      // esbuild writes a chunk for each dynamic import, even in code that it drops.
      if (kind === 'dynamic-import' && importer.startsWith(join(ROOT, 'runtime'))) return { external: true };
      if (importer === join(ROOT, 'runtime/index.ts')) return { path: join(resolveDir, path), sideEffects: false };
    });
    // Checking a profile takes the ids in the APIs' manifests, but none of their classes.
    build.onLoad({ filter: /runtime[\\/]classlib[\\/].*[\\/]classes\.ts$/ }, () => ({ contents: 'export {};' }));
  },
};

/**
 * Writes the page as a static site, replacing the folder. Every address in it is relative, so it works under any path.
 * It takes the bundled suites from dist/suites.
 * @param {{ outDir: string, watch?: boolean }} options With `watch`, it is built again whenever a source changes.
 * @returns {Promise<{ stop(): Promise<void> }>} The way to stop watching.
 */
export async function buildSite({ outDir, watch = false }) {
  await rm(outDir, { recursive: true, force: true });
  await Promise.all([buildSandbox(), buildShaper()]);
  await cp(join(ROOT, 'assets'), join(outDir, 'assets'), { recursive: true });
  await cp(join(ROOT, 'dist/suites'), join(outDir, 'suites'), { recursive: true });
  await cp(join(ROOT, 'tools/web/static'), outDir, { recursive: true });
  await buildLargeCharsets(join(outDir, 'assets/charsets'));
  const options = { ...BROWSER_BUNDLE, outdir: outDir };
  const build = await esbuild.context({
    ...options,
    entryPoints: [
      { in: 'tools/web/page/main.tsx', out: 'page' },
      { in: 'tools/web/styles/main.css', out: 'page' },
      { in: 'tools/web/styles/inspector.css', out: 'inspector' },
      { in: 'tools/web/styles/two-players.css', out: 'two-players' },
      { in: 'tools/web/static/index.html', out: 'index' },
    ],
    splitting: true,
    loader: { '.html': 'copy' },
    inject: [WORKER_CHUNKS_MODULE],
    plugins: [bundleWorker('tools/web/worker/main.ts', options), leaveOutUnusedRuntime, leaveOutCharsets],
  });
  const stop = () => build.dispose();
  try {
    await build.rebuild();
    await buildServiceWorker(outDir);
  } finally {
    await (watch ? build.watch() : stop());
  }
  return { stop };
}
