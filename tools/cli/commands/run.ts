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
import { chooseProfile, overridesOf, type ProfileOptions } from '../profile.ts';
import { isFailure, printEvent } from '../run-events.ts';
import { groupPaths, isSuiteFileName, readSuite } from '../suite-files.ts';
import { suiteNamed } from '../suite-names.ts';
import { warn } from '../terminal.ts';
import { watchdog } from '../watchdog.ts';

/** Output appears, records are stored and the GIF and sound are sampled after each step. */
const STEP_MS = 40;
/** The recording is held in memory, and an hour of it takes 635 MB. */
const MAX_WAV_SECONDS = 3600;

export interface RunOptions extends HomeOptions, ProfileOptions, InstallFlags {
  seconds: number;
  seed: number;
  input?: string;
  monkey?: boolean;
  midlet?: number;
  property?: ReadonlyMap<string, string>;
  locale?: string;
  screenshot?: string;
  gif?: string;
  wav?: string;
  allowNetwork?: boolean;
  trace?: boolean;
  report?: string;
}

export async function run(target: string | undefined, options: RunOptions): Promise<void> {
  const script = parseInputScript(options.input);
  checkCall(target, script, options);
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
    handset.subscribe((event) => {
      printEvent(event, options.trace ?? false);
      if (isFailure(event)) process.exitCode = EXIT.failed;
    });
    const suite = target === undefined ? null : await findSuite(handset, files ?? target, options);
    const how = { midlet: options.midlet, attributes: options.property };
    if (suite) await launch(handset, suite, how);
    const monkey = suite && options.monkey ? new Monkey(handset, options.seed, suite.id, how) : null;
    try {
      await play(handset, script, options, monkey);
    } finally {
      if (options.report) writeJson(options.report, (monkey ?? handset).report() ?? idleReport(handset));
    }
  };
  if (files && options.home === undefined) await task(await Handset.open(hardware));
  // Running a file needs no other suite, so the bundled ones can wait for the home's next command.
  else await (await import('../home.ts')).atHome(options, task, { ...hardware, withBundled: !files });
}

function checkCall(target: string | undefined, { shots }: InputScript, options: RunOptions): void {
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
  const isChosen = suite.choice.settings.device && !suite.settings.device && !options.device;
  if (isChosen && kind !== 'unchanged') warn(suite.choice.reason);
  return suite;
}

async function launch(handset: Handset, suite: InstalledSuite, options: LaunchOptions): Promise<void> {
  await handset.launch(suite.id, options).catch((error: unknown) => {
    throw error instanceof LaunchError ? new CommandError(error.message) : error;
  });
}

/** Runs until the time is up or the launched MIDlet has ended. Shots that are due after that show its last screen. */
async function play(
  handset: Handset,
  { inputs, shots }: InputScript,
  options: RunOptions,
  monkey: Monkey | null,
): Promise<void> {
  const stopAtEnd = handset.running !== null;
  const gif = options.gif ? new (await import('../gif.ts')).GifRecorder() : null;
  const wav = options.wav ? new (await import('../wav.ts')).WavRecorder(handset) : null;
  // Sound is kept only once someone listens.
  await wav?.sample();
  const runTo = async (time: number): Promise<void> => {
    while (handset.now < time && (handset.running || !stopAtEnd)) {
      await handset.advance(Math.min(STEP_MS - (handset.now % STEP_MS), time - handset.now), { stopAtEnd });
      // Otherwise the run would be over before a server could answer.
      await handset.networkSettled();
      gif?.sample(handset.screen, handset.now);
      await wav?.sample();
      await monkey?.act();
    }
  };

  for (const { at, input } of inputs) handset.send(input, at);
  for (const { at, path } of shots) {
    await runTo(at);
    await saveScreen(handset, path);
  }
  await runTo(durationMs(options));

  if (options.screenshot) await saveScreen(handset, options.screenshot);
  if (wav && options.wav) writeOutput(options.wav, wav.finish());
  if (gif && options.gif) {
    gif.sample(handset.screen, handset.now);
    writeOutput(options.gif, gif.finish());
  }
}

async function saveScreen(handset: Handset, path: string): Promise<void> {
  writeOutput(path, (await import('../png.ts')).encodePng(handset.screen));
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
