/** The parts of `jamjar run` that play a recording again: `--replay` and `--snapshots`. */
import type { Handset, InstalledSuite } from '../../../runtime/index.ts';
import { EXIT, reportFailure } from '../failure.ts';
import type { InputScript } from '../input-script.ts';
import { Interruption } from '../interruption.ts';
import { writeEach } from '../output-file.ts';
import { play } from '../play.ts';
import { checkSnapshots, installedFiles, openReplay, reportDivergence, usingFile } from '../replaying.ts';
import { warn } from '../terminal.ts';
import type { RunOptions } from './options.ts';
import { listen, writeReport } from './outputs.ts';
import { filesOf } from './target.ts';

/** What `--snapshots` adds to a report. */
export interface SnapshotReport {
  count: number;
  /** The first frame that differs from the uninterrupted run's. */
  departsAt: number | null;
}

/** The replay runs on a separate handset. The home only supplies the JAR. */
export async function replay(
  path: string,
  target: string | undefined,
  script: InputScript,
  options: RunOptions,
): Promise<void> {
  const opened = await usingFile(path, async (recording) => {
    const files = filesOf(target);
    if (files) return openReplay(recording, files);
    const { withHome } = await import('../home.ts');
    return openReplay(recording, await withHome(options, (home) => installedFiles(home, target, recording)));
  });
  const { handset, remainingMs } = opened;
  listen(handset, options);
  const interruption = new Interruption();
  writeEach(await play(handset, { ...options, monkey: undefined, script, durationMs: remainingMs, interruption }));
  writeReport(options, { ...handset.report(), departure: opened.divergence });
  reportDivergence(opened);
}

export async function trySnapshots(
  handset: Handset,
  suite: InstalledSuite,
  interruption: Interruption,
  { snapshots: count = 0, seed }: RunOptions,
): Promise<SnapshotReport | undefined> {
  const recording = handset.recording() as Uint8Array;
  const files = await handset.readSuiteFiles(suite.id);
  // A failure is reported and not thrown, so that the MIDlet is still ended and can save.
  const departsAt = await checkSnapshots(recording, files, { count, seed, interruption }).catch(reportFailure);
  if (departsAt === undefined || interruption.signal.aborted) return undefined;
  if (departsAt !== null) {
    warn(`jamjar: Restored from snapshots, the run diverges at frame ${departsAt}`);
    process.exitCode = EXIT.failed;
  }
  return { count, departsAt };
}
