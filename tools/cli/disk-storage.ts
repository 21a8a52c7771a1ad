import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ClassicLevel } from 'classic-level';
import { type Changes, SealedStorage } from '../../runtime/index.ts';
import { attempt, CommandError, EXIT } from './failure.ts';
import { isTableSound } from './table-check.ts';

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

export interface OpenOptions {
  /** How long to wait for another process to leave the home. */
  waitMs: number;
  /** Called once, if there is one to wait for. */
  onWait?(): void;
  /** Hears of damage, in words for the user. */
  onDamage?(message: string): void;
}

/**
 * A handset's storage in a folder, on LevelDB. One process has a home from `open` to `close`, because a handset works on
 * its own copy of what it has read. The lock is the operating system's, so it ends with the process.
 */
export class DiskStorage extends SealedStorage {
  private constructor(
    private readonly home: string,
    private readonly db: ClassicLevel<string, Uint8Array>,
    onDamage: OpenOptions['onDamage'],
  ) {
    super((key) => onDamage?.(`The home ${home} holds a damaged value, which is kept and will not be used: ${key}`));
  }

  static async open(home: string, { waitMs, onWait, onDamage }: OpenOptions): Promise<DiskStorage> {
    await checkFormat(home);
    const dir = join(home, 'storage');
    // Before LevelDB opens, since it may merge a damaged table into a new one, with checksums that fit.
    for (const message of copyIfDamaged(home, dir)) onDamage?.(message);
    const db = new ClassicLevel<string, Uint8Array>(dir, {
      // Having lost its index, LevelDB would start afresh and delete the data files.
      createIfMissing: !holdsData(dir),
      // The bulk of a home is JARs, which are compressed already.
      compression: false,
      keyEncoding: KEY_ENCODING,
      valueEncoding: 'view',
    });
    const deadline = performance.now() + waitMs;
    for (let tries = 0; ; tries++) {
      try {
        await db.open();
        return new DiskStorage(home, db, onDamage);
      } catch (error) {
        const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
        if (code !== 'LEVEL_LOCKED') throw new CommandError(`Cannot open the home ${home}: ${message}`);
      }
      if (performance.now() >= deadline) throw new CommandError(`Another jamjar is still using the home ${home}`);
      if (tries === 0) onWait?.();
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

  protected readSealed(key: string): Promise<Uint8Array | undefined> {
    return this.explained('read', async () => {
      const value = this.db.getSync(key);
      // A Buffer's `slice` shares its bytes, where the runtime expects a copy.
      return value && new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    });
  }

  protected commitSealed(changes: Changes): Promise<void> {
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

function filesIn(dir: string): string[] {
  return existsSync(dir) ? attempt(`read ${dir}`, () => readdirSync(dir)) : [];
}

function holdsData(dir: string): boolean {
  return filesIn(dir).some((name) => /\.(ldb|log)$/.test(name));
}

/** Copies the database aside, once for each damaged table, and says so. What is sound in it stays in use. */
function copyIfDamaged(home: string, dir: string): string[] {
  return filesIn(dir).flatMap((name) => {
    const copy = join(home, `damaged-${name.replace('.ldb', '')}`);
    if (!name.endsWith('.ldb') || existsSync(copy) || isTableSound(readTable(join(dir, name)))) return [];
    attempt(`copy the damaged home to ${copy}`, () => {
      cpSync(dir, `${copy}.part`, { recursive: true });
      renameSync(`${copy}.part`, copy);
    });
    return `${join(dir, name)} is damaged, so some suites or saves may be missing or out of date. A copy of the storage as it was found is in ${copy}`;
  });
}

/** A process that has the home may have deleted it since it was listed. */
function readTable(path: string): Buffer {
  return attempt(`read ${path}`, () => {
    try {
      return readFileSync(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return Buffer.alloc(0);
      throw error;
    }
  });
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
