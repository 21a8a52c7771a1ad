import { FileError } from '../../kernel/jamjar-file.ts';
import type { InstalledSuite } from '../suite.ts';
import type { Export } from './omissions.ts';
import { readSavesFile } from './saves-file.ts';
import { declared, type KeptSaves, type SavesKeeper } from './saves-keeper.ts';

/** Runs a task in its turn among a handset's calls, with the suite's writes stored. If `ends`, the suite is ended first. */
export type WithSuite = <Result>(
  suiteId: string,
  options: { ends: boolean },
  task: (suite: InstalledSuite) => Promise<Result>,
) => Promise<Result>;

/** What a host can do with a suite's saves. Saves that are replaced are always kept. */
export class SavesDesk {
  constructor(
    private readonly keeper: SavesKeeper,
    private readonly withSuite: WithSuite,
  ) {}

  has(suiteId: string): Promise<boolean> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.keeper.has(suite));
  }

  /** The suite's record stores and memory card, as a file. */
  export(suiteId: string): Promise<Export> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.keeper.export(suite));
  }

  /**
   * Puts a file's saves in place of the suite's, ending it if it is running. Resolves to whether there were others to keep.
   * A file that cannot be read is a `FileError`, and so is another suite's, unless `anySuite` is set.
   */
  async import(suiteId: string, file: Uint8Array, { anySuite = false } = {}): Promise<boolean> {
    const { suite: owner, saves } = readSavesFile(file);
    await this.withSuite(suiteId, { ends: false }, async (suite) => {
      const { name, vendor } = declared(suite);
      if (anySuite || (owner.name === name && owner.vendor === vendor)) return;
      throw new FileError(`These are the saves of ${owner.name} by ${owner.vendor}, not of ${name} by ${vendor}`);
    });
    return this.withSuite(suiteId, { ends: true }, (suite) => this.keeper.replace(suite, saves));
  }

  /** The saves that imports and restores have replaced, newest first. */
  listKept(suiteId: string): Promise<KeptSaves[]> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.keeper.list(suite));
  }

  /** Goes back to kept saves, ending the suite if it is running. The present ones are kept in their turn. */
  returnTo(suiteId: string, keptId: string): Promise<boolean> {
    return this.withSuite(suiteId, { ends: true }, async (suite) =>
      this.keeper.replace(suite, await this.keeper.readKept(suite, keptId)),
    );
  }

  discardKept(suiteId: string, keptId: string): Promise<void> {
    return this.withSuite(suiteId, { ends: false }, (suite) => this.keeper.discard(suite, keptId));
  }
}
