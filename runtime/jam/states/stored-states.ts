import { areEqualBytes } from '../../kernel/bytes.ts';
import { FileError } from '../../kernel/jamjar-file.ts';
import { type CapturedState, describeState, type StateDescription } from '../../states/state-file.ts';
import { messageOf } from '../install/install-error.ts';
import type { SuiteLibrary } from '../install/library.ts';
import type { Run } from '../run.ts';
import type { LoadStateOptions } from './state-manager.ts';
import type { Slot, StateEntry, StatesRepository } from './states-repository.ts';

const DAMAGED = 'The stored state is damaged';

/** A state in the handset's storage. */
export interface StoredState extends StateEntry {
  readonly suiteName: string;
  readonly bytes: number;
  /** The size of the JAR that is kept for it, or 0 if it runs the installed one. */
  readonly keptJarBytes: number;
  /** `null` if it cannot be read, and then `problem` says why. */
  readonly contents: StateDescription | null;
  readonly problem: string | null;
}

/** A game that was left running and could not be ended, and the slot that now holds its state. */
export interface SetAsideState {
  readonly suiteName: string;
  readonly slot: number;
  readonly reason: string;
}

/** What stored states need of their handset. */
interface Host {
  enqueue<Result>(task: () => Promise<Result>): Promise<Result>;
  /** `null` once the MIDlet has ended. */
  currentRun(): Run | null;
  capture(): CapturedState;
  load(file: Uint8Array, options: LoadStateOptions): Promise<void>;
  /** Loads a state on another handset with the same storage, and ends its MIDlet there. */
  endElsewhere(file: Uint8Array, options: LoadStateOptions): Promise<void>;
}

/** What a host can do with the states in a handset's storage: the slots, and the games that were left running. */
export class StoredStates {
  private readonly repository: StatesRepository;
  private readonly setAside: SetAsideState[] = [];
  /** The newest state that has been taken to resume from. */
  private newest: CapturedState | null = null;

  constructor(
    private readonly library: SuiteLibrary,
    private readonly host: Host,
  ) {
    this.repository = library.states;
  }

  /** Rises whenever the lists may have changed, apart from launches and changes to the library. */
  get version(): number {
    return this.repository.version;
  }

  /** The states of a suite, which may be a removed one. A running suite has none to resume from. */
  list(suiteId: string): Promise<StoredState[]> {
    return this.host.enqueue(async () => this.describeAll(await this.repository.list(suiteId)));
  }

  /** The states of the installed suites that were left running, newest first. */
  listResumable(): Promise<StoredState[]> {
    return this.host.enqueue(async () => {
      const entries = (await this.repository.list()).filter(
        ({ slot, suiteId }) => slot === 'resume' && this.library.installed.entries.has(suiteId),
      );
      return (await this.describeAll(entries)).sort((a, b) => (b.contents?.savedAt ?? 0) - (a.contents?.savedAt ?? 0));
    });
  }

  /** The games that could not be ended since the last call. */
  takeSetAside(): SetAsideState[] {
    return this.setAside.splice(0);
  }

  /**
   * Stores the running suite's state. If storage refuses, the slot keeps what it had.
   * @param pause Is awaited between short pieces of the work, during which the handset may run on.
   */
  async save(slot: Slot, pause?: () => Promise<unknown>): Promise<void> {
    const { host } = this;
    const { state, run } = await host.enqueue(async () => ({ state: host.capture(), run: host.currentRun() as Run }));
    if (slot === 'resume') this.newest = state;
    if (pause) {
      do await pause();
      while (state.compressSome());
    }
    // A state that has been overtaken must not bring back an earlier moment, or a game that has ended.
    if (slot === 'resume' && (this.newest !== state || host.currentRun() !== run)) return;
    const entry = { suiteId: run.suite.id, slot, jarHash: run.setup.jarHash };
    await this.repository.put(entry, state.toFile(), run.earlierJar);
  }

  /**
   * Continues from a state, as `Handset.loadState` does. A slot takes the suite's saves back with it, and a game that
   * was left running keeps those that are newer. A failure is a `FileError` or a `LaunchError`.
   */
  load(suiteId: string, slot: Slot): Promise<void> {
    return this.host.enqueue(async () => {
      const entry = await this.entryAt(suiteId, slot);
      await this.host.load(await this.read(entry), await this.optionsFor(entry));
    });
  }

  /** The state file, for `import` or `Handset.loadState`. */
  export(suiteId: string, slot: Slot): Promise<Uint8Array> {
    return this.host.enqueue(async () => this.read(await this.entryAt(suiteId, slot)));
  }

  /** Puts a state file in the first empty slot of the suite that has its JAR, unless it is in one already. A failure is a `FileError`. */
  import(file: Uint8Array): Promise<{ suiteId: string; slot: number }> {
    return this.host.enqueue(async () => {
      const { library, repository } = this;
      const { jarHash, suite } = describeState(file);
      const alike = (await repository.list()).filter((entry) => entry.jarHash === jarHash);
      const owner =
        library.list().find(({ id }) => library.jarHashOf(id) === jarHash) ??
        library.list().find(({ id }) => alike.some(({ suiteId }) => suiteId === id));
      if (!owner) {
        const { name, version } = suite;
        throw new FileError(`Install the JAR that it was made with first: ${name} ${version}, SHA-256 ${jarHash}`);
      }
      const suiteId = owner.id;
      for (const entry of alike) {
        if (entry.suiteId !== suiteId || entry.slot === 'resume') continue;
        const other = await repository.read(entry);
        if (other && areEqualBytes(other, file)) return { suiteId, slot: entry.slot };
      }
      const slot = await repository.freeSlot(suiteId, 0);
      await repository.put({ suiteId, slot, jarHash }, file);
      return { suiteId, slot };
    });
  }

  /** A removed suite is forgotten with the last of its states and kept saves. */
  delete(suiteId: string, slot: Slot): Promise<void> {
    return this.host.enqueue(async () => {
      await this.repository.delete(suiteId, slot);
      await this.library.forgetIfEmpty(suiteId);
    });
  }

  /**
   * Ends a suite that was left running, so that its `destroyApp` saves. The handset calls this, within one of its own
   * tasks, before anything else uses the suite's saves.
   */
  async endStoredGame(suiteId: string): Promise<void> {
    const { repository } = this;
    const entry = this.host.currentRun()?.suite.id !== suiteId && (await repository.find(suiteId, 'resume'));
    if (!entry) return;
    const file = await repository.read(entry);
    // Storage keeps the bytes of a value that has failed its checksum.
    if (!file) return repository.delete(suiteId, 'resume');
    // The state waits in a slot, so that a game which hangs the host is neither lost nor tried again.
    const slot = await repository.freeSlot(suiteId);
    await repository.move(entry, slot, file);
    try {
      await this.host.endElsewhere(file, await this.optionsFor(entry));
    } catch (error) {
      this.setAside.push({ suiteName: this.nameOf(suiteId), slot, reason: messageOf(error) });
      return;
    }
    await repository.delete(suiteId, slot);
  }

  private async entryAt(suiteId: string, slot: Slot): Promise<StateEntry> {
    const entry = await this.repository.find(suiteId, slot);
    if (entry) return entry;
    throw new FileError(slot === 'resume' ? `${this.nameOf(suiteId)} was not left running` : `Slot ${slot} is empty`);
  }

  private async read(entry: StateEntry): Promise<Uint8Array> {
    const file = await this.repository.read(entry);
    if (!file) throw new FileError(DAMAGED);
    return file;
  }

  private async optionsFor(entry: StateEntry): Promise<LoadStateOptions> {
    const jar = await this.repository.readKeptJar(entry);
    return { suiteId: entry.suiteId, jar, saves: entry.slot === 'resume' ? 'keep-newer' : 'restore' };
  }

  private describeAll(entries: readonly StateEntry[]): Promise<StoredState[]> {
    const runningId = this.host.currentRun()?.suite.id;
    const listed = entries.filter(({ slot, suiteId }) => slot !== 'resume' || suiteId !== runningId);
    return Promise.all(listed.map((entry) => this.describe(entry)));
  }

  private async describe(entry: StateEntry): Promise<StoredState> {
    const [file, jar] = await Promise.all([this.repository.read(entry), this.repository.readKeptJar(entry)]);
    const known = {
      ...entry,
      suiteName: this.nameOf(entry.suiteId),
      bytes: file?.length ?? 0,
      keptJarBytes: jar?.length ?? 0,
    };
    if (!file) return { ...known, contents: null, problem: DAMAGED };
    try {
      return { ...known, contents: describeState(file), problem: null };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return { ...known, contents: null, problem: error.message };
    }
  }

  private nameOf(suiteId: string): string {
    const { installed, removed } = this.library;
    return (installed.entries.get(suiteId) ?? removed.entries.get(suiteId))?.suite.name ?? suiteId;
  }
}
