import { createHash } from 'node:crypto';
import { type Handset, KEYS, type Key, type LaunchOptions, type Report } from '../../runtime/index.ts';

/** The keys that play a game come up more often than those that leave it. */
const CHOICES: readonly Key[] = [...KEYS, ...Array(3).fill(['up', 'down', 'left', 'right', 'fire']).flat()];
const MIN_MS = 40;
/** A suite that ends as soon as it starts would otherwise be launched thousands of times. */
const MAX_LAUNCHES = 200;

/** Presses keys at random, the same for the same seed, and launches the suite again whenever they make it exit. */
export class Monkey {
  private presses = 0;
  private nextPressAt = 0;
  private readonly earlier: Report[] = [];
  private firstFailure: { launch: number; file: Uint8Array } | null = null;

  /** @param launch Without a `midlet`, the suite's MIDlets take turns. */
  constructor(
    private readonly handset: Handset,
    private readonly seed: number,
    private readonly suiteId: string,
    private readonly launch: LaunchOptions,
  ) {}

  /** Call it each time that the handset has advanced a little. */
  async act(): Promise<void> {
    const { handset } = this;
    if (!handset.running) await this.relaunch();
    if (!handset.running || handset.now < this.nextPressAt) return;
    const [key, hold, gap] = createHash('sha256')
      .update(`${this.seed} ${this.presses++}`)
      .digest();
    // One press in eight is long, and so is still held when the next ones come.
    handset.press(CHOICES[key % CHOICES.length], { holdMs: MIN_MS + (hold % 8 === 0 ? hold * 4 : hold >> 1) });
    this.nextPressAt = handset.now + MIN_MS + gap * 2;
  }

  /** The last launch's report, with the frames, time and faults of them all. */
  report(): Report & { launches: number } {
    const last = this.handset.report() as Report;
    const all = [...this.earlier, last];
    const total = (fact: 'frames' | 'distinctFrames' | 'emulatedMs') => all.reduce((sum, run) => sum + run[fact], 0);
    return {
      ...last,
      launches: all.length,
      emulatedMs: total('emulatedMs'),
      frames: total('frames'),
      distinctFrames: total('distinctFrames'),
      uncaught: all.flatMap(({ uncaught }) => uncaught),
      missing: [...new Set(all.flatMap(({ missing }) => missing))],
      heap: { ...last.heap, peak: Math.max(...all.map(({ heap }) => heap.peak)) },
    };
  }

  /** A recording holds one launch. The one worth keeping is the first in which something went wrong, or else the last. */
  recording(): { launch: number; file: Uint8Array } {
    return this.firstFailure ?? { launch: this.earlier.length + 1, file: this.handset.recording() as Uint8Array };
  }

  private async relaunch(): Promise<void> {
    const { handset, earlier, launch, suiteId } = this;
    const report = handset.report() as Report;
    if (report.outcome === 'crashed' || earlier.length + 1 >= MAX_LAUNCHES) return;
    if (report.uncaught.length > 0) this.firstFailure = this.recording();
    earlier.push(report);
    const count = handset.suites.find(({ id }) => id === suiteId)?.midlets.length ?? 1;
    await handset.launch(suiteId, { ...launch, midlet: launch.midlet ?? (earlier.length % count) + 1 });
  }
}
