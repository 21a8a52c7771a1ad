import { FileError } from '../../kernel/jamjar-file.ts';
import { holdsData } from '../../saves/saves.ts';
import { readSavesFile } from '../../saves/saves-file.ts';
import type { SetAsideStore } from '../../system/records/recovery.ts';
import type { SuiteLibrary } from '../install/library.ts';
import type { InstalledSuite } from '../suite.ts';
import type { Export } from './omissions.ts';
import { declared, type KeptSaves, type SavesKeeper } from './saves-keeper.ts';

/**
 * Runs a task in its turn among a handset's calls, with the suite's writes stored. If `ends`, the suite must be
 * installed, and is ended first. Otherwise it may be a removed one.
 */
export type WithSuite = <Result>(
  suiteId: string,
  options: { ends: boolean },
  task: (suite: InstalledSuite) => Promise<Result>,
) => Promise<Result>;

/** What a host can do with a suite's saves. Saves that are replaced are always kept. */
export class SavesDesk {
  private readonly keeper: SavesKeeper;

  /** @param roomOf A suite's room for record stores, in KB. */
  constructor(
    private readonly library: SuiteLibrary,
    private readonly roomOf: (suite: InstalledSuite) => number,
    private readonly withSuite: WithSuite,
  ) {
    this.keeper = library.saves;
  }

  /** The suites that were removed and still have kept saves. Those can be listed, exported and discarded by its id. */
  get removedSuites(): readonly InstalledSuite[] {
    return this.library.removed.list();
  }

  /** Whether the suite's saves, or the kept ones with this id, hold any record or file. */
  has(suiteId: string, keptId?: string): Promise<boolean> {
    return this.withSuite(suiteId, { ends: false }, async (suite) =>
      keptId ? holdsData((await this.keeper.readKept(suite, keptId)).keys()) : this.keeper.has(suite),
    );
  }

  /** The suite's record stores and memory card, as a file. */
  export(suiteId: string): Promise<Export> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.keeper.export(suite));
  }

  /**
   * Puts a file's saves in place of the suite's, ending it if it is running. Resolves to whether there were others to keep.
   * A file that cannot be read is a `FileError`. So is another suite's, unless `anySuite` is set, and one that
   * is too large for the suite's room, unless `anyRoom` is.
   */
  async import(suiteId: string, file: Uint8Array, { anySuite = false, anyRoom = false } = {}): Promise<boolean> {
    const saves = await this.withSuite(suiteId, { ends: false }, async (suite) => {
      const { suite: owner, saves } = readSavesFile(file, anyRoom ? undefined : this.roomOf(suite));
      const { name, vendor } = declared(suite);
      if (anySuite || (owner.name === name && owner.vendor === vendor)) return saves;
      throw new FileError(`These are the saves of ${owner.name} by ${owner.vendor}, not of ${name} by ${vendor}`);
    });
    return this.withSuite(suiteId, { ends: true }, (suite) => this.keeper.replace(suite, saves));
  }

  /** The copies that imports, restores, updates and removals have made, newest first. */
  listKept(suiteId: string): Promise<KeptSaves[]> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.keeper.list(suite));
  }

  /** Kept saves, as a file that `import` takes. */
  exportKept(suiteId: string, keptId: string): Promise<Export> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.keeper.exportKept(suite, keptId));
  }

  /** Goes back to kept saves, ending the suite if it is running. The present ones are kept in their turn. */
  returnTo(suiteId: string, keptId: string): Promise<boolean> {
    return this.withSuite(suiteId, { ends: true }, async (suite) =>
      this.keeper.replace(suite, await this.keeper.readKept(suite, keptId)),
    );
  }

  /** The record stores that launches have set aside as damaged, oldest first. */
  listSetAside(suiteId: string): Promise<SetAsideStore[]> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.keeper.listSetAside(suite));
  }

  /** Puts back what is sound of one of those, ending the suite if it is running. Resolves to whether saves were kept. */
  recover(suiteId: string, number: number): Promise<boolean> {
    return this.withSuite(suiteId, { ends: true }, (suite) => this.keeper.recover(suite, number));
  }

  /** A removed suite is forgotten with the last of its kept saves. */
  discardKept(suiteId: string, keptId: string): Promise<void> {
    return this.withSuite(suiteId, { ends: false }, async (suite) => {
      const isLast = (await this.keeper.list(suite)).every(({ id }) => id === keptId);
      if (isLast && this.removedSuites.includes(suite)) await this.library.remove(suiteId, { purge: true });
      else await this.keeper.discard(suite, keptId);
    });
  }
}
