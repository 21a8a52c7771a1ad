import type { Profile } from '../../kernel/profile.ts';
import { type Changes, STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import { DEFAULT_PROFILE } from '../../profiles/built-in.ts';
import { storedKeysOf } from '../../saves/saves.ts';
import { checkSettings, SettingsError, type SuiteSettings } from '../../settings/settings.ts';
import { profileWith, settingsInForce } from '../../settings/suite-profile.ts';
import type { HandsetChoice } from '../choice/reasons.ts';
import { PushRegistry } from '../push-registry.ts';
import { keptKeyOf, SavesRepository } from '../saves/saves-repository.ts';
import { StatesRepository } from '../states/states-repository.ts';
import type { InstalledSuite, Usage } from '../suite.ts';
import { Archives } from './archives.ts';
import { type ReadOptions, readCandidate } from './candidate.ts';
import { incompatibility } from './compatibility.ts';
import { type Diagnostic, diagnostic } from './diagnostic.ts';
import type { SuiteFile } from './files.ts';
import { addsNothing, firstIdOf, haveSameAttributes, idOf, SIMILARITY, similarity } from './identity.ts';
import { findWarnings } from './inspection.ts';
import { InstallError, messageOf } from './install-error.ts';
import { readJar } from './jar.ts';
import { encodeRecord, labelOf, type SuiteContent, type SuiteRecord } from './stored-format.ts';
import { type Entry, SuiteRecords } from './suite-records.ts';
import { compareVersions } from './versions.ts';
import { inEnglish } from './wording.ts';

export interface InstallOptions extends ReadOptions {
  /** The user's answer to a clash: replace the installed suite and keep its saves, or install beside it. */
  onClash?: 'update' | 'keep-both';
}

export type InstallResult =
  /** `notes` are in English, and `diagnostics` are the same as data. */
  | { kind: 'installed' | 'updated' | 'unchanged'; suite: InstalledSuite; notes: string[]; diagnostics: Diagnostic[] }
  /** Nothing has changed. Ask the user, and install again with `onClash`. */
  | {
      kind: 'clash';
      installed: InstalledSuite;
      incoming: { name: string; vendor: string; version: string };
      /** How the incoming version compares with the installed one. */
      relation: 'newer' | 'older' | 'same';
      /** Whether it starts different MIDlets, and so is probably another suite, which should be kept beside this one. */
      isDifferentSuite: boolean;
    };

/** The suites on a handset. Each change is one atomic commit. */
export class SuiteLibrary {
  readonly archives: Archives;
  readonly saves: SavesRepository;
  readonly states: StatesRepository;
  readonly push = new PushRegistry(() => this.list());
  readonly installed: SuiteRecords;
  /** The suites that were removed and still have kept saves or save states. No other suite takes the id of one. */
  readonly removed: SuiteRecords;

  private constructor(
    private readonly storage: Storage,
    date: () => number,
  ) {
    this.archives = new Archives(storage);
    this.saves = new SavesRepository(storage, date);
    this.states = new StatesRepository(storage);
    this.installed = new SuiteRecords(storage, STORAGE_PREFIX.suite);
    this.removed = new SuiteRecords(storage, STORAGE_PREFIX.removedSuite);
  }

  /** @param date The source of timestamps for kept saves. */
  static async open(storage: Storage, date: () => number = () => 0): Promise<SuiteLibrary> {
    const library = new SuiteLibrary(storage, date);
    await Promise.all([library.installed.loadAll(), library.removed.loadAll()]);
    await library.push.load(storage);
    return library;
  }

  /** Sorted by name. It is the same array until the library changes. */
  list(): readonly InstalledSuite[] {
    return this.installed.list();
  }

  /** How many suites are left out of the list, because their records are damaged or come from a later release. */
  get unreadableCount(): number {
    return this.installed.unreadable.size;
  }

  /** Why a handset with this profile of its own cannot launch a suite; `null` if it can. */
  incompatibility(suite: InstalledSuite, handset: Profile, overrides: SuiteSettings = {}): string | null {
    const problem = incompatibility(suite, profileWith(handset, settingsInForce(suite, overrides)));
    return problem && inEnglish(problem);
  }

  /** @param beforeUpdate Lets the suite finish its writes before its saves are copied. */
  async install(
    files: readonly SuiteFile[],
    handset: Profile,
    options: InstallOptions = {},
    overrides: SuiteSettings = {},
    beforeUpdate?: (suiteId: string) => Promise<void>,
  ): Promise<InstallResult> {
    const { charset, onClash } = options;
    const candidate = await readCandidate(files, options);
    const { content } = candidate;
    // Another tab or process may have installed it since this library was opened.
    await this.findCopies(firstIdOf(content));
    const likely = this.installed.mostSimilar(content, SIMILARITY.sameName);
    // A suite that is added beside another changes nothing of it.
    if (likely && (onClash !== 'keep-both' || likely.record.jarHash === content.jarHash))
      await this.installed.reload(likely.suite.id);
    const match = this.installed.mostSimilar(content, SIMILARITY.sameName);

    const settings = (onClash !== 'keep-both' && match?.record.settings) || {};
    const profile = profileWith(handset, settingsInForce({ ...content, settings }, overrides));
    const problem = incompatibility(content, profile);
    if (problem) throw new InstallError(908, problem);
    const diagnostics = [...candidate.notes, ...(await findWarnings(candidate, profile))];
    const remarks = { notes: diagnostics.map(inEnglish), diagnostics };

    const update = async (replaced: Entry): Promise<InstallResult> => {
      await beforeUpdate?.(replaced.suite.id);
      return { kind: 'updated', suite: await this.update(replaced, content, candidate.jar), ...remarks };
    };
    if (match && addsNothing(match.record, content)) {
      const isReread = charset !== undefined && !haveSameAttributes(match.record, content);
      const keepsDescriptor = content.descriptor !== null || match.record.descriptor === null;
      if (isReread && keepsDescriptor) return update(match);
      await this.repairArchive(match.suite.id, candidate.jar);
      const suite = match.record.fileName
        ? match.suite
        : await this.change(match.suite.id, { fileName: content.fileName }).catch(() => match.suite);
      return { kind: 'unchanged', suite, ...remarks };
    }
    if (!match || onClash === 'keep-both') {
      const formerId = this.formerSelfOf(content, onClash)?.suite.id;
      const suite = await this.add({ ...content, copy: 1, settings: {} }, candidate.jar, formerId);
      return { kind: 'installed', suite, ...remarks };
    }
    if (onClash === 'update') return update(match);

    const { name, vendor, version } = content;
    const order = compareVersions(version, match.record.version);
    const relation = order > 0 ? 'newer' : order < 0 ? 'older' : 'same';
    const isDifferentSuite = similarity(match.record, content) === SIMILARITY.sameName;
    return { kind: 'clash', installed: match.suite, incoming: { name, vendor, version }, relation, isDifferentSuite };
  }

  /**
   * Adds a suite beside any similar ones, under its own copy number if that is free.
   * @param formerId The id that it had before it was removed, so that it gets its kept saves back.
   */
  add(wanted: SuiteRecord, jar: Uint8Array | undefined, formerId?: string): Promise<InstalledSuite> {
    const record = { ...wanted, copy: this.freeCopy(wanted, wanted.copy) };
    return this.store(formerId ?? this.freeId(record), record, jar);
  }

  /** Lists a suite that another handset removed, so that its kept saves have an owner. Resolves to its id. */
  async addRemoved(record: SuiteRecord): Promise<string> {
    const id = this.freeId(record);
    await this.commit(new Map([[STORAGE_PREFIX.removedSuite + id, encodeRecord(record)]]));
    this.removed.cache(id, record);
    return id;
  }

  /** Lists a suite before its JAR is downloaded. Resolves to its id, or to `null` if the handset has a similar suite. */
  async listBeforeDownload(record: SuiteRecord): Promise<string | null> {
    const id = firstIdOf(record);
    await this.findCopies(id);
    if (this.installed.mostSimilar(record, SIMILARITY.sameName) || this.installed.has(id) || this.removed.has(id))
      return null;
    return (await this.store(id, record)).id;
  }

  /** As `setSettings`, but it also refuses a handset that the suite cannot run on. */
  async chooseSettings(id: string, wanted: SuiteSettings): Promise<InstalledSuite> {
    const settings = checkSettings(wanted);
    const suite = this.installed.entries.get(id)?.suite;
    if (suite && settings.device) {
      const problem = incompatibility(suite, profileWith(DEFAULT_PROFILE, settingsInForce({ ...suite, settings })));
      if (problem) throw new SettingsError(inEnglish(problem), 'device', { cause: new InstallError(908, problem) });
    }
    return this.setSettings(id, settings);
  }

  /** Replaces all of the user's settings for a suite. A failure is a `SettingsError`, or the storage's own error. */
  async setSettings(id: string, settings: SuiteSettings): Promise<InstalledSuite> {
    return this.change(id, { settings: checkSettings(settings) });
  }

  setChoice(id: string, choice: HandsetChoice): Promise<InstalledSuite> {
    return this.change(id, { choice });
  }

  /** @param others Changes to make in the same commit. */
  setUsage(id: string, usage: Usage, others?: Changes): Promise<InstalledSuite> {
    return this.change(id, { usage }, others);
  }

  /**
   * Removes a suite, whose saves become kept saves and whose save states stay. `purge` deletes them all instead, also
   * of a suite that is removed already.
   */
  async remove(id: string, { purge = false } = {}): Promise<void> {
    const entry = this.installed.entries.get(id);
    if (!entry && !purge) return;
    const { suite, archive, picture, push, removedSuite } = STORAGE_PREFIX;
    const keptKeys = await this.storage.keys(keptKeyOf(id, ''));
    const deleted = [
      suite + id,
      archive + id,
      picture + id,
      push + id,
      ...(await storedKeysOf(this.storage, id)),
      ...(purge ? keptKeys : []),
    ];
    const copy = entry && !purge ? await this.saves.changesToKeep(entry.suite, 'removal') : new Map();
    const forStates = await (purge ? this.states.changesToPurge(id) : this.states.changesToKeepJar(id));
    const isRemembered = !purge && (copy.size > 0 || (await this.keepsAnythingOf(id)));
    const record = entry && isRemembered ? { ...entry.record, settings: {}, usage: undefined } : null;
    const changes = new Map([...deleted.map((key) => [key, null] as const), ...copy, ...forStates]);
    await this.storage.commit(changes.set(removedSuite + id, record && encodeRecord(record)));
    this.installed.cache(id, null);
    this.push.forget(id);
    this.removed.cache(id, record);
  }

  /** Forgets a removed suite once the last of its kept saves and save states is gone. */
  async forgetIfEmpty(id: string): Promise<void> {
    if (this.removed.has(id) && !(await this.keepsAnythingOf(id))) await this.remove(id, { purge: true });
  }

  /** Inflates a suite's JAR. If the stored one is lost or damaged, that is an `InstallError`. */
  async readFiles(id: string): Promise<Map<string, Uint8Array>> {
    return readJar(await this.storedJar(id));
  }

  jarHashOf(id: string): string | undefined {
    return this.installed.entries.get(id)?.record.jarHash;
  }

  async storedJar(id: string): Promise<SuiteFile> {
    const entry = this.installed.entries.get(id);
    if (!entry) throw new InstallError(907, diagnostic('notInstalled'));
    const { suite, record } = entry;
    return { name: `The stored JAR of ${suite.name}`, bytes: await this.archives.read(suite, record.jarHash) };
  }

  /** The JAD that a suite was installed with, if any, and then its JAR. */
  async storedFiles(id: string): Promise<SuiteFile[]> {
    const { bytes } = await this.storedJar(id);
    const jad = this.installed.entries.get(id)?.record.descriptor;
    return [...(jad ? [{ name: 'suite.jad', bytes: jad }] : []), { name: 'suite.jar', bytes }];
  }

  private async change(id: string, changes: Partial<SuiteRecord>, others?: Changes): Promise<InstalledSuite> {
    await this.installed.reload(id);
    const entry = this.installed.entries.get(id);
    if (!entry) throw new SettingsError('That suite is not installed');
    const record = { ...entry.record, ...changes };
    await this.storage.commit(new Map(others).set(STORAGE_PREFIX.suite + id, encodeRecord(record)));
    this.installed.cache(id, record);
    return (this.installed.entries.get(id) as Entry).suite;
  }

  private async findCopies(firstId: string): Promise<void> {
    await Promise.all([this.installed.findCopies(firstId), this.removed.findCopies(firstId)]);
  }

  /** The removed suite whose kept saves an install inherits: one with its JAR, or else the one that it updates. */
  private formerSelfOf(content: SuiteContent, onClash: InstallOptions['onClash']): Entry | undefined {
    const same = this.removed.mostSimilar(content, SIMILARITY.sameJar);
    if (same || onClash === 'keep-both') return same;
    const only = this.removed.onlyBuildOf(content);
    if (!only) return undefined;
    const order = compareVersions(content.version, only.record.version);
    return order > 0 || (order === 0 && content.fileName === only.record.fileName) ? only : undefined;
  }

  private async keepsAnythingOf(id: string): Promise<boolean> {
    return (await this.storage.keys(keptKeyOf(id, ''))).length + (await this.states.list(id)).length > 0;
  }

  private async update(replaced: Entry, content: SuiteContent, jar: Uint8Array): Promise<InstalledSuite> {
    const { record, suite } = replaced;
    const keepsName = record.name === content.name && record.vendor === content.vendor;
    const copy = keepsName ? record.copy : this.freeCopy(content, 1, suite);
    const isRebuild = record.version === content.version && similarity(record, content) >= SIMILARITY.release;
    const keptSaves = await this.saves.changesToKeep(suite, isRebuild ? 'rebuild' : 'update');
    return this.store(suite.id, { ...content, copy, settings: record.settings, usage: record.usage }, jar, keptSaves);
  }

  private async store(id: string, record: SuiteRecord, jar?: Uint8Array, others?: Changes): Promise<InstalledSuite> {
    const isKnown = this.installed.has(id) || this.removed.has(id);
    const forStates = jar && isKnown ? await this.states.changesToKeepJar(id, record.jarHash) : [];
    const changes = new Map([...(others ?? []), ...forStates]).set(STORAGE_PREFIX.suite + id, encodeRecord(record));
    if (this.removed.has(id)) changes.set(STORAGE_PREFIX.removedSuite + id, null);
    await this.commit(jar ? changes.set(STORAGE_PREFIX.archive + id, jar) : changes);
    this.removed.cache(id, null);
    this.installed.cache(id, record);
    return (this.installed.entries.get(id) as Entry).suite;
  }

  /** The copy number that makes a suite's name unique in the list: the wanted one if it is free, or else the lowest. */
  private freeCopy({ name, vendor }: SuiteContent, wanted: number, replaced?: InstalledSuite): number {
    const isTaken = (copy: number): boolean =>
      this.installed
        .named(labelOf(name, copy))
        .some((suite) => suite.id !== replaced?.id && (copy > 1 || suite.vendor === vendor));
    if (!isTaken(wanted)) return wanted;
    for (let copy = 1; ; copy++) if (!isTaken(copy)) return copy;
  }

  /** The id of a damaged record counts as free, so that installing its suite again brings its saves back. */
  private freeId(record: SuiteRecord): string {
    const holds = (id: string, { entries, unreadable }: SuiteRecords): boolean =>
      entries.has(id) || unreadable.get(id) === 'laterFormat';
    for (let number = record.copy; ; number++) {
      const id = idOf(record, number);
      if (!holds(id, this.installed) && !holds(id, this.removed)) return id;
    }
  }

  private async repairArchive(id: string, jar: Uint8Array): Promise<void> {
    if (!(await this.archives.holds(id, jar))) await this.commit(new Map([[STORAGE_PREFIX.archive + id, jar]]));
  }

  private async commit(changes: Changes): Promise<void> {
    try {
      await this.storage.commit(changes);
    } catch (cause) {
      throw new InstallError(901, diagnostic('storageRefused', messageOf(cause)), { cause });
    }
  }
}
