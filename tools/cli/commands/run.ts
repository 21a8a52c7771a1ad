import { existsSync, statSync } from 'node:fs';
import {
  Handset,
  type InstalledSuite,
  LaunchError,
  type LaunchOptions,
  type Report,
  type SuiteFile,
} from '../../../runtime/index.ts';
import { CommandError, EXIT } from '../failure.ts';
import type { HomeOptions } from '../home.ts';
import { type InputScript, parseInputScript } from '../input-script.ts';
import { type InstallFlags, installSuite } from '../installing.ts';
import { Monkey } from '../monkey.ts';
import { writeJson, writeOutput } from '../output-file.ts';
import { assets } from '../package-files.ts';
import { type Captures, play } from '../play.ts';
import { chooseProfile, overridesOf, type ProfileOptions } from '../profile.ts';
import { isFailure, printEvent } from '../run-events.ts';
import { groupPaths, isSuiteFileName, readSuite } from '../suite-files.ts';
import { suiteNamed } from '../suite-names.ts';
import { warn } from '../terminal.ts';
import { watchdog } from '../watchdog.ts';

/** The recording is held in memory, and an hour of it takes 635 MB. */
const MAX_WAV_SECONDS = 3600;

export interface RunOptions extends HomeOptions, ProfileOptions, InstallFlags, Captures {
  seconds: number;
  seed: number;
  input?: string;
  monkey?: boolean;
  midlet?: number;
  property?: ReadonlyMap<string, string>;
  locale?: string;
  record?: string;
  replay?: string;
  snapshots?: number;
  allowNetwork?: boolean;
  trace?: boolean;
  report?: string;
}

/** What `--snapshots` adds to a report. */
export interface SnapshotFacts {
  count: number;
  /** The first frame that differs from the uninterrupted run's. */
  departsAt: number | null;
}

export async function run(target: string | undefined, options: RunOptions): Promise<void> {
  const script = parseInputScript(options.input);
  checkCall(target, script, options);
  if (options.replay) return replay(options.replay, target, script, options);
  const network = options.allowNetwork ? (await import('../network.ts')).openNetwork : undefined;
  const hardware = {
    assets,
    watchdog,
    network,
    profile: chooseProfile(options),
    seed: options.seed,
    overrides: overridesOf(options),
  };
  const files = target !== undefined && isFile(target) ? readSuite(groupPaths([target])[0]) : null;

  const task = async (handset: Handset): Promise<void> => {
    listen(handset, options);
    const suite = target === undefined ? null : await findSuite(handset, files ?? target, options);
    const how = { midlet: options.midlet, attributes: options.property };
    if (suite) await launch(handset, suite, how);
    const monkey = suite && options.monkey ? new Monkey(handset, options.seed, suite.id, how) : null;
    let snapshots: SnapshotFacts | undefined;
    try {
      await play(handset, script, durationMs(options), options, monkey);
      if (suite && options.snapshots) snapshots = await trySnapshots(handset, suite, files, options);
    } finally {
      const report = (monkey ?? handset).report() ?? idleReport(handset);
      if (options.report) writeJson(options.report, { ...report, snapshots });
      if (options.record) writeOutput(options.record, handset.recording() ?? nothingRecorded());
    }
  };
  if (files && options.home === undefined) await task(await Handset.open(hardware));
  // Running a file needs no other suite, so the bundled ones can wait for the home's next command.
  else await (await import('../home.ts')).atHome(options, task, { ...hardware, withBundled: !files });
}

/** The replay has a handset of its own. A home only lends it the suite. */
async function replay(
  path: string,
  target: string | undefined,
  script: InputScript,
  options: RunOptions,
): Promise<void> {
  const { installedJar, openReplay, reportDeparture, usingFile } = await import('../replaying.ts');
  const opened = await usingFile(path, async (recording) => {
    if (target !== undefined && isFile(target)) return openReplay(recording, readSuite(groupPaths([target])[0]));
    const { atHome } = await import('../home.ts');
    return openReplay(recording, await atHome(options, (home) => installedJar(home, target, recording)));
  });
  listen(opened.handset, options);
  await play(opened.handset, script, opened.remainingMs, options, null);
  if (options.report) writeJson(options.report, { ...opened.handset.report(), departure: opened.departure });
  reportDeparture(opened);
}

async function trySnapshots(
  handset: Handset,
  suite: InstalledSuite,
  files: SuiteFile[] | null,
  { snapshots: count = 0, seed }: RunOptions,
): Promise<SnapshotFacts> {
  const { checkSnapshots, installedJar } = await import('../replaying.ts');
  const recording = handset.recording() as Uint8Array;
  const departsAt = await checkSnapshots(recording, files ?? (await installedJar(handset, suite.id, recording)), {
    count,
    seed,
  });
  if (departsAt !== null) {
    warn(`jamjar: Restored from snapshots, the run departs at frame ${departsAt}`);
    process.exitCode = EXIT.failed;
  }
  return { count, departsAt };
}

function listen(handset: Handset, { trace = false }: RunOptions): void {
  handset.subscribe((event) => {
    printEvent(event, trace);
    if (isFailure(event)) process.exitCode = EXIT.failed;
  });
}

function nothingRecorded(): never {
  throw new CommandError('--record: no MIDlet was launched, so there is nothing to record');
}

function checkCall(target: string | undefined, { inputs, shots }: InputScript, options: RunOptions): void {
  if (options.replay) {
    if (inputs.length > 0) throw new CommandError('--input: a replay takes only shot= events');
    return;
  }
  if (target === undefined && (options.midlet || options.property || options.monkey)) {
    throw new CommandError('--midlet, --property and --monkey need a suite to run');
  }
  if (options.wav && options.seconds > MAX_WAV_SECONDS) {
    throw new CommandError(`--wav records ${MAX_WAV_SECONDS} seconds at most. Lower --seconds`);
  }
  const late = shots.find(({ at }) => at > durationMs(options));
  if (late) throw new CommandError(`--input: the shot at ${late.at} ms is after the run's end. Raise --seconds`);
}

function durationMs({ seconds }: RunOptions): number {
  return Math.round(seconds * 1000);
}

function isFile(target: string): boolean {
  return isSuiteFileName(target) || (existsSync(target) && statSync(target).isFile());
}

async function findSuite(handset: Handset, source: SuiteFile[] | string, options: RunOptions): Promise<InstalledSuite> {
  if (typeof source === 'string') return suiteNamed(handset.suites, source);
  const { kind, suite } = await installSuite(handset, source, options);
  const isChosen = Object.keys(suite.choice.settings).length > 0 && !suite.settings.device && !options.device;
  if (isChosen && kind !== 'unchanged') warn(suite.choice.reason);
  return suite;
}

async function launch(handset: Handset, suite: InstalledSuite, options: LaunchOptions): Promise<void> {
  await handset.launch(suite.id, options).catch((error: unknown) => {
    throw error instanceof LaunchError ? new CommandError(error.message) : error;
  });
}

/** The report of a run in which no MIDlet was launched. */
function idleReport({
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
