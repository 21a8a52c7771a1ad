import type { Clock } from '../kernel/clock.ts';
import type { Clue, Failure, MidletState, Trace, TraceEntry, TraceEvent, Transition } from '../kernel/trace.ts';
import { type Evidence, noEvidence, noteEvent, noteFrame } from './faults/evidence.ts';

/** The most entries that each list keeps. A game can throw on every frame for hours. */
const MAX_KEPT = 1000;
/** The maximum length of an exception's message, or of a name that a suite chooses. */
const MAX_TEXT = 2000;
/** The limit on a suite's output in one second of handset time. Anything more in that second is dropped. */
const PER_SECOND = { entries: 20_000, characters: 4_000_000 } as const;
const DROPPED = '[The suite passed the limit on output. The rest of this second is dropped.]\n';

/** Hosts need these events to track the run, so they are never dropped. */
const ESSENTIAL = new Set<TraceEntry['kind']>(['launch', 'transition', 'refusal', 'halt', 'end', 'damagedStore']);

export interface RunLogState {
  readonly launchedAt: number;
  readonly transitions: (Transition & { at: number })[];
  readonly refusals: { at: number; state: MidletState; cause: string; failure: Failure }[];
  readonly uncaught: (Failure & { at: number; thread: string })[];
  readonly missing: string[];
  evidence: Evidence;
  /** The amount of output in the current second. */
  output: { second: number; entries: number; characters: number };
}

/** Timestamps one MIDlet's events, keeps those that its report needs, and publishes them. */
export class RunLog implements Trace {
  state: RunLogState;

  constructor(
    private readonly clock: Clock,
    private readonly publish: (event: TraceEvent) => void,
  ) {
    const output = { second: 0, entries: 0, characters: 0 };
    const lists = { transitions: [], refusals: [], uncaught: [], missing: [] };
    this.state = { launchedAt: clock.now, ...lists, evidence: noEvidence(), output };
  }

  /** Whole milliseconds since the launch. */
  get elapsed(): number {
    return Math.floor(this.clock.now - this.state.launchedAt);
  }

  /** @param distinctFrames How many the MIDlet has shown, including this one. */
  recordFrame(distinctFrames: number): void {
    noteFrame(this.state.evidence, this.elapsed, distinctFrames);
  }

  /** The run's own limits do not apply, since a jump is no part of the run and must leave its state as it was. */
  recordJump(jump: Extract<TraceEntry, { kind: 'jump' }>): void {
    this.publish({ at: this.elapsed, ...jump });
  }

  record(entry: TraceEntry | Clue): void {
    const { transitions, refusals, uncaught, missing, evidence } = this.state;
    const event = { at: this.elapsed, ...shortened(entry) };
    noteEvent(evidence, event);
    if (event.kind === 'outOfMemory' || event.kind === 'absentAttribute') return;
    if (event.kind === 'transition') keep(transitions, forReport(event));
    else if (event.kind === 'refusal') keep(refusals, forReport(event));
    else if (event.kind === 'uncaught') keep(uncaught, forReport(event));
    else if (event.kind === 'missing') {
      if (missing.includes(event.member)) return;
      keep(missing, event.member);
    }
    // The first uncaught exception decides a command's status.
    const isEssential = ESSENTIAL.has(event.kind) || (event.kind === 'uncaught' && uncaught.length === 1);
    if (isEssential || this.hasRoomFor(event)) this.publish(event);
  }

  private hasRoomFor(event: TraceEvent): boolean {
    const second = Math.floor(event.at / 1000);
    if (second !== this.state.output.second) this.state.output = { second, entries: 0, characters: 0 };
    const { output } = this.state;
    const isOver = (): boolean => output.entries > PER_SECOND.entries || output.characters > PER_SECOND.characters;
    if (isOver()) return false;
    output.entries++;
    for (const value of Object.values(event)) if (typeof value === 'string') output.characters += value.length;
    if (!isOver()) return true;
    this.publish({ at: event.at, kind: 'output', stream: 'err', text: DROPPED });
    return false;
  }
}

function shortened(entry: TraceEntry | Clue): TraceEntry | Clue {
  if (entry.kind === 'absentAttribute') return { ...entry, name: truncate(entry.name) };
  if (entry.kind === 'missing') return { ...entry, member: truncate(entry.member) };
  if (entry.kind === 'uncaught') return { ...entry, ...truncateFailure(entry), thread: truncate(entry.thread) };
  return 'failure' in entry && entry.failure ? { ...entry, failure: truncateFailure(entry.failure) } : entry;
}

function truncateFailure({ exception, message, stack }: Failure): Failure {
  return { exception, message: message && truncate(message), stack };
}

/** The text is copied, because a JavaScript engine keeps a whole string in memory for as long as a slice of it lives. */
function truncate(text: string): string {
  return text.length > MAX_TEXT ? [...text.slice(0, MAX_TEXT), '…'].join('') : text;
}

function keep<Entry>(list: Entry[], entry: Entry): void {
  if (list.length < MAX_KEPT) list.push(entry);
}

function forReport<Event extends TraceEvent>(
  event: Event & { trigger?: string; during?: string },
): Omit<Event, 'kind' | 'trigger' | 'during'> {
  const { kind: _kind, trigger: _trigger, during: _during, ...rest } = event;
  return rest;
}
