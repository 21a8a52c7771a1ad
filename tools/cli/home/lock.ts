import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from '../failure.ts';
import { codeOf, type Database, databaseFiles, holdsData, openDatabase } from './database.ts';

const RETRY_MS = 50;

export interface LockOptions {
  /** How long to wait for another process to leave the home. */
  waitMs: number;
  /** Called once, if there is one to wait for. */
  onWait?(): void;
}

export interface Lock {
  close(): Promise<void>;
}

/**
 * Locks a home for this process. The storage has to be checked before LevelDB opens it, so its own lock comes too late.
 * Node cannot lock a file, so this opens an empty database, whose lock is the operating system's and ends with the
 * process.
 */
export async function lockHome(home: string, storage: string, { waitMs, onWait }: LockOptions): Promise<Lock> {
  const deadline = performance.now() + waitMs;
  for (let tries = 0; ; tries++) {
    try {
      const lock = await openEmpty(join(home, 'jamjar-lock'));
      if (!(await isLocked(storage))) return lock;
      await lock.close();
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
    if (performance.now() >= deadline) throw new CommandError(`Another jamjar is still using the home ${home}`);
    if (tries === 0) onWait?.();
    await sleep(RETRY_MS);
  }
}

const isBusy = (error: unknown): boolean => codeOf(error) === 'LEVEL_LOCKED';

/** It holds nothing, so if it is damaged it is made again. */
function openEmpty(dir: string): Promise<Database> {
  return openDatabase(dir, { createIfMissing: true }).catch((error: unknown) => {
    if (isBusy(error)) throw error;
    for (const name of databaseFiles(dir)) rmSync(join(dir, name), { force: true });
    return openDatabase(dir, { createIfMissing: true });
  });
}

/** The first release takes only the storage's own lock. With these options LevelDB tries that, and then always refuses. */
async function isLocked(storage: string): Promise<boolean> {
  return holdsData(storage) && isBusy(await openDatabase(storage, { errorIfExists: true }).catch((error) => error));
}
