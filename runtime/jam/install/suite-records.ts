import { lowerBound } from '../../kernel/sorted.ts';
import { readAll, type Storage } from '../../kernel/storage.ts';
import type { InstalledSuite } from '../suite.ts';
import { SIMILARITY, similarity } from './identity.ts';
import { decodeRecord, type SuiteContent, type SuiteRecord, suiteOf, type Unreadable } from './stored-format.ts';
import { titleKeyOf } from './titles.ts';

export interface Entry {
  readonly record: SuiteRecord;
  readonly suite: InstalledSuite;
}

/** The suite records under one prefix of storage, held in memory by id. Nothing that an install asks reads them all. */
export class SuiteRecords {
  readonly entries = new Map<string, Entry>();
  readonly unreadable = new Map<string, Unreadable>();
  private readonly byJar = new Index((entry) => entry.record.jarHash);
  private readonly byTitle = new Index((entry) => titleKeyOf(entry.suite));
  private readonly byName = new Index((entry) => entry.suite.name);
  private readonly byFirstId = new Index((entry) => firstIdIn(entry.suite.id));
  private readonly indexes = [this.byJar, this.byTitle, this.byName, this.byFirstId];
  /** Sorted when it is first asked for, and kept in order from then on. */
  private sorted: InstalledSuite[] | null = null;
  /** The copy of `sorted` that callers hold. */
  private listed: readonly InstalledSuite[] | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly keyPrefix: string,
  ) {}

  /** Sorted by name. It is the same array until a record changes. */
  list(): readonly InstalledSuite[] {
    this.sorted ??= sortedSuites([...this.entries.values()]);
    this.listed ??= this.sorted.slice();
    return this.listed;
  }

  /** The suites with one title, in the order of the list. */
  buildsOf(titleKey: string): InstalledSuite[] {
    return sortedSuites(this.byTitle.get(titleKey));
  }

  named(name: string): InstalledSuite[] {
    return this.byName.get(name).map(({ suite }) => suite);
  }

  /** Whether a record has this id, readable or not. */
  has(id: string): boolean {
    return this.entries.has(id) || this.unreadable.has(id);
  }

  /** The entries with at least the given similarity to an incoming suite, the most similar first. */
  similarTo(content: SuiteContent, least: number): Entry[] {
    const score = (entry: Entry) => similarity(entry.record, content);
    const near = new Set([
      ...this.byJar.get(content.jarHash),
      ...this.byTitle.get(titleKeyOf({ title: content.name })),
    ]);
    return [...near].filter((entry) => score(entry) >= least).sort((a, b) => score(b) - score(a) || inOrder(a, b));
  }

  mostSimilar(content: SuiteContent, least: number): Entry | undefined {
    return this.similarTo(content, least).at(0);
  }

  /** The entry that is a build of the same game, unless there are several. */
  onlyBuildOf(content: SuiteContent): Entry | undefined {
    const builds = this.similarTo(content, SIMILARITY.release);
    return builds.length === 1 ? builds[0] : undefined;
  }

  async loadAll(): Promise<void> {
    for (const [key, bytes] of await readAll(this.storage, this.keyPrefix)) this.take(this.idIn(key), bytes);
  }

  /** Notices the copies of a suite that have come or gone. There may be hundreds, so it reads only the new ones. */
  async findCopies(firstId: string): Promise<void> {
    const stored = new Set((await this.storage.keys(this.keyPrefix + firstId)).map((key) => this.idIn(key)));
    const known = [...this.byFirstId.get(firstId).map(({ suite }) => suite.id), ...this.unreadable.keys()];
    for (const id of known) if (id.startsWith(firstId) && !stored.has(id)) this.cache(id, null);
    for (const id of stored) if (!this.entries.has(id)) this.take(id, await this.storage.read(this.keyPrefix + id));
  }

  /** Reads one record again, so that a change starts from what is stored. */
  async reload(id: string): Promise<void> {
    const bytes = await this.storage.read(this.keyPrefix + id);
    if (bytes) return this.take(id, bytes);
    this.cache(id, null);
    // A record with a wrong checksum reads as missing, but its key is listed.
    await this.findCopies(firstIdIn(id));
  }

  /** Updates the cache with what storage now holds for an id. */
  cache(id: string, record: SuiteRecord | Unreadable | null): void {
    const old = this.entries.get(id);
    if (old) this.delete(old);
    this.listed = null;
    this.unreadable.delete(id);
    if (typeof record === 'string') this.unreadable.set(id, record);
    else if (record) this.add({ record, suite: suiteOf(id, record) });
  }

  private idIn(key: string): string {
    return key.slice(this.keyPrefix.length);
  }

  private take(id: string, bytes: Uint8Array | undefined): void {
    this.cache(id, bytes ? decodeRecord(bytes) : 'damaged');
  }

  private add(entry: Entry): void {
    this.sorted?.splice(this.placeOf(entry), 0, entry.suite);
    this.entries.set(entry.suite.id, entry);
    for (const index of this.indexes) index.add(entry);
  }

  private delete(entry: Entry): void {
    this.sorted?.splice(this.placeOf(entry), 1);
    this.entries.delete(entry.suite.id);
    for (const index of this.indexes) index.delete(entry);
  }

  private placeOf(entry: Entry): number {
    return lowerBound(this.sorted ?? [], ({ id }) => inOrder(this.entries.get(id) as Entry, entry) < 0);
  }
}

/** Entries by a key that several may share. */
class Index {
  private readonly groups = new Map<string, Entry[]>();

  constructor(private readonly keyOf: (entry: Entry) => string) {}

  get(key: string): readonly Entry[] {
    return this.groups.get(key) ?? [];
  }

  add(entry: Entry): void {
    const key = this.keyOf(entry);
    if (!this.groups.get(key)?.push(entry)) this.groups.set(key, [entry]);
  }

  delete(entry: Entry): void {
    const key = this.keyOf(entry);
    const rest = this.get(key).filter((other) => other !== entry);
    if (rest.length > 0) this.groups.set(key, rest);
    else this.groups.delete(key);
  }
}

const firstIdIn = (id: string): string => id.split('-')[0];

const sortedSuites = (entries: readonly Entry[]): InstalledSuite[] =>
  entries.toSorted(inOrder).map(({ suite }) => suite);

/** Compares code units, since collation differs between hosts. */
function inOrder(a: Entry, b: Entry): number {
  const compare = (x: string, y: string) => Number(x > y) - Number(x < y);
  return (
    compare(titleKeyOf(a.suite), titleKeyOf(b.suite)) ||
    a.record.copy - b.record.copy ||
    compare(a.suite.id, b.suite.id)
  );
}
