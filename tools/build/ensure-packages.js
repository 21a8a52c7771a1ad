/** Installs the lockfile's packages unless they are there already. It runs first, so it may import only Node's modules. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './publish.js';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

// npm writes this file when an install is complete.
const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
);

if (!isCurrent) {
  console.error('Installing packages...');
  // The options of the npm that runs this script are inherited, as from `npm pack --dry-run`.
  const command = 'npm install --no-save --no-dry-run --include=dev --no-audit --no-fund';
  // It needs a shell, because on Windows npm is a batch file. Standard output is left to the outer command.
  process.exitCode = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['inherit', 2, 2] }).status ?? 1;
}
