/**
 * Shows whether a commit has gone missing since the last clean close. Commit N adds the key `commit/N` and deletes the
 * one before, so a gap leaves two such keys. N is then written to a file, which shows a loss at the end.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Changes } from '../../../runtime/index.ts';
import { type Database, flushLog } from './database.ts';

const PREFIX = 'commit/';
const FILE = 'last-commit';

export const isCommitKey = (key: string): boolean => key.startsWith(PREFIX);

export class CommitCounter {
  private constructor(
    private readonly dir: string,
    private readonly db: Database,
    private last: number,
  ) {}

  static async start(dir: string, db: Database): Promise<CommitCounter> {
    const [last] = await numbersIn(db);
    if (last === undefined) {
      // A gap shows only if the key before it survives, so the first key must not share a log with the rest.
      await db.put(`${PREFIX}0`, new Uint8Array(), { sync: true });
      await flushLog(db);
    }
    const counter = new CommitCounter(dir, db, last ?? 0);
    counter.writeFile();
    return counter;
  }

  /** One commit must finish before the next begins. */
  async commit(changes: Changes): Promise<void> {
    const counted: Changes = new Map([
      ...changes,
      [PREFIX + this.last, null],
      [PREFIX + (this.last + 1), new Uint8Array()],
    ]);
    const operations = [...counted].map(([key, value]) =>
      value ? { type: 'put' as const, key, value } : { type: 'del' as const, key },
    );
    await this.db.batch(operations, { sync: true });
    this.last++;
    this.writeFile();
  }

  /** The file may fall behind the database but never get ahead of it, so it needs no flush, and may fail. */
  private writeFile(): void {
    try {
      const path = join(this.dir, FILE);
      // In place, so that a kill never leaves it empty.
      writeFileSync(path, `${this.last}\n`.padStart(16), { flag: existsSync(path) ? 'r+' : 'w' });
    } catch {
      // The commit itself is stored.
    }
  }
}

/** @param db The database in `dir`, or a copy of it. */
export async function lacksCommits(dir: string, db: Database): Promise<boolean> {
  const path = join(dir, FILE);
  const acknowledged = existsSync(path) ? Number(readFileSync(path, 'utf8')) : 0;
  const [last = 0, ...others] = await numbersIn(db);
  return others.length > 0 || last < acknowledged;
}

async function numbersIn(db: Database): Promise<number[]> {
  const keys = await db.keys({ gte: `${PREFIX}0`, lt: `${PREFIX}:` }).all();
  return keys.map((key) => Number(key.slice(PREFIX.length)));
}
