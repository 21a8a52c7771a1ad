import { type Handset, Replay } from '../../../runtime/index.ts';
import type { RewindApi, Status } from '../protocol.ts';
import type { NewerSaves } from '../states-protocol.ts';
import type { PhoneGroup } from './phone-group.ts';

/** One phone's part in rewinding. */
export class RewindController implements RewindApi {
  private lastSuite: Status['suite'] = null;
  /** What the last rewind did to this phone's saves, until the page asks. */
  private newer: NewerSaves | null = null;

  /** @param onJump Called after a load or a rewind. */
  constructor(
    private readonly handset: () => Handset,
    private readonly group: PhoneGroup,
    private readonly onJump: () => void,
  ) {}

  /** The running suite, or else the last one if it is still installed. */
  get suite(): Status['suite'] {
    const { running, suites } = this.handset();
    if (running) this.lastSuite = { id: running.suite.id, name: running.suite.name };
    return suites.some(({ id }) => id === this.lastSuite?.id) ? this.lastSuite : null;
  }

  follow(handset: Handset): void {
    this.lastSuite = null;
    this.group.add(handset, async (rewind) => {
      const { running } = handset;
      if (running) this.newer = await this.jump(running.suite.id, rewind);
      else await rewind().then(this.onJump);
    });
    handset.subscribe((event) => {
      if (event.kind === 'launch' || event.kind === 'end') this.group.clearHistory();
      // A suite that crashes at once is never seen running.
      const launched = event.kind === 'launch' && handset.suites.find(({ name }) => name === event.suite);
      if (launched) this.lastSuite = { id: launched.id, name: launched.name };
    });
  }

  async resume(): Promise<NewerSaves | null> {
    await this.group.resume();
    const { newer } = this;
    this.newer = null;
    return newer;
  }

  /** Loads a state, from which the checkpoints so far cannot be reached. */
  leaveHistory(suiteId: string, load: () => Promise<void>): Promise<NewerSaves | null> {
    return this.jump(suiteId, async () => {
      await load();
      this.group.clearHistory();
    });
  }

  async recording(): ReturnType<RewindApi['recording']> {
    const file = this.handset().recording();
    return file && { file, holdsLocation: Replay.holdsLocation(file), fullAfterMs: Replay.fullAfterMs(file) };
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
