import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import pMap from 'p-map';
import { attempt, CommandError } from '../failure.ts';
import { parseInputScript } from '../input-script.ts';
import { writeJson, writeOutput } from '../output-file.ts';
import { chooseProfile } from '../profile.ts';
import { findCompanions, isSuiteFileName, type SuitePaths } from '../suite-files.ts';
import { contactSheet, type Entry } from '../survey/contact-sheet.ts';
import { runSuite } from '../survey/run-suite.ts';
import { printTable } from '../table.ts';
import { print, warn } from '../terminal.ts';

const PROBLEM_WIDTH = 100;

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
  const { seconds, seed, device, input, monkey, snapshots, out } = options;
  // A mistake in the call is reported once, here, and not as every suite's failure.
  chooseProfile(options);
  if (parseInputScript(input).shots.length > 0) throw new CommandError('--input: a survey takes no shot= events');
  const settings = Object.entries({ seconds, seed, device, input, monkey, snapshots }).filter(
    ([, value]) => value !== undefined,
  );
  const args = settings.map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));

  const entries = await runAll(dir, args, options);
  const drew = entries.filter(({ verdict }) => verdict === 'ok').length;
  const summary = `${drew} of ${entries.length} suites drew with nothing uncaught`;
  printTable(['File', 'Suite', 'Result', 'Frames', 'Distinct', 'Host ms', 'Problem'], entries.map(row));
  print('', summary);

  const jsonPath = `${out.replace(/\.html?$/i, '')}.json`;
  const suites = entries.map(({ screenshot: _, ...facts }) => facts);
  writeOutput(out, contactSheet(entries, summary, args.join(' ')));
  writeJson(jsonPath, { ...Object.fromEntries(settings), drew, total: entries.length, suites });
  print(`Wrote ${out} and ${jsonPath}`);
}

async function runAll(dir: string, args: string[], options: SurveyOptions): Promise<Entry[]> {
  const { jobs = availableParallelism(), timeout = 60 + 2 * options.seconds } = options;
  const suites = suitesIn(dir);
  const scratch = mkdtempSync(join(tmpdir(), 'jamjar-survey-'));
  const timeoutMs = Math.ceil(timeout * 1000);
  const runOne = async (paths: SuitePaths, index: number): Promise<Entry> => {
    const file = relative(dir, paths[paths.length - 1]);
    if (process.stderr.isTTY) warn(`[${index + 1}/${suites.length}] ${file}`);
    return { file, ...(await runSuite([...args, '--', paths[0]], join(scratch, String(index)), timeoutMs)) };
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
  return findCompanions(paths);
}

function row({ file, verdict, problem, hostMs, report }: Entry): string[] {
  const brief = problem.length > PROBLEM_WIDTH ? `${problem.slice(0, PROBLEM_WIDTH)}...` : problem;
  const facts = [file, report?.suite.name, verdict, report?.frames, report?.distinctFrames, hostMs, brief];
  return facts.map((fact) => String(fact ?? '-'));
}
