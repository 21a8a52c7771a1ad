import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../../../runtime/index.ts';
import type { SnapshotReport } from '../commands/run.ts';
import { EXIT } from '../failure.ts';
import { COMMAND_PATH } from '../package-files.ts';

const KEPT_STDERR_CHARACTERS = 65_536;

export type Verdict = 'ok' | 'blank' | 'uncaught' | 'crashed' | 'departs' | 'refused' | 'timed out' | 'failed';

export interface Finding {
  verdict: Verdict;
  /** The first thing that went wrong, in a line. */
  problem: string;
  hostMs: number;
  report: Report | null;
  screenshot: Buffer | null;
}

/**
 * Runs one suite in a process of its own, so that nothing it does can stop the survey.
 * @param args The arguments of `jamjar run`.
 * @param dir An empty folder for its results.
 * @param stop Ends the process, after which the finding means nothing.
 */
export async function runSuite(args: string[], dir: string, timeoutMs: number, stop: AbortSignal): Promise<Finding> {
  const [reportPath, screenshotPath] = [join(dir, 'report.json'), join(dir, 'screen.png')];
  const started = performance.now();
  const child = spawn(
    process.execPath,
    [COMMAND_PATH, 'run', '--report', reportPath, '--screenshot', screenshotPath, ...args],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
      timeout: timeoutMs,
      killSignal: 'SIGKILL',
    },
  );
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR_CHARACTERS);
  });
  const kill = (): boolean => child.kill('SIGKILL');
  stop.addEventListener('abort', kill);
  const [status, signal] = await once(child, 'close');
  stop.removeEventListener('abort', kill);
  const hostMs = Math.round(performance.now() - started);
  const errorMessage =
    stderr.match(/(?<=^jamjar: ).*/gm)?.at(-1) ?? `The run ended with ${signal ?? `status ${status}`}`;

  const unfinished = (verdict: Verdict, problem: string): Finding => {
    return { verdict, problem, hostMs, report: null, screenshot: null };
  };
  if (child.killed) return unfinished('timed out', `It was stopped after ${timeoutMs / 1000} s`);
  if (status === EXIT.refused) return unfinished('refused', errorMessage);
  // A run that fails in our own code takes no screenshot.
  if (signal || !existsSync(screenshotPath) || !existsSync(reportPath)) return unfinished('failed', errorMessage);
  const report: Report & { snapshots?: SnapshotReport } = JSON.parse(readFileSync(reportPath, 'utf8'));
  const diverged = report.snapshots?.departsAt ? ({ verdict: 'departs', problem: errorMessage } as const) : null;
  return { ...(diverged ?? verdictOf(report)), hostMs, report, screenshot: readFileSync(screenshotPath) };
}

function verdictOf({
  outcome,
  transitions,
  uncaught,
  missing,
  distinctFrames,
}: Report): Pick<Finding, 'verdict' | 'problem'> {
  const failure = outcome === 'crashed' ? (transitions.at(-1)?.failure ?? uncaught.at(-1)) : uncaught.at(0);
  const problem = failure ? [failure.exception, failure.message].filter(Boolean).join(': ') : '';
  if (outcome === 'crashed') return { verdict: 'crashed', problem };
  if (failure) return { verdict: 'uncaught', problem };
  return { verdict: distinctFrames > 0 ? 'ok' : 'blank', problem: missing.length > 0 ? `lacks ${missing[0]}` : '' };
}
