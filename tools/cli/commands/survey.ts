import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import pMap, { pMapSkip } from 'p-map';
import { type FoundSuite, kindOfName, type SuiteWalk, stemOf } from '../../../runtime/index.ts';
import { attempt, CommandError } from '../failure.ts';
import { parseInputScript, warnOfMissed } from '../input-script.ts';
import { Interruption } from '../interruption.ts';
import { checkOutputs, toJson, writeOutputs } from '../output-file.ts';
import { CONTACT_SHEET, SURVEY_RESULTS } from '../output-kinds.ts';
import { chooseProfile } from '../profile.ts';
import { argumentsFor, RUN_SETTINGS, settingsGiven } from '../setting-values.ts';
import { contactSheet, type Entry } from '../survey/contact-sheet.ts';
import { runSuite } from '../survey/run-suite.ts';
import { printTable } from '../table.ts';
import { print, warn } from '../terminal.ts';
import { describeSkipped, walkPaths } from '../walking.ts';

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

  attempt(`read ${dir}`, () => statSync(dir));
  const walk = walkPaths([dir]);
  const { entries, notRun } = await runAll(dir, walk, args, options);
  if (entries.length + notRun === 0) throw new CommandError(`There is no suite in ${dir}`);
  if (entries.length === 0)
    return warn('The survey was interrupted before any suite had finished, so nothing was written');
  const drew = entries.filter(({ verdict }) => verdict === 'ok').length;
  const summary = `${drew} of ${entries.length} suites drew with nothing uncaught${notRun > 0 ? `. The survey was interrupted with ${notRun} more to run` : ''}`;
  printTable(['File', 'Suite', 'Result', 'Frames', 'Distinct', 'Host ms', 'Problem'], entries.map(row));
  print('', summary, ...describeSkipped(walk.skipped));

  const suites = entries.map(({ screenshot: _, ...facts }) => facts);
  const facts = {
    drew,
    total: entries.length,
    ...(notRun > 0 && { notRun }),
    skipped: walk.skipped,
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
async function runAll(
  dir: string,
  walk: SuiteWalk,
  args: string[],
  options: SurveyOptions,
): Promise<{ entries: Entry[]; notRun: number }> {
  const { jobs = availableParallelism(), timeout = 60 + 2 * options.seconds } = options;
  const { signal } = new Interruption();
  const scratch = mkdtempSync(join(tmpdir(), 'jamjar-survey-'));
  const timeoutMs = Math.ceil(timeout * 1000);
  let known = 0;
  async function* suites(): AsyncGenerator<FoundSuite> {
    let found = 0;
    for await (const step of walk) {
      if (step.kind === 'suite') {
        known = found++ + step.total - step.done;
        yield step;
      } else if (step.error) warn(step.error.message);
      if (signal.aborted) return;
    }
    known = found;
  }
  const runOne = async (suite: FoundSuite, index: number): Promise<Entry | typeof pMapSkip> => {
    if (signal.aborted) return pMapSkip;
    const file = relative(dir, suite.path) || suite.fileName;
    if (process.stderr.isTTY) warn(`[${suite.done + 1}/${suite.total}] ${file}`);
    const folder = join(scratch, String(index));
    const path = writeSuite(suite, join(folder, 'files'));
    const finding = await runSuite([...args, '--', path], folder, timeoutMs, signal);
    rmSync(folder, { recursive: true, force: true });
    const problem = finding.problem.replaceAll(dirname(path) + sep, '');
    return signal.aborted ? pMapSkip : { file, ...finding, problem };
  };
  try {
    const entries = await pMap(suites(), runOne, { concurrency: jobs });
    return { entries, notRun: known - entries.length };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Copies a suite to where `run` can read it, with the names that may tell its handset. Returns the JAR's path. */
function writeSuite({ path, files }: FoundSuite, dir: string): string {
  const names = path.split(/[/\\]/).map((name) => name.replace(/^\.*$|[\p{Cc}:*?"<>|]/gu, '_').slice(-80));
  const wanted = join(dir, ...names.slice(-3));
  const jar = kindOfName(wanted) === 'jar' ? wanted : `${wanted}.jar`;
  mkdirSync(dirname(jar), { recursive: true });
  writeFileSync(jar, files[files.length - 1].bytes);
  if (files.length > 1) writeFileSync(`${stemOf(jar)}.jad`, files[0].bytes);
  return jar;
}

function row({ file, verdict, problem, hostMs, report }: Entry): string[] {
  const brief = problem.length > PROBLEM_WIDTH ? `${problem.slice(0, PROBLEM_WIDTH)}...` : problem;
  const facts = [file, report?.suite.name, verdict, report?.frames, report?.distinctFrames, hostMs, brief];
  return facts.map((fact) => String(fact ?? '-'));
}
