import { type Changes, ChecksummedStorage } from '../../runtime/index.ts';
import { CommandError, EXIT } from './failure.ts';
import { isCommitKey } from './home/commit-counter.ts';
import { codeOf, reasonOf } from './home/database.ts';
import { type OpenHome, type OpenOptions, openHome } from './home/open.ts';

/**
 * A handset's storage in a folder, on LevelDB. One process has a home from `open` to `close`, because a handset works on
 * its own copy of what it has read.
 */
export class DiskStorage extends ChecksummedStorage {
  private lastCommit: Promise<unknown> = Promise.resolve();
  private suspectsDamage = false;

  private constructor(
    private readonly path: string,
    private readonly home: OpenHome,
    onWarning: OpenOptions['onWarning'],
  ) {
    super((key) => onWarning?.(`The home ${path} holds a damaged value, which is kept and will not be used: ${key}`));
  }

  static async open(path: string, options: OpenOptions): Promise<DiskStorage> {
    const home = await openHome(path, options).catch((error: unknown) => {
      throw error instanceof CommandError
        ? error
        : new CommandError(`Cannot open the home ${path}: ${reasonOf(error)}`);
    });
    return new DiskStorage(path, home, options.onWarning);
  }

  /** Whether every commit will fail. */
  get isReadOnly(): boolean {
    return this.home.isReadOnly;
  }

  /** Whether this command found damage, so that saves which look whole may be old. */
  get wasDamaged(): boolean {
    return this.home.wasDamaged;
  }

  keys(prefix: string): Promise<string[]> {
    return this.withErrorMessage('read', async () => {
      // Keys are ordered by their UTF-16LE bytes. A prefix ends in ASCII, so raising its last byte gives a key past it.
      const past = prefix.slice(0, -1) + String.fromCharCode(prefix.charCodeAt(prefix.length - 1) + 0x100);
      const keys = await this.home.db.keys(prefix === '' ? {} : { gte: prefix, lt: past }).all();
      return keys.filter((key) => !isCommitKey(key));
    });
  }

  protected readRaw(key: string): Promise<Uint8Array | undefined> {
    return this.withErrorMessage('read', async () => {
      const value = this.home.db.getSync(key);
      // A Buffer's `slice` shares its bytes, where the runtime expects a copy.
      return value && new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    });
  }

  /** Commits are numbered, so they run one at a time. */
  protected commitRaw(changes: Changes): Promise<void> {
    const commit = this.lastCommit.then(() => this.withErrorMessage('write to', () => this.home.commit(changes)));
    this.lastCommit = commit.catch(() => {});
    return commit;
  }

  async close(): Promise<void> {
    await this.lastCommit;
    await this.home.close(this.suspectsDamage);
  }

  private withErrorMessage<Result>(verb: 'read' | 'write to', task: () => Promise<Result>): Promise<Result> {
    return task().catch((error: unknown) => {
      const isDamage = verb === 'read' || codeOf(error) === 'LEVEL_CORRUPTION';
      this.suspectsDamage ||= isDamage;
      const advice = isDamage ? '. Try again: the next command will check all of its files' : '';
      throw new CommandError(`Cannot ${verb} the home ${this.path}: ${reasonOf(error)}${advice}`, EXIT.failed);
    });
  }
}
