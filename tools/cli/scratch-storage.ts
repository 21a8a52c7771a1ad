import { type Changes, MemoryStorage, type Storage } from '../../runtime/index.ts';

/** A copy-on-write view of a storage, which reads from the original and keeps every change in memory. */
export class ScratchStorage extends MemoryStorage {
  private readonly changed = new Set<string>();

  constructor(private readonly original: Storage) {
    super();
  }

  override async keys(prefix: string): Promise<string[]> {
    const unchanged = (await this.original.keys(prefix)).filter((key) => !this.changed.has(key));
    return [...unchanged, ...(await super.keys(prefix))];
  }

  override read(key: string): Promise<Uint8Array | undefined> {
    return this.changed.has(key) ? super.read(key) : this.original.read(key);
  }

  override commit(changes: Changes): Promise<void> {
    for (const key of changes.keys()) this.changed.add(key);
    return super.commit(changes);
  }
}
