import { MemoryStorage, STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import type { WriteQueue } from '../../kernel/write-queue.ts';
import { changesBetween, holdsData, readSaves, type Saves } from '../../saves/saves.ts';
import { combineSettings, type SuiteSettings } from '../../settings/settings.ts';
import { SuiteLibrary } from '../install/library.ts';
import type { Entry } from '../install/suite-records.ts';
import { importStates } from '../states/import-states.ts';
import { importUsage } from '../usage.ts';
import { BACKED_UP, isBackedUp, readHandsetFile, writeHandsetFile } from './handset-file.ts';
import { isLocated } from './located.ts';
import { matchSuites } from './matching.ts';
import { type Export, omissionsOf } from './omissions.ts';
import { keptKeyOf } from './saves-repository.ts';

/** How a handset file compares with a handset. Suites are given by name. */
export interface BackupContents {
  /** The suites that the handset lacks. */
  readonly added: string[];
  /** The suites whose saves differ between the file and the handset. */
  readonly conflicts: string[];
  /** The suites for which the handset has a different JAR, which it keeps. */
  readonly otherJars: string[];
  /** How many suites the file holds. */
  readonly total: number;
  /** How many more suites are skipped, because this release cannot read their records in the file or on the handset. */
  readonly skipped: number;
  /** The file's settings that are left out, because a suite has others here. Absent if there are none. */
  readonly settingsLeftOut?: { suite: string; settings: (keyof SuiteSettings)[] }[];
}

export interface BackupImport extends BackupContents {
  /** The ids of the suites that were given save states. Absent if there are none. */
  readonly gotStates?: string[];
  /** What the host gave to `export`, if anything. It comes from a file, so check it before use. */
  readonly preferences?: {
    readonly value: unknown;
    /** The id that each suite has here, by the id that it had there. */
    readonly suiteIds: ReadonlyMap<string, string>;
  };
}

interface Manager {
  readonly writes: WriteQueue;
  store(): Promise<void>;
}

interface TaskQueue {
  enqueue<Result>(task: () => Promise<Result>): Promise<Result>;
  endMidlet(): Promise<void>;
  endStoredGame(suiteId: string): Promise<void>;
}

/** An open handset file. */
interface Source {
  readonly storage: Storage;
  readonly library: SuiteLibrary;
  readonly preferences: unknown;
}

/** One suite of a file, which may be a removed one with only kept saves. */
interface IncomingSuite {
  readonly theirs: Entry;
  readonly isRemoved: boolean;
  /** Empty if the file's saves are only empty record stores, and the suite has some here. */
  readonly saves: Saves;
  /** The same suite on this handset, installed or removed. */
  readonly ours: Entry | undefined;
  /** `ours`, if it is installed. */
  readonly installed: Entry | undefined;
  /** Whether `saves` would change those here. */
  readonly differs: boolean;
  readonly isConflict: boolean;
}

/** All of a handset's suites, with their settings, saves and save states, as one file. See docs/reference/file-formats.md. */
export class Backup {
  constructor(
    private readonly storage: Storage,
    private readonly library: SuiteLibrary,
    private readonly manager: Manager,
    private readonly queue: TaskQueue,
  ) {}

  /**
   * The file includes the writes that storage is refusing, so that a full disk need not cost the user a save.
   * @param preferences The host's own settings as JSON data, which an import hands back.
   */
  export({ preferences }: { preferences?: unknown } = {}): Promise<Export> {
    return this.queue.enqueue(async () => {
      const { storage, manager } = this;
      await manager.store().catch(() => {});
      const { pending } = manager.writes;
      const stored = await Promise.all(BACKED_UP.map((prefix) => storage.keys(prefix)));
      const values = new Map<string, Uint8Array>();
      const lost: string[] = [];
      for (const key of [...new Set([...stored.flat(), ...pending.keys()])].filter(isBackedUp).sort()) {
        const value = pending.has(key) ? pending.get(key) : await storage.read(key);
        if (value) values.set(key, value);
        else if (!pending.has(key)) lost.push(key);
      }
      // A bundled suite's JAR may be yet to download.
      for (const { id } of this.library.list()) {
        const key = STORAGE_PREFIX.archive + id;
        const jar = values.get(key) ?? (await this.library.storedJar(id).catch(() => null))?.bytes;
        if (jar) values.set(key, jar);
        else lost.push(key);
      }
      const suites = [...this.library.list(), ...this.library.removed.list()];
      const holdsLocation = [...values].some(([key, value]) => isLocated(key, value));
      return { file: writeHandsetFile({ values, preferences }), leftOut: omissionsOf(lost, suites), holdsLocation };
    });
  }

  /** Previews an import, and changes nothing. A failure is a `FileError`. */
  compare(file: Uint8Array): Promise<BackupContents> {
    return this.queue.enqueue(async () => (await this.planImport(await unpack(file))).contents);
  }

  /**
   * Ends the running MIDlet, and adds what the handset lacks. A failure to read the file is a `FileError`.
   * @param replaceSaves Whether the file's saves win a conflict. Those that they replace are kept.
   */
  import(file: Uint8Array, { replaceSaves = false } = {}): Promise<BackupImport> {
    return this.queue.enqueue(async () => {
      const source = await unpack(file);
      const before = await this.planImport(source);
      await this.queue.endMidlet();
      // A game that was left running would write its own progress over the imported saves.
      for (const { installed, differs, isConflict } of before.suites)
        if (installed && differs && (replaceSaves || !isConflict)) await this.queue.endStoredGame(installed.suite.id);
      const { suites, contents } = await this.planImport(source);
      // A MIDlet that saves as it ends creates a conflict that the user was not asked about, so its saves are not
      // replaced.
      const agreed = before.suites.filter(({ isConflict }) => isConflict && replaceSaves).map(({ theirs }) => theirs);
      const suiteIds = new Map<string, string>();
      const gotStates: string[] = [];
      for (const incoming of suites) {
        const id = await this.importSuite(source, incoming, !incoming.isConflict || agreed.includes(incoming.theirs));
        await this.copyKeptSaves(source, incoming.theirs.suite.id, id);
        if (await this.copyStates(source, incoming, id)) gotStates.push(id);
        suiteIds.set(incoming.theirs.suite.id, id);
      }
      const value = source.preferences;
      const preferences = value === undefined ? undefined : { value, suiteIds };
      return { ...contents, preferences, gotStates: gotStates.length > 0 ? gotStates : undefined };
    });
  }

  private async planImport(source: Source): Promise<{ suites: IncomingSuite[]; contents: BackupContents }> {
    await this.manager.store();
    const { installed: here } = this.library;
    const entries = entriesOf(source.library);
    const matches = matchSuites(entries, source.library, this.library);
    const suites: IncomingSuite[] = [];
    for (const theirs of entries) {
      const ours = matches.get(theirs);
      if (!ours && here.unreadable.has(theirs.suite.id)) continue;
      const installed = ours && here.entries.get(ours.suite.id);
      const offered = await readSaves(source.storage, theirs.suite.id);
      const present = installed ? await readSaves(this.storage, installed.suite.id) : new Map();
      const saves: Saves = present.size === 0 || holdsData(offered.keys()) ? offered : new Map();
      const differs = saves.size > 0 && changesBetween('', present, saves).size > 0;
      const isConflict = differs && holdsData(present.keys());
      const isRemoved = !source.library.installed.entries.has(theirs.suite.id);
      suites.push({ theirs, isRemoved, saves, ours, installed, differs, isConflict });
    }
    const listed = suites.filter(({ isRemoved }) => !isRemoved);
    return { suites, contents: contentsOf(source, listed) };
  }

  /** Adds the suite, or adds its settings to those here. Resolves to the id that it has here. */
  private async importSuite(source: Source, incoming: IncomingSuite, withSaves: boolean): Promise<string> {
    const { library } = this;
    const { theirs, ours, installed, saves } = incoming;
    if (incoming.isRemoved) return ours?.suite.id ?? library.addRemoved(theirs.record);
    const suite = installed
      ? await library.setSettings(
          installed.suite.id,
          combineSettings(installed.suite.settings, theirs.suite.settings).settings,
        )
      : await library.add(
          { ...theirs.record, usage: undefined },
          await source.storage.read(STORAGE_PREFIX.archive + theirs.suite.id),
          ours?.suite.id,
        );
    const picture = await source.storage.read(STORAGE_PREFIX.picture + theirs.suite.id);
    await importUsage(library, suite, theirs.suite.usage, picture);
    if (withSaves && saves.size > 0) await library.saves.replace(suite, saves);
    return suite.id;
  }

  /** Resolves to whether any were new. A game that was left running may carry on only with the saves that it had. */
  private async copyStates(source: Source, { theirs, isRemoved }: IncomingSuite, ourId: string): Promise<boolean> {
    const theirId = theirs.suite.id;
    if ((await source.library.states.list(theirId)).length === 0) return false;
    const [offered, present] = await Promise.all([readSaves(source.storage, theirId), readSaves(this.storage, ourId)]);
    const mayResume = !isRemoved && changesBetween('', present, offered).size === 0;
    return importStates(
      { library: source.library, suiteId: theirId },
      { library: this.library, suiteId: ourId },
      mayResume,
    );
  }

  /** The id of kept saves includes a hash of their content, so those that are here already are skipped. */
  private async copyKeptSaves(source: Source, theirId: string, ourId: string): Promise<void> {
    const prefix = keptKeyOf(theirId, '');
    const changes = new Map<string, Uint8Array>();
    for (const theirKey of await source.storage.keys(prefix)) {
      const key = keptKeyOf(ourId, theirKey.slice(prefix.length));
      const file = await source.storage.read(theirKey);
      if (file && !(await this.storage.read(key))) changes.set(key, file);
    }
    if (changes.size > 0) await this.storage.commit(changes);
  }
}

async function unpack(file: Uint8Array): Promise<Source> {
  const { values, preferences } = readHandsetFile(file);
  const storage = new MemoryStorage();
  await storage.commit(values);
  return { storage, library: await SuiteLibrary.open(storage), preferences };
}

/** The installed suites in the order of their names, and then the removed ones. */
function entriesOf({ installed, removed }: SuiteLibrary): Entry[] {
  return [installed, removed].flatMap((records) => records.list().flatMap(({ id }) => records.entries.get(id) ?? []));
}

/** A suite that is installed here goes by the name that it has here. */
function contentsOf({ library }: Source, suites: readonly IncomingSuite[]): BackupContents {
  const names = (test: (incoming: IncomingSuite) => unknown): string[] =>
    suites.filter(test).map(({ installed, theirs }) => (installed ?? theirs).suite.name);
  const settingsLeftOut = suites.flatMap(({ installed, theirs }) => {
    const settings = installed ? combineSettings(installed.suite.settings, theirs.suite.settings).leftOut : [];
    return installed && settings.length > 0 ? { suite: installed.suite.name, settings } : [];
  });
  return {
    added: names(({ installed }) => !installed),
    conflicts: names(({ isConflict }) => isConflict),
    otherJars: names(({ installed, theirs }) => installed && installed.record.jarHash !== theirs.record.jarHash),
    total: suites.length,
    skipped: library.unreadableCount + library.list().length - suites.length,
    settingsLeftOut: settingsLeftOut.length > 0 ? settingsLeftOut : undefined,
  };
}
