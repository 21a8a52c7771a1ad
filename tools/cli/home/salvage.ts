/**
 * The operations that give LevelDB files which may be damaged. `isolated` runs them, and they change only the scratch
 * folder.
 */
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { ChecksummedStorage } from '../../../runtime/kernel/checksummed-storage.ts';
import { isCommitKey, lacksCommits } from './commit-counter.ts';
import { closingAfter, type Database, flushLog, openDatabase, tableName, tablesInUse } from './database.ts';
import { copyDatabase, linkName } from './scratch.ts';

/** Some of the files of a database. */
export interface Files {
  readonly dir: string;
  readonly names: readonly string[];
}

export type Finding = 'intact' | 'unreadable' | 'badValue' | 'lostCommits';

/**
 * Finds out whether opening a database would lose anything.
 * @param unhashed The tables and logs that have no stored hash, and so are verified by the checksums of their values.
 * @param areAll Whether those are all of its files, so that the database must return every value that they hold.
 */
export async function examine(scratch: string, files: Files, unhashed: string[], areAll: boolean): Promise<Finding> {
  const copy = await openDatabase(copyDatabase(files.dir, files.names, join(scratch, 'copy')));
  return closingAfter(copy, async () => {
    if (await lacksCommits(files.dir, copy).catch(() => true)) return 'lostCommits';
    if (unhashed.length === 0) return 'intact';
    return closingAfter(await openRepaired(scratch, { ...files, names: unhashed }), async (repaired) => {
      // Repair also gives up on a table that a kill left unfinished, but that one is not in use.
      const isLost = (table: string): boolean => existsSync(join(repaired.location, 'lost', linkName(table)));
      if ([...tablesInUse(copy)].some((table) => isLost(table) && usesOriginal(copy, table))) return 'unreadable';
      for await (const [key, value] of repaired.iterator()) {
        if (isCommitKey(key)) continue;
        if (!ChecksummedStorage.verify(key, value)) return 'badValue';
        const given = areAll ? await copy.get(key).catch(() => undefined) : value;
        if (!given || Buffer.compare(given, value) !== 0) return 'lostCommits';
      }
      return 'intact';
    });
  });
}

/** A copy can write a table of its own under the name of an unfinished one, and may have merged it away by now. */
function usesOriginal(copy: Database, table: string): boolean {
  return !existsSync(join(copy.location, table)) && tablesInUse(copy).has(table);
}

/** Makes a new database, in `target`, of what the files hold. */
export async function salvage(scratch: string, files: Files, target: string): Promise<true> {
  await closingAfter(await openDatabase(target, { createIfMissing: true }), async (db) => {
    if (files.names.length === 0) return;
    await closingAfter(await openRepaired(scratch, files), async (repaired) => {
      // A damaged value is copied too, so that the save it belonged to is reported when it is read.
      for await (const [key, value] of repaired.iterator()) if (!isCommitKey(key)) await db.put(key, value);
      // An altered key can be out of order, and then it hides the rest of its table from one direction.
      for await (const [key, value] of repaired.iterator({ reverse: true })) {
        if (!db.getSync(key) && ChecksummedStorage.verify(key, value)) await db.put(key, value);
      }
    });
    await flushLog(db);
  });
  return true;
}

/**
 * Opens all that LevelDB's repair can read in the files, whether or not a manifest lists them. Only its iterators give
 * the newest values, because repair does not know which table is the newer.
 */
async function openRepaired(scratch: string, { dir, names }: Files): Promise<Database> {
  const copy = copyDatabase(dir, names, join(scratch, 'repaired'));
  await ClassicLevel.repair(copy);
  // LevelDB would now merge all the tables, which takes as much room again and aborts at a key that is out of order.
  // It has no option against that, but gives up if a folder has the name of its next table.
  const highest = Math.max(...names.map((name) => Number.parseInt(name, 10)));
  for (let number = highest + 1; number < highest + names.length + 8; number++) {
    if (!existsSync(join(copy, tableName(number)))) mkdirSync(join(copy, tableName(number)));
  }
  return openDatabase(copy);
}
