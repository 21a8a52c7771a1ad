import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { SuiteFile } from '../../../runtime/index.ts';
import { SURVEY_SUITE_PATH } from '../package-files.ts';
import type { Method } from './examine.ts';
import { type Examination, unexamined } from './findings.ts';

const KEPT_STDERR_CHARACTERS = 65_536;

export interface Job {
  files: readonly SuiteFile[];
  method: Method;
}

/**
 * Examines one suite in a process of its own, so that nothing it does can stop the survey.
 * @param stop Ends the process, after which the findings mean nothing.
 */
export async function runSuite(job: Job, timeoutMs: number, stop: AbortSignal): Promise<Examination> {
  const child = fork(SURVEY_SUITE_PATH, {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    serialization: 'advanced',
    timeout: timeoutMs,
    killSignal: 'SIGKILL',
  });
  let stderr = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR_CHARACTERS);
  });
  const received: Examination[] = [];
  child.on('message', (examination: Examination) => received.push(examination));
  // A process that dies before it reads the job is reported below, by its status.
  child.send(job, () => {});
  const kill = (): boolean => child.kill('SIGKILL');
  stop.addEventListener('abort', kill);
  const [status, signal] = await once(child, 'close');
  stop.removeEventListener('abort', kill);

  const latest = received.at(-1);
  if (latest && status === 0) return latest;
  const cause = child.killed ? 'It timed out' : 'Jamjar failed';
  const detail = child.killed
    ? `It was stopped after ${timeoutMs / 1000} s`
    : (stderr.match(/(?<=^jamjar: ).*/gm)?.at(-1) ?? `The run ended with ${signal ?? `status ${status}`}`);
  if (!latest) return unexamined(child.killed ? 'timed out' : 'failed', detail, cause);
  return { ...latest, concerns: [...latest.concerns, { flag: 'unfinished', cause, detail }] };
}
