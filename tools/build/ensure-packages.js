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
  console.log('Installing packages...');
  // Through a shell, because on Windows npm is a batch file.
  const command = 'npm install --no-save --include=dev --no-audit --no-fund';
  process.exitCode = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' }).status ?? 1;
}
