import { FileError } from '../../kernel/jamjar-file.ts';
import { holdsData, type Saves, saveKeyOf } from '../../saves/saves.ts';
import { readSavesFile } from '../../saves/saves-file.ts';
import type { SetAsideStore } from '../../system/records/recovery.ts';
import { decodeDirectory, directoryKey, encode } from '../../system/records/stored-format.ts';
import type { ByteSource } from '../install/byte-source.ts';
import type { SuiteLibrary } from '../install/library.ts';
import { LaunchError } from '../loader.ts';
import type { InstalledSuite } from '../suite.ts';
import type { Export } from './omissions.ts';
import { declared, type KeptSaves, type SavesRepository } from './saves-repository.ts';

/** The saves are another suite's, and `anySuite` was not set. */
export class OtherSuiteError extends FileError {}

/** What the saves need of their handset. */
interface Host {
  enqueue<Result>(task: () => Promise<Result>): Promise<Result>;
  /** A suite's quota for record stores, in KB. */
  quotaOf(suite: InstalledSuite): number;
  /** Resolves once all writes are stored. */
  store(): Promise<void>;
  /** Ends a suite if it is running or was left running, and resolves once all writes are stored. */
  end(suiteId: string): Promise<void>;
}

interface ImportOptions {
  anySuite?: boolean;
  anyRoom?: boolean;
}

/** What a host can do with a suite's saves. Saves that are replaced are always kept. */
export class SavesManager {
  private readonly repository: SavesRepository;

  constructor(
    private readonly library: SuiteLibrary,
    private readonly host: Host,
  ) {
    this.repository = library.saves;
  }

  /** The suites that were removed and still have kept saves or save states, which can be listed, exported and deleted. */
  get removedSuites(): readonly InstalledSuite[] {
    return this.library.removed.list();
  }

  /** Whether the suite's saves, or the kept ones with this id, hold any record or file. */
  has(suiteId: string, keptId?: string): Promise<boolean> {
    return this.withSuite(suiteId, { ends: false }, async (suite) =>
      keptId ? holdsData((await this.repository.readKept(suite, keptId)).keys()) : this.repository.has(suite),
    );
  }

  /** The suite's record stores and memory card, as a file. */
  export(suiteId: string): Promise<Export> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.repository.export(suite));
  }

  /**
   * Replaces the suite's saves with a file's, ending the suite if it is running. Resolves to whether it had saves to
   * keep. An unreadable file is a `FileError`. So is another suite's, unless `anySuite` is set, and one that exceeds
   * the suite's quota, unless `anyRoom` is set.
   */
  async import(suiteId: string, file: Uint8Array, options: ImportOptions = {}): Promise<boolean> {
    const { saves } = await this.read(suiteId, file, options);
    return this.withSuite(suiteId, { ends: true }, (suite) => this.repository.replace(suite, saves));
  }

  /** Fails as `import` would, and changes nothing. `otherOwner` names the suite whose saves `anySuite` let pass. */
  async checkImport(suiteId: string, file: Uint8Array, options: ImportOptions = {}): Promise<{ otherOwner?: string }> {
    const { otherOwner } = await this.read(suiteId, file, options);
    return { otherOwner };
  }

  /**
   * Finds the suite's record stores among the files of J2ME-Loader, KEmulator or FreeJ2ME-Plus, and resolves to a file
   * for `import`. A failure is an `InstallError`, or a `FileError` if the files are too large.
   * @param sources One zip, or the files of a folder, named by their paths from the folder's own name on.
   */
  async convert(suiteId: string, sources: readonly ByteSource[]): Promise<Uint8Array> {
    const { convertSaves } = await import('./emulators/convert.ts');
    return this.withSuite(suiteId, { ends: false }, (suite) =>
      convertSaves(sources, declared(suite), () => this.library.readFiles(suiteId)),
    );
  }

  /** The copies that imports, restores, updates and removals have made, newest first. */
  listKept(suiteId: string): Promise<KeptSaves[]> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.repository.list(suite));
  }

  /** Kept saves, as a file that `import` takes. */
  exportKept(suiteId: string, keptId: string): Promise<Export> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.repository.exportKept(suite, keptId));
  }

  /** Restores kept saves, ending the suite if it is running. The current saves become kept saves. */
  returnTo(suiteId: string, keptId: string): Promise<boolean> {
    return this.withSuite(suiteId, { ends: true }, async (suite) =>
      this.repository.replace(suite, await this.repository.readKept(suite, keptId)),
    );
  }

  /** The record stores that launches have set aside as damaged, oldest first. */
  listSetAside(suiteId: string): Promise<SetAsideStore[]> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.repository.listSetAside(suite));
  }

  /** Puts back what is sound of one of those, ending the suite if it is running. Resolves to whether saves were kept. */
  recover(suiteId: string, number: number): Promise<boolean> {
    return this.withSuite(suiteId, { ends: true }, (suite) => this.repository.recover(suite, number));
  }

  /** A removed suite is forgotten with the last of its kept saves and save states. */
  discardKept(suiteId: string, keptId: string): Promise<void> {
    return this.withSuite(suiteId, { ends: false }, async (suite) => {
      await this.repository.discard(suite, keptId);
      await this.library.forgetIfEmpty(suiteId);
    });
  }

  /**
   * Queues a task among the handset's calls, and runs it once the suite's writes are stored.
   * If `ends` is set, the suite must be installed, and is ended first. Otherwise it may be a removed one.
   */
  private withSuite<Result>(
    suiteId: string,
    { ends }: { ends: boolean },
    task: (suite: InstalledSuite) => Promise<Result>,
  ): Promise<Result> {
    const { library, host } = this;
    return host.enqueue(async () => {
      const entry = library.installed.entries.get(suiteId) ?? (ends ? null : library.removed.entries.get(suiteId));
      if (!entry) throw new LaunchError('That suite is not installed');
      const { suite } = entry;
      await (ends ? host.end(suiteId) : host.store());
      return task(suite);
    });
  }

  private read(
    suiteId: string,
    file: Uint8Array,
    { anySuite, anyRoom }: ImportOptions,
  ): Promise<{ saves: Saves; otherOwner?: string }> {
    return this.withSuite(suiteId, { ends: false }, async (suite) => {
      const { suite: owner, saves } = readSavesFile(file, anyRoom ? undefined : this.host.quotaOf(suite));
      const { name, vendor } = declared(suite);
      if (owner.name === name && owner.vendor === vendor) return { saves };
      if (anySuite) return { saves: ownedBy(saves, name, vendor), otherOwner: owner.name };
      const maker = owner.vendor ? `${owner.name} by ${owner.vendor}` : owner.name;
      throw new OtherSuiteError(`These are the saves of ${maker}, not of ${name} by ${vendor}`);
    });
  }
}

/** Other suites find a shared store by its owner's name, so the stores must not go on claiming their first owner's. */
function ownedBy(saves: Saves, name: string, vendor: string): Saves {
  const key = saveKeyOf('', directoryKey('')) as string;
  const directory = decodeDirectory(saves.get(key));
  return typeof directory === 'string' ? saves : new Map(saves).set(key, encode({ ...directory, name, vendor }));
}
