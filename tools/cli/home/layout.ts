/** The folders of a home, which docs/reference/storage-format.md describes. */
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, CommandError } from '../failure.ts';
import { databaseFiles, holdsData, isTable } from './database.ts';
import { removeFolder } from './scratch.ts';

const VERSION = 1;
const VERSION_FILE = 'jamjar-home-version';

export const storageOf = (home: string): string => join(home, 'storage');
/** Where a database is checked and rebuilt. Each command empties it, so its name must be none that a user has. */
export const workFolderOf = (home: string): string => join(home, 'jamjar-work');

/** Whether the folder is not a home but a database by itself, as one that was set aside is. */
export function isBareDatabase(folder: string): boolean {
  if (existsSync(join(folder, VERSION_FILE))) return false;
  const names = attempt(`make the home ${folder}`, () => databaseFiles(folder));
  return holdsData(folder) && names.some((name) => isTable(name) || name === 'CURRENT');
}

/** Makes the home if there is none, and refuses one of a later layout. */
export async function checkVersion(home: string): Promise<void> {
  const path = join(home, VERSION_FILE);
  const version = existsSync(path) ? Number(attempt(`read ${path}`, () => readFileSync(path, 'utf8'))) : 0;
  if (version === VERSION) return;
  if (version > VERSION) {
    throw new CommandError(`The home ${home} has layout "${version}", which needs a later release of Jamjar`);
  }
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    attempt(`make the home ${home}`, () => {
      mkdirSync(home, { recursive: true });
      writeAtomically.sync(path, `${VERSION}\n`);
    });
  } catch (error) {
    // A home that has only lost this file can still be read.
    if (!holdsData(storageOf(home))) throw error;
  }
}

/** A name for a damaged database that is not yet taken. */
export function damagedFolderOf(home: string): string {
  let serial = 1;
  while (existsSync(join(home, `damaged-${serial}`))) serial++;
  return join(home, `damaged-${serial}`);
}

/** Puts a rebuilt database in the place of one that has been moved aside. One that is unfinished is thrown away. */
export function finishRebuild(home: string): void {
  const rebuilt = storageOf(workFolderOf(home));
  if (existsSync(rebuilt) && !existsSync(storageOf(home))) renameSync(rebuilt, storageOf(home));
  removeFolder(workFolderOf(home));
  mkdirSync(workFolderOf(home));
}
