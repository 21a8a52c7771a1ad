/** What a run prints, and the report, recording and state that it writes. */
import { describeState, type Handset, Replay, type Report } from '../../../runtime/index.ts';
import { CommandError, EXIT, reportFailure } from '../failure.ts';
import type { LineWriter } from '../line-writer.ts';
import type { Monkey } from '../monkey.ts';
import { toJson, warnOfLocation, writeEach } from '../output-file.ts';
import { RECORDING, REPORT, STATE } from '../output-kinds.ts';
import { isFailure, printEvent } from '../run-events.ts';
import { warn } from '../terminal.ts';
import type { RunOptions } from './options.ts';

/** Prints what MIDlets do, sets the exit status by it, and counts the launches. */
export function listen(
  handset: Handset,
  { trace = false }: RunOptions,
  lines?: LineWriter,
): { launches: number; isReported: boolean } {
  const seen = { launches: 0, isReported: false };
  if (lines) process.once('beforeExit', () => lines.flush());
  handset.subscribe((event) => {
    printEvent(event, trace, lines);
    if (event.kind === 'launch') seen.launches++;
    // Games' threads often throw while `destroyApp` clears up. After the report only a crash counts, since it can cost saves.
    if (isFailure(event) && (!seen.isReported || event.kind === 'end')) process.exitCode ||= EXIT.failed;
  });
  return seen;
}

export function writeReport({ report: path }: RunOptions, report: object): void {
  if (path) writeEach([{ path, kind: REPORT, contents: toJson(report) }]);
}

export function writeRecording(path: string, handset: Handset, launches: number, monkey?: Monkey): void {
  const { launch, file } = monkey?.recording() ?? { launch: launches, file: handset.recording() };
  if (file) writeEach([{ path, kind: RECORDING, contents: file }]);
  else reportFailure(new CommandError('--record: no MIDlet was launched, so there is nothing to record'));
  if (file && Replay.holdsLocation(file)) warnOfLocation(path);
  const fullAfterMs = file && Replay.fullAfterMs(file);
  if (fullAfterMs !== null)
    warn(
      `Warning: --record: ${path} reached its size limit, and ends ${Math.round(fullAfterMs / 1000)} s after the launch`,
    );
  if (launches <= 1) return;
  const which = launch < launches ? 'the first with an uncaught exception' : 'the last';
  warn(`Warning: --record: a recording holds one launch. ${path} has launch ${launch} of ${launches}, ${which}`);
}

export function writeState(path: string, handset: Handset): void {
  const file = handset.running && handset.saveState();
  if (file) writeEach([{ path, kind: STATE, contents: file }]);
  else reportFailure(new CommandError('--save-state: no MIDlet is running at the end, so there is no state to save'));
  if (file && describeState(file).holdsLocation) warnOfLocation(path);
}

/** The report of a run in which no MIDlet was launched. */
export function idleReport({
  profile,
  now,
  screenHash,
}: Handset): Omit<Report, 'suite' | 'midlet'> & { suite: null; midlet: null } {
  return {
    suite: null,
    midlet: null,
    device: profile.id,
    outcome: 'running',
    emulatedMs: now,
    frames: 0,
    distinctFrames: 0,
    transitions: [],
    refusals: [],
    uncaught: [],
    missing: [],
    heap: { budget: profile.heapKB * 1024, peak: 0 },
    screenHash,
  };
}
