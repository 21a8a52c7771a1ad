import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Checksums } from './checksums.ts';
import { databaseFiles, holdsData, isLog, isTable } from './database.ts';
import { isolated } from './isolated.ts';
import type { Finding } from './salvage.ts';
import { makeScratch, removeFolder, sizeOfCopy } from './scratch.ts';

const DAMAGE: Record<Finding, string | null> = {
  intact: null,
  unreadable: 'some of its files are missing or cannot be read',
  badValue: 'a value does not match its checksum',
  lostCommits: 'its files no longer agree on what was saved',
};

/** Describes the damage to a database, or returns `null` if it is intact. It changes nothing in the folder. */
export async function findDamage(
  dir: string,
  checksums: Checksums,
  ...scratchPlaces: string[]
): Promise<string | null> {
  if (!checksums.wereFound && !holdsData(dir)) return null;
  const names = databaseFiles(dir);
  const changed = checksums.findChanged(names);
  const damaged = changed.filter((name) => name !== 'CURRENT');
  if (damaged.length > 0) return `${damaged.join(', ')} changed after being written`;
  if (changed.length === 0 && checksums.listExactly(names)) return null;

  // The last command was killed, or was of the first release, or a file has been lost.
  const manifest = names.includes('CURRENT') ? readFileSync(join(dir, 'CURRENT'), 'utf8').trim() : '';
  if (!names.includes(manifest)) return DAMAGE.unreadable;
  const areAll = !checksums.wereFound;
  const unhashed = names.filter((name) => (isTable(name) ? !checksums.has(name) : areAll && isLog(name)));
  const scratch = makeScratch(2 * sizeOfCopy(dir, names), ...scratchPlaces);
  try {
    return DAMAGE[(await isolated('examine', scratch, { dir, names }, unhashed, areAll)) ?? 'unreadable'];
  } finally {
    removeFolder(scratch);
  }
}
