import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ClassicLevel } from 'classic-level';
import type { Changes, Storage } from '../../runtime/index.ts';
import { attempt, CommandError, EXIT } from './failure.ts';

/** The version of a home's layout, which docs/command-line.md describes. */
const FORMAT = '1';
const FORMAT_FILE = 'jamjar-home-version';
const RETRY_MS = 50;

/** UTF-8 would give one key to two Java strings that differ only in unpaired surrogates. */
const KEY_ENCODING = {
  name: 'utf16le',
  format: 'buffer',
  encode: (key: string): Buffer => Buffer.from(key, 'utf16le'),
  decode: (bytes: Buffer): string => bytes.toString('utf16le'),
} as const;

export interface Patience {
  /** How long to wait for another process to leave the home. */
  ms: number;
  /** Called once, if there is one to wait for. */
  onWait?(): void;
}

/**
 * A handset's storage in a folder, on LevelDB. One process has a home from `open` to `close`, because a handset works on
 * its own copy of what it has read. The lock is the operating system's, so it ends with the process.
 */
export class DiskStorage implements Storage {
  private constructor(
    private readonly home: string,
    private readonly db: ClassicLevel<string, Uint8Array>,
  ) {}

  static async open(home: string, patience: Patience): Promise<DiskStorage> {
    await checkFormat(home);
    const dir = join(home, 'storage');
    const db = new ClassicLevel<string, Uint8Array>(dir, {
      // Having lost its index, LevelDB would start afresh and delete the data files.
      createIfMissing: !holdsData(dir),
      keyEncoding: KEY_ENCODING,
      valueEncoding: 'view',
    });
    const deadline = performance.now() + patience.ms;
    for (let tries = 0; ; tries++) {
      try {
        await db.open();
        return new DiskStorage(home, db);
      } catch (error) {
        const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
        if (code !== 'LEVEL_LOCKED') throw new CommandError(`Cannot open the home ${home}: ${message}`);
      }
      if (performance.now() >= deadline) throw new CommandError(`Another jamjar is still using the home ${home}`);
      if (tries === 0) patience.onWait?.();
      await sleep(RETRY_MS);
    }
  }

  keys(prefix: string): Promise<string[]> {
    return this.explained('read', async () => {
      const keys: string[] = [];
      for await (const key of this.db.keys({ gte: prefix })) {
        if (!key.startsWith(prefix)) break;
        keys.push(key);
      }
      return keys;
    });
  }

  read(key: string): Promise<Uint8Array | undefined> {
    return this.explained('read', async () => {
      const value = this.db.getSync(key);
      // A Buffer's `slice` shares its bytes, where the runtime expects a copy.
      return value && new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    });
  }

  commit(changes: Changes): Promise<void> {
    const operations = [...changes].map(([key, value]) =>
      value ? { type: 'put' as const, key, value } : { type: 'del' as const, key },
    );
    return this.explained('write to', () => this.db.batch(operations, { sync: true }));
  }

  async close(): Promise<void> {
    // This moves the log into a table. Damage to a table is an error; a damaged log is taken for a crash, and dropped.
    await this.db.compactRange('', '');
    await this.db.close();
  }

  private explained<Result>(verb: string, task: () => Promise<Result>): Promise<Result> {
    return task().catch((error: Error) => {
      throw new CommandError(`Cannot ${verb} the home ${this.home}: ${error.message}`, EXIT.failed);
    });
  }
}

function holdsData(dir: string): boolean {
  return existsSync(dir) && attempt(`read ${dir}`, () => readdirSync(dir)).some((name) => /\.(ldb|log)$/.test(name));
}

async function checkFormat(home: string): Promise<void> {
  const path = join(home, FORMAT_FILE);
  if (!existsSync(path)) {
    const { default: writeAtomically } = await import('write-file-atomic');
    attempt(`make the home ${home}`, () => {
      mkdirSync(home, { recursive: true });
      writeAtomically.sync(path, `${FORMAT}\n`);
    });
  }
  const format = attempt(`read ${path}`, () => readFileSync(path, 'utf8').trim());
  if (format !== FORMAT) {
    throw new CommandError(`The home ${home} has layout "${format}", which needs a later release of Jamjar`);
  }
}
