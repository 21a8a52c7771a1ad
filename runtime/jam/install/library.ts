import type { Profile } from '../../kernel/profile.ts';
import { STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import { inspect } from '../inspect/inspection.ts';
import { checkSettings, SettingsError, type SuiteSettings } from '../settings/settings.ts';
import { profileWith, settingsInForce } from '../settings/suite-profile.ts';
import type { InstalledSuite } from '../suite.ts';
import { Archives } from './archives.ts';
import { type Candidate, examine, type ReadOptions } from './candidate.ts';
import { incompatibility } from './compatibility.ts';
import type { SuiteFile } from './files.ts';
import { addsNothing, firstIdOf, haveSameAttributes, idOf, likeness } from './identity.ts';
import { InstallError, messageOf } from './install-error.ts';
import { readJar } from './jar.ts';
import {
  decodeRecord,
  encodeRecord,
  labelOf,
  type SuiteContent,
  type SuiteRecord,
  suiteOf,
  type Unreadable,
} from './stored-format.ts';
import { compareVersions } from './versions.ts';

export type { SuiteFile };

export interface InstallOptions extends ReadOptions {
  /** The user's answer to a clash: replace the installed suite and keep its saves, or install beside it. */
  onClash?: 'update' | 'keep-both';
}

export type InstallResult =
  | { kind: 'installed' | 'updated' | 'unchanged'; suite: InstalledSuite; notes: string[] }
  /** Nothing has changed. Ask the user, and install again with `onClash`. */
  | {
      kind: 'clash';
      installed: InstalledSuite;
      incoming: { name: string; vendor: string; version: string };
      /** What the incoming version is to the installed one. */
      relation: 'newer' | 'older' | 'same';
    };

interface Entry {
  readonly record: SuiteRecord;
  readonly suite: InstalledSuite;
}

/** The suites on a handset. Each change is one commit, so it happens wholly or not at all. */
export class SuiteLibrary {
  readonly archives: Archives;
  private readonly entries = new Map<string, Entry>();
  private readonly unreadable = new Map<string, Unreadable>();
  private sorted: readonly InstalledSuite[] | null = null;

  private constructor(private readonly storage: Storage) {
    this.archives = new Archives(storage);
  }

  static async open(storage: Storage): Promise<SuiteLibrary> {
    const library = new SuiteLibrary(storage);
    await library.load('');
    return library;
  }

  /** Sorted by name. It is the same array until the library changes. */
  list(): readonly InstalledSuite[] {
    this.sorted ??= [...this.entries.values()].sort(byName).map(({ suite }) => suite);
    return this.sorted;
  }

  /** How many suites are left out of the list, because their records are damaged or come from a later release. */
  get unreadableCount(): number {
    return this.unreadable.size;
  }

  /** Why a handset with this profile of its own cannot launch a suite; `null` if it can. */
  incompatibility(suite: InstalledSuite, handset: Profile, overrides: SuiteSettings = {}): string | null {
    return incompatibility(suite, profileWith(handset, settingsInForce(suite, overrides)));
  }

  async install(
    files: readonly SuiteFile[],
    handset: Profile,
    options: InstallOptions = {},
    overrides: SuiteSettings = {},
  ): Promise<InstallResult> {
    const { charset, onClash } = options;
    const candidate = await examine(files, options);
    const { content } = candidate;
    // Another tab or process may have installed it since this library was opened.
    await this.load(firstIdOf(content));
    const rival = this.likeliestRival(content);

    const settings = (onClash !== 'keep-both' && rival?.record.settings) || {};
    const profile = profileWith(handset, settingsInForce({ ...content, settings }, overrides));
    const obstacle = incompatibility(content, profile);
    if (obstacle) throw new InstallError(908, obstacle);
    const notes = [...candidate.notes, ...(await inspect(candidate, profile)).warnings];

    if (rival && addsNothing(rival.record, content)) {
      const isReread = charset !== undefined && !haveSameAttributes(rival.record, content);
      const keepsDescriptor = content.descriptor !== null || rival.record.descriptor === null;
      if (isReread && keepsDescriptor) return { kind: 'updated', suite: await this.store(candidate, rival), notes };
      await this.mendArchive(rival.suite.id, candidate.jar);
      return { kind: 'unchanged', suite: rival.suite, notes };
    }
    if (!rival || onClash === 'keep-both') return { kind: 'installed', suite: await this.store(candidate), notes };
    if (onClash === 'update') return { kind: 'updated', suite: await this.store(candidate, rival), notes };

    const { name, vendor, version } = content;
    const order = compareVersions(version, rival.record.version);
    const relation = order > 0 ? 'newer' : order < 0 ? 'older' : 'same';
    return { kind: 'clash', installed: rival.suite, incoming: { name, vendor, version }, relation };
  }

  /** Lists a suite whose JAR is yet to come. Resolves to its id, or to `null` if the handset has any suite like it. */
  async listAhead(record: SuiteRecord): Promise<string | null> {
    const id = firstIdOf(record);
    await this.load(id);
    if (this.likeliestRival(record) || this.entries.has(id) || this.unreadable.has(id)) return null;
    await this.commit([STORAGE_PREFIX.suite + id, encodeRecord(record)]);
    this.note(id, record);
    return id;
  }

  /** Replaces all that the user has set for a suite. A failure is a `SettingsError`, or storage's own. */
  async setSettings(id: string, settings: SuiteSettings): Promise<InstalledSuite> {
    const checked = checkSettings(settings);
    await this.load(id);
    const entry = this.entries.get(id);
    if (!entry) throw new SettingsError('That suite is not installed');
    const record = { ...entry.record, settings: checked };
    await this.storage.commit(new Map([[STORAGE_PREFIX.suite + id, encodeRecord(record)]]));
    this.note(id, record);
    return (this.entries.get(id) as Entry).suite;
  }

  /** Removes a suite with its record stores and its memory card. */
  async remove(id: string): Promise<void> {
    const { suite, archive, records, sharedRecords, card, keptSaves } = STORAGE_PREFIX;
    const stores = await Promise.all(
      [records, sharedRecords, card, keptSaves].map((prefix) => this.storage.keys(`${prefix}${id}/`)),
    );
    await this.storage.commit(new Map([suite + id, archive + id, ...stores.flat()].map((key) => [key, null])));
    this.note(id, null);
  }

  /** Inflates a suite's JAR. If the stored one is lost or damaged, that is an `InstallError`. */
  async readFiles(id: string): Promise<Map<string, Uint8Array>> {
    return readJar(await this.storedJar(id));
  }

  jarHashOf(id: string): string | undefined {
    return this.entries.get(id)?.record.jarHash;
  }

  async storedJar(id: string): Promise<SuiteFile> {
    const entry = this.entries.get(id);
    if (!entry) throw new InstallError(907, 'That suite is not installed');
    const { suite, record } = entry;
    return { name: `The stored JAR of ${suite.name}`, bytes: await this.archives.read(suite, record.jarHash) };
  }

  /** Reads again the records whose ids begin with `prefix`. */
  async load(prefix: string): Promise<void> {
    const keys = await this.storage.keys(STORAGE_PREFIX.suite + prefix);
    const known = [...this.entries.keys(), ...this.unreadable.keys()].filter((id) => id.startsWith(prefix));
    const listed = new Set(keys.map((key) => key.slice(STORAGE_PREFIX.suite.length)));
    for (const id of new Set([...known, ...listed])) {
      const bytes = await this.storage.read(STORAGE_PREFIX.suite + id);
      this.note(id, bytes ? decodeRecord(bytes) : listed.has(id) ? 'damaged' : null);
    }
  }

  private note(id: string, record: SuiteRecord | Unreadable | null): void {
    this.sorted = null;
    this.entries.delete(id);
    this.unreadable.delete(id);
    if (typeof record === 'string') this.unreadable.set(id, record);
    else if (record) this.entries.set(id, { record, suite: suiteOf(id, record) });
  }

  private likeliestRival(content: SuiteContent): Entry | undefined {
    const score = (entry: Entry) => likeness(entry.record, content);
    const rivals = [...this.entries.values()].filter((entry) => score(entry) > 0);
    return rivals.sort((a, b) => score(b) - score(a) || byName(a, b))[0];
  }

  private async store({ content, jar }: Candidate, replaced?: Entry): Promise<InstalledSuite> {
    const keepsName = replaced?.record.name === content.name && replaced.record.vendor === content.vendor;
    const copy = keepsName ? replaced.record.copy : this.freeCopy(content, replaced);
    const id = replaced?.suite.id ?? idOf(content, copy);
    const record = { ...content, copy, settings: replaced?.record.settings ?? {} };
    await this.commit([STORAGE_PREFIX.suite + id, encodeRecord(record)], [STORAGE_PREFIX.archive + id, jar]);
    this.note(id, record);
    return (this.entries.get(id) as Entry).suite;
  }

  /** The id of a damaged record counts as free, so that installing its suite again brings its saves back. */
  private freeCopy(content: SuiteContent, replaced: Entry | undefined): number {
    const others = [...this.entries.values()].filter((entry) => entry !== replaced).map(({ suite }) => suite);
    for (let copy = 1; ; copy++) {
      const id = idOf(content, copy);
      const label = labelOf(content.name, copy);
      const isTaken = (other: InstalledSuite) =>
        other.id === id || (other.name === label && (copy > 1 || other.vendor === content.vendor));
      if (!others.some(isTaken) && this.unreadable.get(id) !== 'laterFormat') return copy;
    }
  }

  private async mendArchive(id: string, jar: Uint8Array): Promise<void> {
    if (!(await this.archives.holds(id, jar))) await this.commit([STORAGE_PREFIX.archive + id, jar]);
  }

  private async commit(...changes: [key: string, value: Uint8Array][]): Promise<void> {
    try {
      await this.storage.commit(new Map(changes));
    } catch (cause) {
      throw new InstallError(901, `The handset's storage refused the suite: ${messageOf(cause)}`, { cause });
    }
  }
}

/** By code units, since collation differs between hosts. */
function byName(a: Entry, b: Entry): number {
  const compare = (x: string, y: string) => Number(x > y) - Number(x < y);
  return (
    compare(a.record.name.toLowerCase(), b.record.name.toLowerCase()) ||
    a.record.copy - b.record.copy ||
    compare(a.suite.id, b.suite.id)
  );
}
