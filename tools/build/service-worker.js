import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

/** Source maps are for developers, many hosts refuse dotfiles, and the rest mean nothing without a network. */
const NOT_KEPT = /\.map$|(^|[\\/])\.|^(offer\.json|offline\.html)$/;

/**
 * Adds to a finished site the service worker that keeps its files for use offline.
 * @param {string} siteDir
 */
export async function buildServiceWorker(siteDir) {
  const hash = createHash('sha256');
  const paths = [];
  for (const name of (await readdir(siteDir, { recursive: true })).sort()) {
    const file = join(siteDir, name);
    if (NOT_KEPT.test(name) || !(await stat(file)).isFile()) continue;
    hash.update(name).update(await readFile(file));
    paths.push(name === 'index.html' ? './' : name.replaceAll(sep, '/'));
  }
  await esbuild.build({
    entryPoints: [fileURLToPath(new URL('../web/offline/service-worker.ts', import.meta.url))],
    outfile: join(siteDir, 'service-worker.js'),
    define: { RELEASE: JSON.stringify({ hash: hash.digest('hex').slice(0, 16), paths }) },
    bundle: true,
    minify: true,
  });
}
