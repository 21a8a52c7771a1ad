import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { relative } from 'node:path';
import pMap, { pMapSkip } from 'p-map';
import type { FoundSuite, SuiteWalk } from '../../../runtime/index.ts';
import { attempt, CommandError } from '../failure.ts';
import { parseInputScript, warnOfMissed } from '../input-script.ts';
import { Interruption } from '../interruption.ts';
import { chooseProfile } from '../profile.ts';
import { argumentsFor, RUN_SETTINGS, settingsGiven } from '../setting-values.ts';
import type { Method } from '../survey/examine.ts';
import { type Entry, flagsOf, screenShareOf, yesOrNo } from '../survey/findings.ts';
import type { Journal } from '../survey/journal.ts';
import { SurveyOutputs } from '../survey/outputs.ts';
import { runSuite } from '../survey/run-suite.ts';
import { printTable } from '../table.ts';
import { print, warn } from '../terminal.ts';
import { describeSkipped, walkPaths } from '../walking.ts';

const PROBLEM_WIDTH = 100;
const HEADINGS = ['File', 'Suite', 'Result', 'Keys', 'Play', 'Screen', 'Sound', 'Host ms', 'Problem'];

interface SurveyOptions extends Method {
  out: string;
  resume?: boolean;
  jobs?: number;
  timeout?: number;
}

export async function survey(dir: string, options: SurveyOptions): Promise<void> {
  const { seconds, seed, input, monkey, snapshots } = options;
  // A mistake in the call is reported once, here, and not as every suite's failure.
  chooseProfile(options);
  const script = parseInputScript(input);
  if (script.shots.length > 0) throw new CommandError('--input: a survey takes no shot= events');
  warnOfMissed(script, Math.round(seconds * 1000));
  const own = Object.entries({ seconds, seed, input, monkey, snapshots }).filter(([, value]) => value !== undefined);
  const overrides = settingsGiven(options, RUN_SETTINGS);
  const args = [
    ...own.map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`)),
    ...argumentsFor(overrides),
  ];
  const outputs = new SurveyOutputs(options.out, args.join(' '));
  attempt(`read ${dir}`, () => statSync(dir));
  if (options.resume) warn(`Resuming with ${outputs.journal.resume()} earlier results`);
  else outputs.journal.checkReplaceable();

  const walk = walkPaths([dir]);
  const { entries, notRun } = await runAll(dir, walk, outputs.journal, options);
  if (entries.length + notRun === 0) throw new CommandError(`There is no suite in ${dir}`);
  if (entries.length === 0)
    return warn('The survey was interrupted before any suite had finished, so nothing was written');
  const count = (test: (entry: Entry) => unknown): number => entries.filter(test).length;
  const [total, drew] = [entries.length, count(({ verdict }) => verdict === 'ok')];
  const flagged = count(({ concerns }) => concerns.length);
  const summary = [
    `${flagged} of ${total} suites were flagged`,
    `${drew} of ${total} suites drew with nothing uncaught`,
    ...(notRun > 0 ? [`The survey was interrupted with ${notRun} more to run. --resume continues it`] : []),
    ...describeSkipped(walk.skipped),
  ];
  printTable(HEADINGS, entries.map(row));
  print('', ...summary);
  const counts = { drew, flagged, total, ...(notRun > 0 && { notRun }), skipped: walk.skipped };
  outputs.write(entries, summary, { ...counts, ...Object.fromEntries(own), ...overrides });
  if (notRun === 0) outputs.journal.finish();
  const [sheet, results, spreadsheet] = outputs.targets.map(({ path }) => path);
  print(`Wrote ${sheet}, ${results} and ${spreadsheet}`);
}

/** Resolves to the entries of the suites that finished, which are all of them unless the user interrupts. */
async function runAll(
  dir: string,
  walk: SuiteWalk,
  journal: Journal,
  method: SurveyOptions,
): Promise<{ entries: Entry[]; notRun: number }> {
  const { jobs = availableParallelism(), timeout = 60 + 2 * method.seconds } = method;
  const interruption = new Interruption();
  const { signal } = interruption;
  let [known, finished] = [0, 0];
  async function* suites(): AsyncGenerator<FoundSuite> {
    let found = 0;
    for await (const step of walk) {
      if (step.kind === 'suite') {
        known = found++ + step.total - step.done;
        yield step;
      } else if (step.error) warn(step.error.message);
      if (await interruption.isRequested()) return;
    }
    known = found;
  }
  const runOne = async ({ path, fileName, files }: FoundSuite): Promise<Entry | typeof pMapSkip> => {
    const file = relative(dir, path) || fileName;
    const hash = files.reduce((sum, { bytes }) => sum.update(bytes), createHash('sha256')).digest('hex');
    const earlier = journal.find(file, hash);
    if (earlier && !mayNowFinish(earlier, timeout)) {
      finished++;
      return earlier;
    }
    if (signal.aborted) return pMapSkip;
    const started = performance.now();
    const examination = await runSuite({ files, method }, Math.ceil(timeout * 1000), signal);
    if (signal.aborted) return pMapSkip;
    const entry = journal.add({ file, ...examination, hash, hostMs: Math.round(performance.now() - started) });
    warn(`[${++finished}/${known}] ${file}: ${[entry.verdict, ...flagsOf(entry)].join(', ')}`);
    return entry;
  };
  const entries = await pMap(suites(), runOne, { concurrency: jobs });
  return { entries, notRun: known - entries.length };
}

/** Whether a run was cut short, and would now have more time than it took. */
function mayNowFinish(entry: Entry, timeout: number): boolean {
  const wasCutShort = ['timed out', 'failed'].includes(entry.verdict) || flagsOf(entry).includes('unfinished');
  return wasCutShort && entry.hostMs < timeout * 1000;
}

function row(entry: Entry): string[] {
  const { file, verdict, takesKeys, search, sound, hostMs, report, concerns } = entry;
  const problem = entry.problem || (concerns.at(0)?.detail ?? '');
  const brief = problem.length > PROBLEM_WIDTH ? `${problem.slice(0, PROBLEM_WIDTH)}...` : problem;
  const share = screenShareOf(entry);
  const answers = [yesOrNo(takesKeys), yesOrNo(search?.reachedPlay), share === null ? null : `${share}%`, sound];
  return [file, report?.suite.name, verdict, ...answers, hostMs, brief].map((fact) => String(fact ?? '-'));
}
