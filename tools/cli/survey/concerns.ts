/** Judges what was seen of a suite. */
import type { Failure, Fault, Report } from '../../../runtime/index.ts';
import type { Concern, Finding, Flag, Route, Verdict } from './findings.ts';
import { failureOf, isForSound } from './witness.ts';

/** A suite that leaves more than a fifth of both the width and the height unused was drawn for a smaller screen. */
const SMALL = 0.8;
/** So was one that keeps to this share of the width, though its sprites may run on below its screen. */
const NARROW = 0.6;

export interface Observations extends Pick<Finding, 'takesKeys' | 'screenUse' | 'search'> {
  report: Report;
  /** As the last run ended. */
  fault: Fault | null;
  /** An exception that only the search met. */
  thrown?: Failure & Route;
}

export function verdictOf(report: Report): Pick<Finding, 'verdict' | 'problem'> {
  const { outcome, missing, distinctFrames } = report;
  const failure = failureOf(report);
  const verdict: Verdict =
    outcome === 'crashed' ? 'crashed' : failure ? 'uncaught' : distinctFrames > 0 ? 'ok' : 'blank';
  return { verdict, problem: failure ? describe(failure) : missing.length > 0 ? `lacks ${missing[0]}` : '' };
}

export function hasStarted({ report, takesKeys }: Pick<Observations, 'report' | 'takesKeys'>): boolean {
  return report.distinctFrames > 0 || takesKeys === true;
}

export function concernsOf(seen: Observations & Pick<Finding, 'verdict' | 'problem' | 'missing'>): Concern[] {
  const { report, fault, thrown, takesKeys, screenUse, missing, search } = seen;
  const concerns: Concern[] = [];
  const add = (flag: Flag, cause: string, detail = cause): number => concerns.push({ flag, cause, detail });
  const failure = failureOf(report);
  const started = hasStarted(seen);

  if (failure) add(started ? 'throws' : 'no start', failure.exception, describe(failure));
  else if (!started) add('no start', report.outcome === 'exited' ? 'It exits without drawing' : 'It draws nothing');
  else if (thrown) {
    add('throws', thrown.exception, `${describe(thrown)}, with --seconds ${thrown.seconds} --input "${thrown.input}"`);
  }
  if (fault?.cause.kind === 'absentAttributes') {
    const detail = `It asked for ${fault.cause.names.join(', ')}, so its JAD may be lost`;
    add(started ? 'stalls' : 'no start', 'An attribute is absent', detail);
  } else if (fault?.symptom === 'stalled' && fault.cause.kind === 'outOfMemory' && !fault.failure) {
    add('stalls', 'It ran out of memory');
  }
  for (const member of missing) add(isForSound(member) ? 'lacks sound' : 'lacks API', `It lacks ${member}`);
  if (seen.verdict === 'departs') add('diverges', 'A snapshot changes the run', seen.problem);
  if (!started) return concerns;

  if (takesKeys === false) add('no keys', 'No key changed what it showed');
  else if (search && !search.reachedPlay) add('no play', 'No screen could be steered');
  if (screenUse && screenUse.across <= (screenUse.down <= SMALL ? SMALL : NARROW)) {
    add('small', 'It draws in part of the screen', `It draws in only ${screenUse.width}x${screenUse.height}`);
  }
  return concerns;
}

function describe({ exception, message }: Failure): string {
  return [exception, message].filter(Boolean).join(': ');
}
