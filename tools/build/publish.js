import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = join(ROOT, 'dist');

/** A command that is still running may yet load the chunks of the build that it started from. */
const KEEP_STALE_MS = 15 * 60_000;

/** @type {string | undefined} The folder that holds this process's staging folders. */
let stagingRoot;

/** A folder to build in. It is on the same disk as `dist`, and goes when the process ends. */
export function stagingDir() {
  stagingRoot ??= createStagingRoot();
  return mkdtempSync(join(stagingRoot, 'part-'));
}

function createStagingRoot() {
  const cache = join(ROOT, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const dir = mkdtempSync(join(cache, 'jamjar-'));
  process.on('exit', () => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/**
 * Moves a folder of a build into `dist`, a file at a time, so that nobody finds a file missing or half written.
 * @param {string} staging
 * @param {string} folder
 */
export function publishFolder(staging, folder) {
  const built = filesUnder(staging, folder);
  for (const path of built) publishFile(staging, path);
  for (const path of filesUnder(DIST, folder).filter((path) => !built.includes(path))) {
    const builtAt = statSync(join(DIST, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - builtAt > KEEP_STALE_MS) rmSync(join(DIST, path), { force: true });
  }
}

/**
 * @param {string} staging
 * @param {string} path
 */
export function publishFile(staging, path) {
  mkdirSync(dirname(join(DIST, path)), { recursive: true });
  renameSync(join(staging, path), join(DIST, path));
}

/**
 * Writes generated files into a folder of `assets`, so that nobody finds one half written.
 * @param {string} folder
 * @param {Record<string, Uint8Array>} files
 */
export function publishAssets(folder, files) {
  const staging = stagingDir();
  mkdirSync(join(ROOT, 'assets', folder), { recursive: true });
  for (const [name, bytes] of Object.entries(files)) {
    writeFileSync(join(staging, name), bytes);
    renameSync(join(staging, name), join(ROOT, 'assets', folder, name));
  }
}

/**
 * @param {string} root
 * @param {string} folder
 */
function filesUnder(root, folder) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => join(folder, path))
    .filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile());
}
