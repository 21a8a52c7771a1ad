/** What the rest of this folder needs to know of LevelDB. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { ClassicLevel } from 'classic-level';

export type Database = ClassicLevel<string, Uint8Array>;

/** UTF-8 would give one key to two Java strings that differ only in unpaired surrogates. */
const KEY_ENCODING = {
  name: 'utf16le',
  format: 'buffer',
  encode: (key: string): Buffer => Buffer.from(key, 'utf16le'),
  decode: (bytes: Buffer): string => bytes.toString('utf16le'),
} as const;

/** Opening is destructive: LevelDB drops what it cannot read of a log, and deletes the files that its manifest lacks. */
export async function openDatabase(
  dir: string,
  { createIfMissing = false, errorIfExists = false } = {},
): Promise<Database> {
  const db: Database = new ClassicLevel(dir, {
    createIfMissing,
    errorIfExists,
    // The bulk of a home is JARs, which are compressed already.
    compression: false,
    keyEncoding: KEY_ENCODING,
    valueEncoding: 'view',
  });
  await db.open().catch((error: Error) => {
    throw error.cause ?? error;
  });
  return db;
}

export async function closingAfter<Result>(db: Database, task: (db: Database) => Promise<Result>): Promise<Result> {
  try {
    return await task(db);
  } finally {
    await db.close();
  }
}

/** Moves the log into a table. If there is no room for that, the log stays. */
export function flushLog(db: Database): Promise<void> {
  return db.compactRange('', '');
}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** The system's error message, without the code and the path that Node or LevelDB add to it. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? /^IO error: .*: (.*)/.exec(message)?.[1].toLowerCase() ?? message;
}

export const isTable = (name: string): boolean => /^\d+\.ldb$/.test(name);
export const tableName = (number: number): string => `${String(number).padStart(6, '0')}.ldb`;
export const isLog = (name: string): boolean => /^\d+\.log$/.test(name);

/** The names of a database's tables, logs and manifests, and of `CURRENT`, which says which manifest is in use. */
export function databaseFiles(dir: string): string[] {
  const names = existsSync(dir) ? readdirSync(dir) : [];
  return names.filter((name) => isTable(name) || isLog(name) || /^(MANIFEST-\d+|CURRENT)$/.test(name));
}

export function holdsData(dir: string): boolean {
  return databaseFiles(dir).some((name) => isTable(name) || isLog(name));
}

export function totalSize(dir: string, names: readonly string[]): number {
  return names.reduce((sum, name) => sum + statSync(join(dir, name)).size, 0);
}

/** Any other table is obsolete or unfinished, and the name of an unfinished one may be used again. */
export function tablesInUse(db: Database): Set<string> {
  const listed = db.getProperty('leveldb.sstables').matchAll(/^ (\d+):/gm);
  return new Set([...listed].map(([, number]) => tableName(Number(number))));
}
