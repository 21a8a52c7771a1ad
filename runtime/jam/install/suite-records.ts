import type { Storage } from '../../kernel/storage.ts';
import type { InstalledSuite } from '../suite.ts';
import { similarity } from './identity.ts';
import { decodeRecord, type SuiteContent, type SuiteRecord, suiteOf, type Unreadable } from './stored-format.ts';

export interface Entry {
  readonly record: SuiteRecord;
  readonly suite: InstalledSuite;
}

/** The suite records under one prefix of storage, held in memory by id. */
export class SuiteRecords {
  readonly entries = new Map<string, Entry>();
  readonly unreadable = new Map<string, Unreadable>();
  private sorted: readonly InstalledSuite[] | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly keyPrefix: string,
  ) {}

  /** Sorted by name. It is the same array until a record changes. */
  list(): readonly InstalledSuite[] {
    this.sorted ??= [...this.entries.values()].sort(byName).map(({ suite }) => suite);
    return this.sorted;
  }

  /** Whether a record has this id, readable or not. */
  has(id: string): boolean {
    return this.entries.has(id) || this.unreadable.has(id);
  }

  /** The entry that is most similar to an incoming suite, among those with at least the given similarity. */
  mostSimilar(content: SuiteContent, least: number): Entry | undefined {
    const score = (entry: Entry) => similarity(entry.record, content);
    const matches = [...this.entries.values()].filter((entry) => score(entry) >= least);
    return matches.sort((a, b) => score(b) - score(a) || byName(a, b))[0];
  }

  /** Reads again the records whose ids begin with `prefix`. */
  async load(prefix: string): Promise<void> {
    const keys = await this.storage.keys(this.keyPrefix + prefix);
    const known = [...this.entries.keys(), ...this.unreadable.keys()].filter((id) => id.startsWith(prefix));
    const listed = new Set(keys.map((key) => key.slice(this.keyPrefix.length)));
    for (const id of new Set([...known, ...listed])) {
      const bytes = await this.storage.read(this.keyPrefix + id);
      this.cache(id, bytes ? decodeRecord(bytes) : listed.has(id) ? 'damaged' : null);
    }
  }

  /** Updates the cache with what storage now holds for an id. */
  cache(id: string, record: SuiteRecord | Unreadable | null): void {
    this.sorted = null;
    this.entries.delete(id);
    this.unreadable.delete(id);
    if (typeof record === 'string') this.unreadable.set(id, record);
    else if (record) this.entries.set(id, { record, suite: suiteOf(id, record) });
  }
}

/** Compares code units, since collation differs between hosts. */
function byName(a: Entry, b: Entry): number {
  const compare = (x: string, y: string) => Number(x > y) - Number(x < y);
  return (
    compare(a.record.name.toLowerCase(), b.record.name.toLowerCase()) ||
    a.record.copy - b.record.copy ||
    compare(a.suite.id, b.suite.id)
  );
}
