import { type Handset, RewindHistory } from '../../../runtime/index.ts';
import type { NewerSaves, PastApi, Status } from '../protocol.ts';

/** The real time for which each moment is shown. They are a quarter of a second apart. */
const MOMENT_MS = 90;
/** A game that shows a frame in every step must be recorded too. */
const MOST_STEPS_PUT_OFF = 2;

/** Takes the user's handset back in time. */
export class Past implements PastApi {
  /** The moment being shown, while the user rewinds. */
  moment: ReturnType<RewindHistory['stepBack']> = null;
  private history!: RewindHistory;
  private lastSuite: Status['suite'] = null;
  private momentShownMs = 0;
  private stepsPutOff = 0;

  /** @param onJump Called when the handset's time has changed other than by passing. */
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
    this.lastSuite = this.moment = null;
    handset.subscribe((event) => {
      if (event.kind === 'launch' || event.kind === 'end') this.history.clear();
      // One that crashes at once is never seen running.
      const launched = event.kind === 'launch' && handset.suites.find(({ name }) => name === event.suite);
      if (launched) this.lastSuite = { id: launched.id, name: launched.name };
    });
  }

  /**
   * Call this after each step forwards.
   * @param hasFrame Whether the step has a frame to show, which should not wait for a snapshot.
   */
  record(hasFrame: boolean): void {
    this.moment = null;
    if (hasFrame && this.stepsPutOff++ < MOST_STEPS_PUT_OFF) return;
    this.stepsPutOff = 0;
    if (this.handset().running) this.history.record();
  }

  rewind(ms: number): void {
    this.momentShownMs += ms;
    if (this.moment && this.momentShownMs < MOMENT_MS) return;
    this.momentShownMs = 0;
    this.moment = this.history.stepBack();
  }

  async resume(): Promise<NewerSaves | null> {
    const { running } = this.handset();
    if (!this.moment || !running) return null;
    this.moment = null;
    return this.jump(running.suite.id, () => this.history.resume());
  }

  async snapshot(): Promise<Uint8Array> {
    if (!this.handset().running) throw new Error('No game is running');
    return this.handset().snapshot();
  }

  restore(snapshot: Uint8Array, suiteId: string): Promise<NewerSaves | null> {
    return this.jump(suiteId, async () => {
      await this.handset().restore(snapshot);
      this.history.clear();
    });
  }

  async recording(): Promise<Uint8Array | null> {
    return this.handset().recording();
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
