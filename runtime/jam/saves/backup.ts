import { MemoryStorage, STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import type { WriteQueue } from '../../kernel/write-queue.ts';
import { SuiteLibrary } from '../install/library.ts';
import type { InstalledSuite } from '../suite.ts';
import { BACKED_UP, isBackedUp, readHandsetFile, writeHandsetFile } from './handset-file.ts';
import { type Export, omissionsOf } from './omissions.ts';
import { changesBetween, readSaves, type Saves } from './saves.ts';
import type { SavesKeeper } from './saves-keeper.ts';

/** How a handset file compares with a handset. Suites are given by name. */
export interface BackupContents {
  /** Those that the handset lacks. */
  readonly added: string[];
  /** Those that have saves in both, and not the same. */
  readonly conflicts: string[];
  /** Those that the handset has another JAR of, which it keeps. */
  readonly otherJars: string[];
  /** How many suites the file holds. */
  readonly total: number;
  /** How many more it holds that are left out, because this release cannot read them or what is here in their place. */
  readonly skipped: number;
}

interface Manager {
  readonly writes: WriteQueue;
  readonly saves: SavesKeeper;
  store(): Promise<void>;
}

interface Turns {
  inTurn<Result>(task: () => Promise<Result>): Promise<Result>;
  endMidlet(): Promise<void>;
}

/** One suite of a file. */
interface Arrival {
  readonly suite: InstalledSuite;
  readonly saves: Saves;
  readonly installed: InstalledSuite | undefined;
  readonly isConflict: boolean;
}

/** All of a handset's suites, with their settings and saves, as one file. docs/files.md has the rules. */
export class Backup {
  constructor(
    private readonly storage: Storage,
    private readonly library: SuiteLibrary,
    private readonly manager: Manager,
    private readonly turns: Turns,
  ) {}

  /** It holds the writes that storage is refusing too, so that a full disk need not cost the user a save. */
  export(): Promise<Export> {
    return this.turns.inTurn(async () => {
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
      return { file: writeHandsetFile(values), leftOut: omissionsOf(lost, this.library.list()) };
    });
  }

  /** Says what an import would meet, and changes nothing. A failure is a `FileError`. */
  compare(file: Uint8Array): Promise<BackupContents> {
    return this.turns.inTurn(async () => (await this.survey(await unpack(file))).contents);
  }

  /**
   * Ends the running MIDlet, and adds what the handset lacks. A failure to read the file is a `FileError`.
   * @param replaceSaves Whether the file's saves win a conflict. Those that they replace are kept.
   */
  import(file: Uint8Array, { replaceSaves = false } = {}): Promise<BackupContents> {
    return this.turns.inTurn(async () => {
      const source = await unpack(file);
      const before = await this.survey(source);
      await this.turns.endMidlet();
      const { arrivals, contents } = await this.survey(source);
      // A MIDlet that saves as it ends makes a conflict that nobody was asked about.
      const agreed = before.arrivals
        .filter(({ isConflict }) => isConflict && replaceSaves)
        .map(({ suite }) => suite.id);
      for (const arrival of arrivals) {
        await this.addMissing(source, arrival);
        const { suite, saves, isConflict } = arrival;
        if (saves.size > 0 && (!isConflict || agreed.includes(suite.id)))
          await this.manager.saves.replace(suite, saves);
      }
      return contents;
    });
  }

  private async survey(source: Storage): Promise<{ arrivals: Arrival[]; contents: BackupContents }> {
    const { storage, library } = this;
    await this.manager.store();
    const incoming = await SuiteLibrary.open(source);
    const arrivals: Arrival[] = [];
    for (const suite of incoming.list()) {
      const installed = library.list().find(({ id }) => id === suite.id);
      if (!installed && (await storage.read(STORAGE_PREFIX.suite + suite.id))) continue;
      const [saves, present] = await Promise.all([readSaves(source, suite.id), readSaves(storage, suite.id)]);
      const isConflict = saves.size > 0 && present.size > 0 && changesBetween(suite.id, present, saves).size > 0;
      arrivals.push({ suite, saves, installed, isConflict });
    }
    const names = (test: (arrival: Arrival) => unknown) => arrivals.filter(test).map(({ suite }) => suite.name);
    const contents = {
      added: names(({ installed }) => !installed),
      conflicts: names(({ isConflict }) => isConflict),
      otherJars: names(({ installed, suite: { id } }) => installed && library.jarHashOf(id) !== incoming.jarHashOf(id)),
      total: arrivals.length,
      skipped: incoming.unreadableCount + incoming.list().length - arrivals.length,
    };
    return { arrivals, contents };
  }

  /** The suite itself or, if it is here with none, its settings; and its kept saves, whose keys name their content. */
  private async addMissing(source: Storage, { suite: { id, settings }, installed }: Arrival): Promise<void> {
    const { suite, archive, keptSaves } = STORAGE_PREFIX;
    const keys = [...(installed ? [] : [suite + id, archive + id]), ...(await source.keys(`${keptSaves}${id}/`))];
    const changes = new Map<string, Uint8Array>();
    for (const key of keys) {
      const value = await source.read(key);
      if (value && !(await this.storage.read(key))) changes.set(key, value);
    }
    if (changes.size > 0) await this.storage.commit(changes);
    if (!installed) await this.library.load(id);
    else if (isEmpty(installed.settings) && !isEmpty(settings)) await this.library.setSettings(id, settings);
  }
}

async function unpack(file: Uint8Array): Promise<Storage> {
  const storage = new MemoryStorage();
  await storage.commit(readHandsetFile(file));
  return storage;
}

const isEmpty = (settings: object): boolean => Object.keys(settings).length === 0;
