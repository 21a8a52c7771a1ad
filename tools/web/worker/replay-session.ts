import { FileError, type Handset, type HandsetOptions, Replay } from '../../../runtime/index.ts';
import type { Status } from '../protocol.ts';

/** A recording that is being played in the page. */
export class ReplaySession {
  private readonly totalMs: number;

  private constructor(
    private readonly replay: Replay,
    readonly suite: { id: string; name: string },
  ) {
    this.totalMs = replay.remainingMs;
  }

  /** @param home The handset that has the suite. It is only read. */
  static async open(
    file: Uint8Array,
    home: Handset,
    host: Pick<HandsetOptions, 'assets' | 'watchdog'>,
  ): Promise<ReplaySession> {
    const { name, version, jarHash } = Replay.suiteOf(file);
    const suite = home.suites.find(({ id }) => home.jarHashOf(id) === jarHash);
    if (!suite)
      throw new FileError(`Install the JAR that it was made with first: ${name} ${version}, SHA-256 ${jarHash}`);
    const files = await home.readSuiteFiles(suite.id);
    return new ReplaySession(await Replay.open(file, files, host), { id: suite.id, name: suite.name });
  }

  get handset(): Handset {
    return this.replay.handset;
  }

  get status(): Status['replay'] {
    const { remainingMs, divergence, hasOtherCosts } = this.replay;
    const percent = remainingMs === 0 ? 100 : Math.min(99, Math.floor(100 * (1 - remainingMs / this.totalMs)));
    return { name: this.suite.name, percent, divergence, hasOtherCosts };
  }

  advance(ms: number): Promise<void> {
    return this.handset.advance(Math.min(ms, this.replay.remainingMs), { stopAtEnd: true });
  }
}
