import type { Outcome } from '../kernel/trace.ts';
import type { Run } from './run.ts';
import type { RunLogState } from './run-log.ts';

/** The facts about one run of a MIDlet. See docs/reference/command-line.md. */
export interface RunReport extends Omit<RunLogState, 'launchedAt' | 'evidence' | 'output'> {
  suite: { name: string; vendor: string; version: string };
  midlet: string;
  device: string;
  outcome: Outcome;
  emulatedMs: number;
  frames: number;
  distinctFrames: number;
  heap: { budget: number; peak: number };
}

export function reportOf(run: Run): RunReport {
  const { name, vendor, version } = run.suite;
  const { frames, distinctFrames } = run.system.display.state;
  const { profile, heap } = run.system;
  const { transitions, refusals, uncaught, missing } = run.log.state;
  return {
    suite: { name, vendor, version },
    midlet: run.midlet.name,
    device: profile.id,
    outcome: run.outcome,
    emulatedMs: run.log.elapsed,
    frames,
    distinctFrames,
    transitions: [...transitions],
    refusals: [...refusals],
    uncaught: [...uncaught],
    missing: [...missing],
    heap: { budget: heap.budget, peak: heap.peak },
  };
}
