import { Clock } from '../../kernel/clock.ts';
import { decodeGraph, encodeGraph } from '../../kernel/graph-codec.ts';
import { FileError } from '../../kernel/jamjar-file.ts';
import { goneInput } from '../../kernel/radio.ts';
import type { Storage } from '../../kernel/storage.ts';
import { changesBetween, mayHoldLocation } from '../../saves/saves.ts';
import { PieceCache } from '../../states/pieces.ts';
import { CapturedState, readState } from '../../states/state-file.ts';
import { checkValues } from '../../states/value-checks.ts';
import type { Hardware } from '../hardware.ts';
import { jarHashOf } from '../install/identity.ts';
import { messageOf } from '../install/install-error.ts';
import type { SuiteLibrary } from '../install/library.ts';
import type { Launch } from '../launch.ts';
import { LaunchError } from '../loader.ts';
import type { ApplicationManager } from '../manager.ts';
import type { Run } from '../run.ts';
import type { Timeline } from '../timeline.ts';
import { withStagedSaves } from './staged-saves.ts';
import { parseStoredRun, type StoredRun, storedClockOf } from './stored-run.ts';

export interface LoadStateOptions {
  /** The installed suite whose saves and consent the state runs with. */
  suiteId: string;
  /** The JAR that the state was taken with, if the suite has been updated since. */
  jar?: Uint8Array;
  /**
   * `restore`, the default, puts back the state's record stores and card, and what it replaces becomes kept saves.
   * With `keep-newer` the suite sees the stores and card that storage holds now, which are also kept if they differ.
   */
  saves?: 'restore' | 'keep-newer';
}

/** Takes states of the running suite, and resumes from them. */
export class StateManager {
  private readonly pieces = new PieceCache();

  constructor(
    private readonly hardware: Pick<Hardware, 'clock' | 'realTime' | 'radio'>,
    private readonly storage: Storage,
    private readonly library: SuiteLibrary,
    private readonly manager: ApplicationManager,
    private readonly timeline: Timeline,
  ) {}

  capture(): CapturedState {
    const { manager, hardware } = this;
    const run = manager.currentRun;
    if (!run || run.lifecycle.isOver) throw new Error('No MIDlet is running');
    const stored: StoredRun = {
      now: Math.min(this.timeline.state.now, hardware.clock.now),
      clock: storedClockOf(hardware.clock),
      ...manager.storeRun(run),
    };
    const { setup, log, system, engine } = run;
    const details = { setup, savedAt: hardware.realTime(), playedMs: log.elapsed, picture: system.display.picture };
    const holdsLocation = system.sensors.state.holdsLocation || mayHoldLocation(stored.saves);
    const isTurned = details.picture.width !== setup.profile.screen.width;
    const graphs = { run: encodeGraph(stored), engine: engine.snapshot() };
    return new CapturedState({ ...details, holdsLocation, isTurned, ...graphs }, this.pieces);
  }

  async load(file: Uint8Array, { suiteId, jar, saves = 'restore' }: LoadStateOptions): Promise<void> {
    const { library, manager, timeline } = this;
    const { setup, migrations, ...graphs } = readState(file);
    const revisers = [...migrations, checkValues];
    if (library.jarHashOf(suiteId) === undefined) throw new LaunchError('That suite is not installed');
    const isInstalledJar = library.jarHashOf(suiteId) === setup.jarHash;
    if (!isInstalledJar && (!jar || jarHashOf(jar) !== setup.jarHash)) {
      const { name, version } = setup.suite;
      throw new FileError(`The state was saved with another JAR: ${name} ${version}, SHA-256 ${setup.jarHash}`);
    }
    const stored = refusing(() => parseStoredRun(decodeGraph(graphs.run, revisers), setup.profile));
    const resumed = { setup, jar: isInstalledJar ? undefined : jar };
    const launch: Launch = { suiteId, midlet: setup.midlet.number, attributes: new Map(), resumed };
    const clock = Object.assign(new Clock(setup.profile.speed.bytecodesPerSecond, 0), stored.clock);

    const prepare = async (): Promise<Run> => {
      await manager.store();
      const storage = saves === 'restore' ? await withStagedSaves(this.storage, suiteId, stored.saves) : this.storage;
      const run = await manager.load(launch, storage);
      // A TypeScript suite's library is inside its sandbox, where a wrong value can do no harm.
      refusing(() => run.resume(stored, graphs.engine, setup.script ? migrations : revisers));
      return run;
    };
    let run = await prepare();
    if (manager.currentRun?.lifecycle.isOver === false && manager.currentRun.suite.id !== suiteId) {
      // Another suite saves as it ends, perhaps to a store that this one shares.
      await timeline.endMidlet();
      run = await prepare();
    }
    if (saves === 'restore') {
      await manager.hooks.endStoredGame(suiteId);
      await library.saves.replace(run.suite, run.saves);
    } else if (changesBetween(suiteId, stored.saves, run.saves).size > 0) {
      // The suite does not remember writing the newer saves, and may write older progress over them.
      await this.storage.commit(await library.saves.changesToKeep(run.suite, 'resume'));
    }

    Object.assign(this.hardware.clock, clock);
    manager.adopt(run, stored);
    const now = Math.min(stored.now, clock.now);
    // Whoever held a key when the state was taken has let go of it since, and whoever was connected has gone.
    timeline.state = { now, inputs: [...stored.releases, goneInput(null)].map((input) => ({ at: now, input })) };
    this.hardware.radio.announceJump();
  }
}

function refusing<Result>(decode: () => Result): Result {
  try {
    return decode();
  } catch (cause) {
    throw new FileError(`The state cannot be used. ${messageOf(cause).slice(0, 200)}`, { cause });
  }
}
