import type { Changes, Storage } from './storage.ts';

/** Changes that are waiting to be stored. If the commit fails, they stay in the queue for a retry. */
export class WriteQueue {
  private readonly waiting = new Map<string, Uint8Array | null>();

  constructor(private readonly storage: Storage) {}

  /** What has yet to be stored. */
  get pending(): Changes {
    return this.waiting;
  }

  add(changes: Changes): void {
    for (const [key, value] of changes) this.waiting.set(key, value);
  }

  /** Do not add changes until the promise has settled. */
  async flush(): Promise<void> {
    if (this.waiting.size === 0) return;
    await this.storage.commit(new Map(this.waiting));
    this.waiting.clear();
  }
}
