import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import pMap, { pMapSkip } from 'p-map';
import { attempt, CommandError } from '../failure.ts';
import { parseInputScript, warnOfMissed } from '../input-script.ts';
import { Interruption } from '../interruption.ts';
import { checkOutputs, toJson, writeOutputs } from '../output-file.ts';
import { CONTACT_SHEET, SURVEY_RESULTS } from '../output-kinds.ts';
import { chooseProfile } from '../profile.ts';
import { argumentsFor, RUN_SETTINGS, settingsGiven } from '../setting-values.ts';
import { isSuiteFileName, pairFiles, type SuitePaths } from '../suite-files.ts';
import { contactSheet, type Entry } from '../survey/contact-sheet.ts';
import { runSuite } from '../survey/run-suite.ts';
import { printTable } from '../table.ts';
import { print, warn } from '../terminal.ts';

const PROBLEM_WIDTH = 100;

/** It also holds the option of each setting that `run` takes. */
interface SurveyOptions {
  seconds: number;
  seed: number;
  device?: string;
  input?: string;
  monkey?: boolean;
  snapshots?: number;
  out: string;
  jobs?: number;
  timeout?: number;
}

export async function survey(dir: string, options: SurveyOptions): Promise<void> {
  const { seconds, seed, input, monkey, snapshots, out } = options;
  // A mistake in the call is reported once, here, and not as every suite's failure.
  chooseProfile(options);
  const script = parseInputScript(input);
  if (script.shots.length > 0) throw new CommandError('--input: a survey takes no shot= events');
  warnOfMissed(script, Math.round(seconds * 1000));
  const sheet = { path: out, kind: CONTACT_SHEET };
  const results = { path: `${out.replace(/\.html?$/i, '')}.json`, kind: SURVEY_RESULTS };
  checkOutputs([sheet, results]);
  const own = Object.entries({ seconds, seed, input, monkey, snapshots }).filter(([, value]) => value !== undefined);
  const overrides = settingsGiven(options, RUN_SETTINGS);
  const args = [
    ...own.map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`)),
    ...argumentsFor(overrides),
  ];

  const found = suitesIn(dir);
  const entries = await runAll(dir, found, args, options);
  const notRun = found.length - entries.length;
  if (entries.length === 0)
    return warn('The survey was interrupted before any suite had finished, so nothing was written');
  const drew = entries.filter(({ verdict }) => verdict === 'ok').length;
  const summary = `${drew} of ${entries.length} suites drew with nothing uncaught${notRun > 0 ? `. The survey was interrupted with ${notRun} more to run` : ''}`;
  printTable(['File', 'Suite', 'Result', 'Frames', 'Distinct', 'Host ms', 'Problem'], entries.map(row));
  print('', summary);

  const suites = entries.map(({ screenshot: _, ...facts }) => facts);
  const facts = {
    drew,
    total: entries.length,
    ...(notRun > 0 && { notRun }),
    ...Object.fromEntries(own),
    ...overrides,
    suites,
  };
  writeOutputs([
    { ...sheet, contents: contactSheet(entries, summary, args.join(' ')) },
    { ...results, contents: toJson(facts) },
  ]);
  print(`Wrote ${sheet.path} and ${results.path}`);
}

/** Resolves to the entries of the suites that finished, which are all of them unless the user interrupts. */
async function runAll(dir: string, suites: SuitePaths[], args: string[], options: SurveyOptions): Promise<Entry[]> {
  const { jobs = availableParallelism(), timeout = 60 + 2 * options.seconds } = options;
  const { signal } = new Interruption();
  const scratch = mkdtempSync(join(tmpdir(), 'jamjar-survey-'));
  const timeoutMs = Math.ceil(timeout * 1000);
  const runOne = async (paths: SuitePaths, index: number): Promise<Entry | typeof pMapSkip> => {
    if (signal.aborted) return pMapSkip;
    const file = relative(dir, paths[paths.length - 1]);
    if (process.stderr.isTTY) warn(`[${index + 1}/${suites.length}] ${file}`);
    const finding = await runSuite([...args, '--', paths[0]], join(scratch, String(index)), timeoutMs, signal);
    return signal.aborted ? pMapSkip : { file, ...finding };
  };
  try {
    return await pMap(suites, runOne, { concurrency: jobs });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function suitesIn(dir: string): SuitePaths[] {
  const paths = attempt(`read ${dir}`, () => readdirSync(dir, { recursive: true, encoding: 'utf8' }))
    // macOS leaves a `._` file beside each file that it copies to a memory card.
    .filter((path) => isSuiteFileName(path) && !basename(path).startsWith('._'))
    .sort()
    .map((path) => join(dir, path));
  if (paths.length === 0) throw new CommandError(`${dir} holds no .jar, .jad or .zip file`);
  return pairFiles(paths);
}

function row({ file, verdict, problem, hostMs, report }: Entry): string[] {
  const brief = problem.length > PROBLEM_WIDTH ? `${problem.slice(0, PROBLEM_WIDTH)}...` : problem;
  const facts = [file, report?.suite.name, verdict, report?.frames, report?.distinctFrames, hostMs, brief];
  return facts.map((fact) => String(fact ?? '-'));
}
