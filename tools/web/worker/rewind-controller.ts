import { type Handset, Replay, RewindHistory } from '../../../runtime/index.ts';
import type { RewindApi, Status } from '../protocol.ts';
import type { NewerSaves } from '../states-protocol.ts';

/** The real time for which each checkpoint is shown. Checkpoints are a quarter of a second apart. */
const CHECKPOINT_MS = 90;
/** A game that shows a frame in every step must be recorded too. */
const MAX_STEPS_DEFERRED = 2;

/** Rewinds the user's handset. */
export class RewindController implements RewindApi {
  /** The checkpoint that is shown while the user rewinds. */
  checkpoint: ReturnType<RewindHistory['stepBack']> = null;
  private history!: RewindHistory;
  private lastSuite: Status['suite'] = null;
  private checkpointShownMs = 0;
  private stepsDeferred = 0;

  /** @param onJump Called after a load or a rewind. */
  constructor(
    private readonly handset: () => Handset,
    private readonly onJump: () => void,
  ) {}

  /** The running suite, or else the last one if it is still installed. */
  get suite(): Status['suite'] {
    const { running, suites } = this.handset();
    if (running) this.lastSuite = { id: running.suite.id, name: running.suite.name };
    return suites.some(({ id }) => id === this.lastSuite?.id) ? this.lastSuite : null;
  }

  follow(handset: Handset): void {
    this.history = new RewindHistory(handset);
    this.lastSuite = this.checkpoint = null;
    handset.subscribe((event) => {
      if (event.kind === 'launch' || event.kind === 'end') this.history.clear();
      // A suite that crashes at once is never seen running.
      const launched = event.kind === 'launch' && handset.suites.find(({ name }) => name === event.suite);
      if (launched) this.lastSuite = { id: launched.id, name: launched.name };
    });
  }

  /**
   * Call this after each step forwards.
   * @param hasFrame Whether the step has a frame to show, which should not wait for a snapshot.
   */
  record(hasFrame: boolean): void {
    this.checkpoint = null;
    if (hasFrame && this.stepsDeferred++ < MAX_STEPS_DEFERRED) return;
    this.stepsDeferred = 0;
    if (this.handset().running) this.history.record();
  }

  stepBack(ms: number): void {
    this.checkpointShownMs += ms;
    if (this.checkpoint && this.checkpointShownMs < CHECKPOINT_MS) return;
    this.checkpointShownMs = 0;
    this.checkpoint = this.history.stepBack();
  }

  async resume(): Promise<NewerSaves | null> {
    const { running } = this.handset();
    if (!this.checkpoint || !running) return null;
    this.checkpoint = null;
    return this.jump(running.suite.id, () => this.history.resume());
  }

  /** Loads a state, from which the checkpoints so far cannot be reached. */
  leaveHistory(suiteId: string, load: () => Promise<void>): Promise<NewerSaves | null> {
    return this.jump(suiteId, async () => {
      await load();
      this.history.clear();
    });
  }

  async recording(): ReturnType<RewindApi['recording']> {
    const file = this.handset().recording();
    return file && { file, holdsLocation: Replay.holdsLocation(file) };
  }

  private async jump(suiteId: string, restore: () => Promise<void>): Promise<NewerSaves | null> {
    const newestKept = async () => (await this.handset().saves.listKept(suiteId)).at(0)?.id;
    const before = await newestKept();
    await restore();
    this.onJump();
    const keptId = await newestKept();
    return keptId === undefined || keptId === before ? null : { suiteId, keptId };
  }
}
