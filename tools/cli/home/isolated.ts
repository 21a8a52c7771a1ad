import { fork } from 'node:child_process';
import { once } from 'node:events';
import { HOME_SALVAGE_PATH } from '../package-files.ts';
import type * as salvage from './salvage.ts';

type Jobs = typeof salvage;

export interface Request {
  readonly job: keyof Jobs;
  readonly args: unknown[];
}

export type Reply = { result: unknown } | { error: string };

const CRASH_SIGNALS = ['SIGABRT', 'SIGSEGV', 'SIGBUS'];

/**
 * Runs a function of salvage.ts in a child process, because LevelDB aborts on some kinds of damage.
 * Returns `null` if it aborted, or if it found the files corrupt.
 */
export async function isolated<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>> | null> {
  const child = fork(HOME_SALVAGE_PATH, { execArgv: [], stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  const replies: Reply[] = [];
  child.on('message', (reply: Reply) => replies.push(reply));
  child.send({ job, args } satisfies Request);
  const [status, signal] = await once(child, 'close');
  const [reply] = replies;
  if (reply && 'error' in reply) throw new Error(reply.error);
  if (reply) return reply.result as Awaited<ReturnType<Jobs[Job]>> | null;
  // Windows has no signals, and Node's own failures give status 1.
  if (CRASH_SIGNALS.includes(signal) || status > 1) return null;
  throw new Error(`the check of its files was stopped (${signal ?? `status ${status}`})`);
}
