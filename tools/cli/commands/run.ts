import { existsSync, statSync } from 'node:fs';
import {
  describeState,
  Handset,
  type HandsetOptions,
  type InstalledSuite,
  LaunchError,
  type LaunchOptions,
  type Profile,
  Replay,
  type Report,
  type Storage,
  type SuiteFile,
} from '../../../runtime/index.ts';
import type { Place } from '../../shared/place-text.ts';
import { CommandError, EXIT, reportFailure } from '../failure.ts';
import type { HomeOptions } from '../home.ts';
import { type InputScript, parseInputScript } from '../input-script.ts';
import { type InstallFlags, installSuite } from '../installing.ts';
import { Interruption } from '../interruption.ts';
import { LineWriter } from '../line-writer.ts';
import { Monkey } from '../monkey.ts';
import { checkOutputs, toJson, warnOfLocation, writeEach } from '../output-file.ts';
import { PEER_PNG, RECORDING, REPORT, STATE } from '../output-kinds.ts';
import { assets } from '../package-files.ts';
import { type Captures, captureTargets, endMidlet, play } from '../play.ts';
import { playTogether } from '../play-together.ts';
import { chooseProfile, overridesOf, type ProfileOptions } from '../profile.ts';
import { isFailure, printEvent } from '../run-events.ts';
import { ScratchStorage } from '../scratch-storage.ts';
import { groupPaths, isSuiteFileName, readSuite } from '../suite-files.ts';
import { suiteNamed, suitesNamed } from '../suite-names.ts';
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
  screen?: Profile['screen'];
  /** In minutes ahead of UTC. */
  timeZone?: number;
  location?: Place;
  record?: string;
  replay?: string;
  saveState?: string;
  loadState?: string;
  snapshots?: number;
  allowNetwork?: boolean;
  /** A port. */
  debug?: number;
  peer?: string;
  peerMidlet?: number;
  peerDevice?: string;
  peerInput?: string;
  peerScreenshot?: string;
  trace?: boolean;
  report?: string;
}

interface Subject {
  suite: InstalledSuite | null;
  script: InputScript;
  savesPersist: boolean;
  peer: Peer | null;
}

/** The second handset, with its suite launched. */
interface Peer {
  handset: Handset;
  script: InputScript;
  screenshot?: string;
}

/** What `--snapshots` adds to a report. */
export interface SnapshotReport {
  count: number;
  /** The first frame that differs from the uninterrupted run's. */
  departsAt: number | null;
}

export async function run(target: string | undefined, options: RunOptions): Promise<void> {
  const script = parseInputScript(options.input);
  const peerScript = parseInputScript(options.peerInput, '--peer-input');
  checkCall(target, script, peerScript, options);
  if (options.replay) return replay(options.replay, target, script, options);
  const network = options.allowNetwork ? (await import('../network.ts')).openNetwork : undefined;
  const hardware: HandsetOptions = {
    assets,
    watchdog,
    network,
    profile: chooseProfile(options),
    seed: options.seed,
    utcOffsetMinutes: options.timeZone,
    overrides: overridesOf(options),
  };
  const files = target !== undefined && isFile(target) ? readSuite(groupPaths([target])[0]) : null;
  const suiteIn = async (handset: Handset): Promise<InstalledSuite | null> =>
    target === undefined ? null : findSuite(handset, files ?? target, options);
  const peer = options.peer === undefined ? null : await openPeer(options.peer, peerScript, options);

  if (files && options.home === undefined) {
    const handset = await Handset.open(hardware);
    return runOn(handset, { suite: await suiteIn(handset), script, peer, savesPersist: false }, options);
  }
  const { withHome } = await import('../home.ts');
  const task = async (home: Handset, storage: Storage): Promise<void> => {
    const suite = await suiteIn(home);
    if (!suite || !options.monkey) return runOn(home, { suite, script, peer, savesPersist: true }, options);
    // Only the home's own handset knows where to get a bundled suite's JAR.
    await home.readJar(suite.id).catch(() => {});
    const copy = await Handset.open({ ...hardware, storage: new ScratchStorage(storage) });
    return runOn(copy, { suite, script, peer, savesPersist: false }, options);
  };
  // Running a file needs no other suite, so the bundled ones can wait for the home's next command.
  await withHome(options, task, { ...hardware, withBundled: !files });
}

/** Its seed differs, so that two copies of a game do not draw the same random numbers. */
async function openPeer(path: string, script: InputScript, options: RunOptions): Promise<Peer> {
  const { peerDevice: device, peerMidlet: midlet, peerScreenshot: screenshot, seed, timeZone } = options;
  const handset = await Handset.open({
    assets,
    watchdog,
    phoneId: 2,
    profile: chooseProfile({ device }),
    seed: seed + 1,
    utcOffsetMinutes: timeZone,
    overrides: overridesOf({ device }),
  });
  const { suite } = await installSuite(handset, readSuite(groupPaths([path])[0]), {});
  await launch(handset, suite, { midlet });
  return { handset, script, screenshot };
}

async function runOn(handset: Handset, subject: Subject, options: RunOptions): Promise<void> {
  const interruption = new Interruption();
  const task = (): Promise<void> => playAndEnd(handset, subject, interruption, options);
  if (options.debug === undefined) return task();
  const { withDebugPort } = await import('../debug/run.ts');
  return withDebugPort(handset, subject.suite, options.debug, interruption.signal, task);
}

/** Plays, writes the outputs, and then ends the MIDlet, so that what it saves as it ends changes none of them. */
async function playAndEnd(
  handset: Handset,
  { suite, script, savesPersist, peer }: Subject,
  interruption: Interruption,
  options: RunOptions,
): Promise<void> {
  const seen = listen(handset, options, peer ? new LineWriter('') : undefined);
  if (peer) listen(peer.handset, options, new LineWriter('peer: '));
  const how = { midlet: options.midlet, attributes: options.property };
  if (suite) await (options.loadState ? loadState(options.loadState, handset, suite) : launch(handset, suite, how));
  if (suite && !options.loadState && !options.device && !options.screen) printChoice(handset.running?.suite ?? suite);
  if (options.location) stayAt(handset, options.location);
  const monkey = suite && options.monkey ? new Monkey(handset, options.seed, suite.id, how) : undefined;
  let snapshots: SnapshotReport | undefined;
  try {
    const span = { durationMs: durationMs(options), interruption };
    const plan = { ...options, ...span, script, monkey };
    writeEach(await (peer ? playTogether([handset, plan], [peer.handset, { ...peer, ...span }]) : play(handset, plan)));
    if (suite && options.snapshots) snapshots = await trySnapshots(handset, suite, interruption, options);
  } finally {
    writeReport(options, {
      ...((monkey ?? handset).report() ?? idleReport(handset)),
      snapshots,
      peer: peer?.handset.report(),
    });
    if (options.record) writeRecording(options.record, handset, seen.launches, monkey);
  }
  if (options.saveState) writeState(options.saveState, handset);
  seen.isReported = true;
  if (savesPersist || interruption.signal.aborted) await endMidlet(handset, interruption);
}

/** The replay runs on a separate handset. The home only supplies the JAR. */
async function replay(
  path: string,
  target: string | undefined,
  script: InputScript,
  options: RunOptions,
): Promise<void> {
  const { installedFiles, openReplay, reportDivergence, usingFile } = await import('../replaying.ts');
  const opened = await usingFile(path, async (recording) => {
    if (target !== undefined && isFile(target)) return openReplay(recording, readSuite(groupPaths([target])[0]));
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

async function trySnapshots(
  handset: Handset,
  suite: InstalledSuite,
  interruption: Interruption,
  { snapshots: count = 0, seed }: RunOptions,
): Promise<SnapshotReport | undefined> {
  const { checkSnapshots } = await import('../replaying.ts');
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

/** Prints what MIDlets do, sets the exit status by it, and counts the launches. */
function listen(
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

/** A location lasts for one launch, so each later one is given it again. */
function stayAt(handset: Handset, place: Place): void {
  handset.send({ kind: 'location', place });
  handset.subscribe(({ kind }) => {
    if (kind === 'launch') handset.send({ kind: 'location', place });
  });
}

function writeReport({ report: path }: RunOptions, report: object): void {
  if (path) writeEach([{ path, kind: REPORT, contents: toJson(report) }]);
}

function writeRecording(path: string, handset: Handset, launches: number, monkey?: Monkey): void {
  const { launch, file } = monkey?.recording() ?? { launch: launches, file: handset.recording() };
  if (file) writeEach([{ path, kind: RECORDING, contents: file }]);
  else reportFailure(new CommandError('--record: no MIDlet was launched, so there is nothing to record'));
  if (file && Replay.holdsLocation(file)) warnOfLocation(path);
  if (launches <= 1) return;
  const which = launch < launches ? 'the first with an uncaught exception' : 'the last';
  warn(`Warning: --record: a recording holds one launch. ${path} has launch ${launch} of ${launches}, ${which}`);
}

function writeState(path: string, handset: Handset): void {
  const file = handset.running && handset.saveState();
  if (file) writeEach([{ path, kind: STATE, contents: file }]);
  else reportFailure(new CommandError('--save-state: no MIDlet is running at the end, so there is no state to save'));
  if (file && describeState(file).holdsLocation) warnOfLocation(path);
}

async function loadState(path: string, handset: Handset, suite: InstalledSuite): Promise<void> {
  const { usingFile } = await import('../replaying.ts');
  await usingFile(path, (state) => handset.loadState(state, { suiteId: suite.id }));
}

function checkCall(
  target: string | undefined,
  script: InputScript,
  peerScript: InputScript,
  options: RunOptions,
): void {
  const { report, record, saveState } = options;
  checkOutputs([
    ...captureTargets(options, script),
    ...captureTargets({ screenshot: options.peerScreenshot }, peerScript).map(({ path }) => ({ path, kind: PEER_PNG })),
    ...(report ? [{ path: report, kind: REPORT }] : []),
    ...(record ? [{ path: record, kind: RECORDING }] : []),
    ...(saveState ? [{ path: saveState, kind: STATE }] : []),
  ]);
  if (
    options.peer === undefined &&
    (options.peerMidlet || options.peerDevice || options.peerInput || options.peerScreenshot)
  ) {
    throw new CommandError('--peer-midlet, --peer-device, --peer-input and --peer-screenshot need --peer');
  }
  if (options.replay) {
    if (script.inputs.length > 0) throw new CommandError('--input: a replay takes only shot= events');
    return;
  }
  if (target === undefined && (options.midlet || options.property || options.monkey)) {
    throw new CommandError('--midlet, --property and --monkey need a suite to run');
  }
  if (target === undefined && options.peer !== undefined)
    throw new CommandError('--peer needs a suite to run beside it');
  if (target === undefined && options.loadState)
    throw new CommandError('--load-state needs the suite that the state is of');
  if (options.wav && options.seconds > MAX_WAV_SECONDS) {
    throw new CommandError(`--wav records ${MAX_WAV_SECONDS} seconds at most. Lower --seconds`);
  }
  for (const { option, shots } of [script, peerScript]) {
    const late = shots.find(({ at }) => at > durationMs(options));
    if (late) throw new CommandError(`${option}: the shot at ${late.at} ms is after the run's end. Raise --seconds`);
  }
}

function durationMs({ seconds }: RunOptions): number {
  return Math.round(seconds * 1000);
}

function isFile(target: string): boolean {
  return isSuiteFileName(target) || (existsSync(target) && statSync(target).isFile());
}

async function findSuite(handset: Handset, source: SuiteFile[] | string, options: RunOptions): Promise<InstalledSuite> {
  if (typeof source !== 'string') return (await installSuite(handset, source, options)).suite;
  if (suitesNamed(handset.suites, source).length === 0 && existsSync(source)) {
    throw new CommandError(`${source} is a folder. Build it with "jamjar pack", and run the JAR that it writes`);
  }
  return suiteNamed(handset.suites, source);
}

async function launch(handset: Handset, suite: InstalledSuite, options: LaunchOptions): Promise<void> {
  await handset.launch(suite.id, options).catch((error: unknown) => {
    throw error instanceof LaunchError ? new CommandError(error.message) : error;
  });
}

function printChoice({ choice, settings }: InstalledSuite): void {
  if (Object.keys(choice.settings).length > 0 && !settings.device && !settings.screen) warn(choice.reason);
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
