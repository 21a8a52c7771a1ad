import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Changes } from '../../../runtime/index.ts';
import { CommandError } from '../failure.ts';
import { findDamage } from './check.ts';
import { Checksums } from './checksums.ts';
import { CommitCounter } from './commit-counter.ts';
import {
  type Database,
  databaseFiles,
  flushLog,
  holdsData,
  openDatabase,
  reasonOf,
  tablesInUse,
  totalSize,
} from './database.ts';
import { checkVersion, damagedFolderOf, finishRebuild, isBareDatabase, storageOf, workFolderOf } from './layout.ts';
import { type Lock, type LockOptions, lockHome } from './lock.ts';
import { rebuild } from './rebuild.ts';
import { copyDatabase, hasRoom, makeScratch, removeFolder, sizeOfCopy } from './scratch.ts';

export interface OpenOptions extends LockOptions {
  /** Receives messages for the user about damage, and about a home that is read-only. */
  onWarning?(message: string): void;
}

/** A home's database, checked and open. */
export interface OpenHome {
  readonly db: Database;
  readonly isReadOnly: boolean;
  readonly wasDamaged: boolean;
  commit(changes: Changes): Promise<void>;
  /** @param suspectsDamage Whether the next command should check every file. */
  close(suspectsDamage: boolean): Promise<void>;
}

const CONSEQUENCE = 'Suites or saves may be missing or out of date.';

/** Opens a home for writing if it can, and otherwise for reading. docs/internals/hosts.md describes the steps. */
export async function openHome(home: string, options: OpenOptions): Promise<OpenHome> {
  if (isBareDatabase(home)) return openReadOnly(home, home, 'it is a database that was set aside', options);
  await checkVersion(home);
  const dir = storageOf(home);
  let lock: Lock | undefined;
  try {
    lock = await lockHome(home, dir, options);
    return await openWritable(home, lock, options);
  } catch (error) {
    try {
      if (error instanceof CommandError || !holdsData(dir)) throw error;
      return await openReadOnly(home, dir, reasonOf(error), options);
    } finally {
      await lock?.close();
    }
  }
}

async function openWritable(home: string, lock: Lock, { onWarning }: OpenOptions): Promise<OpenHome> {
  finishRebuild(home);
  const dir = storageOf(home);
  let checksums = Checksums.load(dir);
  const damage = await findDamage(dir, checksums, workFolderOf(home));
  if (damage) {
    await replaceDamaged(home, (keptAt) => {
      onWarning?.(`The home ${home} is damaged: ${damage}.`);
      onWarning?.(`It was rebuilt from all that could be read, and its files as they were found are in ${keptAt}.`);
      onWarning?.(`${CONSEQUENCE} Install a missing suite again, and its saves come back.`);
      onWarning?.('If a save is not as you left it, restore a backup of the home or use "jamjar saves import".');
    });
    checksums = Checksums.load(dir);
  }

  const db = await openDatabase(dir, { createIfMissing: !holdsData(dir) });
  try {
    const counter = await CommitCounter.start(dir, db);
    if (!checksums.wereFound) checksums.save();
    return {
      db,
      isReadOnly: false,
      wasDamaged: damage !== null,
      commit: (changes) => counter.commit(changes),
      async close(suspectsDamage) {
        if (suspectsDamage) checksums.distrustTimes();
        await closeCleanly(db, checksums).finally(() => lock.close());
      },
    };
  } catch (error) {
    await db.close();
    throw error;
  }
}

async function closeCleanly(db: Database, checksums: Checksums): Promise<void> {
  await flushLog(db);
  const tables = tablesInUse(db);
  await db.close();
  try {
    checksums.update(tables);
  } catch {
    // Without room for the list, the next command checks the home as it would after a kill.
  }
}

/** @param announce Is called before the home changes, so that a kill cannot hide the change from the user. */
async function replaceDamaged(home: string, announce: (keptAt: string) => void): Promise<void> {
  const dir = storageOf(home);
  if (!hasRoom(home, totalSize(dir, databaseFiles(dir)))) throw new Error('its disk has no room to rebuild it');
  try {
    await rebuild(dir, workFolderOf(home));
    const keptAt = damagedFolderOf(home);
    announce(keptAt);
    renameSync(dir, keptAt);
  } finally {
    finishRebuild(home);
  }
}

/** Reads a copy, and leaves the database as it is. */
async function openReadOnly(home: string, dir: string, reason: string, { onWarning }: OpenOptions): Promise<OpenHome> {
  const names = databaseFiles(dir);
  const damage = await findDamage(dir, Checksums.load(dir));
  const scratch = makeScratch(damage ? totalSize(dir, names) : sizeOfCopy(dir, names));
  try {
    const db = await openDatabase(
      damage ? await rebuild(dir, join(scratch, 'rebuilding')) : copyDatabase(dir, names, join(scratch, 'copy')),
    );
    if (damage) onWarning?.(`The home ${home} is damaged: ${damage}. ${CONSEQUENCE}`);
    onWarning?.(`The home ${home} can be listed and exported, but not changed: ${reason}`);
    return {
      db,
      isReadOnly: true,
      wasDamaged: damage !== null,
      commit: () => Promise.reject(new Error(reason)),
      close: () => db.close().finally(() => removeFolder(scratch)),
    };
  } catch (error) {
    removeFolder(scratch);
    throw error;
  }
}
