import type { Clock } from '../kernel/clock.ts';
import type { Failure, MidletState, Trace, TraceEntry, TraceEvent, Transition, Trigger } from '../kernel/trace.ts';

/** The most entries that each list keeps. A game can throw on every frame for hours. */
const MAX_KEPT = 1000;
/** Of an exception's message, or of a name that a suite has made up. */
const MAX_TEXT = 2000;
/** What a suite may say in one second of the handset's time. The rest of that second is dropped. */
const PER_SECOND = { entries: 20_000, characters: 4_000_000 } as const;
const DROPPED = '[The suite passed the limit on output. The rest of this second is dropped.]\n';

/** Hosts follow the run by these, so they are never dropped. */
const VITAL = new Set<TraceEntry['kind']>(['launch', 'transition', 'refusal', 'halt', 'end', 'damagedStore']);

export interface RunLogState {
  readonly launchedAt: number;
  readonly transitions: (Transition & { at: number })[];
  readonly refusals: { at: number; state: MidletState; cause: string; failure: Failure }[];
  readonly uncaught: (Failure & { at: number; thread: string })[];
  readonly missing: string[];
  /** What has been said in the present second. */
  said: { second: number; entries: number; characters: number };
}

/** Times what one MIDlet does, keeps what its report needs, and passes everything on. */
export class RunLog implements Trace {
  state: RunLogState;

  constructor(
    private readonly clock: Clock,
    private readonly publish: (event: TraceEvent) => void,
  ) {
    const said = { second: 0, entries: 0, characters: 0 };
    this.state = { launchedAt: clock.now, transitions: [], refusals: [], uncaught: [], missing: [], said };
  }

  /** Whole milliseconds since the launch. */
  get elapsed(): number {
    return Math.floor(this.clock.now - this.state.launchedAt);
  }

  record(entry: TraceEntry): void {
    const { transitions, refusals, uncaught, missing } = this.state;
    const event = { at: this.elapsed, ...shortened(entry) };
    if (event.kind === 'transition') keep(transitions, forReport(event));
    else if (event.kind === 'refusal') keep(refusals, forReport(event));
    else if (event.kind === 'uncaught') keep(uncaught, forReport(event));
    else if (event.kind === 'missing') {
      if (missing.includes(event.member)) return;
      keep(missing, event.member);
    }
    // The first uncaught exception decides a command's status.
    const isVital = VITAL.has(event.kind) || (event.kind === 'uncaught' && uncaught.length === 1);
    if (isVital || this.hasRoomFor(event)) this.publish(event);
  }

  private hasRoomFor(event: TraceEvent): boolean {
    const second = Math.floor(event.at / 1000);
    if (second !== this.state.said.second) this.state.said = { second, entries: 0, characters: 0 };
    const { said } = this.state;
    const isOver = (): boolean => said.entries > PER_SECOND.entries || said.characters > PER_SECOND.characters;
    if (isOver()) return false;
    said.entries++;
    for (const value of Object.values(event)) if (typeof value === 'string') said.characters += value.length;
    if (!isOver()) return true;
    this.publish({ at: event.at, kind: 'output', stream: 'err', text: DROPPED });
    return false;
  }
}

function shortened(entry: TraceEntry): TraceEntry {
  if (entry.kind === 'missing') return { ...entry, member: cut(entry.member) };
  if (entry.kind === 'uncaught') return { ...entry, ...cutFailure(entry), thread: cut(entry.thread) };
  return 'failure' in entry && entry.failure ? { ...entry, failure: cutFailure(entry.failure) } : entry;
}

function cutFailure({ exception, message, stack }: Failure): Failure {
  return { exception, message: message && cut(message), stack };
}

/** It is joined anew, since a host keeps the whole of a text alive for the sake of a slice. */
function cut(text: string): string {
  return text.length > MAX_TEXT ? [...text.slice(0, MAX_TEXT), '…'].join('') : text;
}

function keep<Entry>(list: Entry[], entry: Entry): void {
  if (list.length < MAX_KEPT) list.push(entry);
}

function forReport<Event extends TraceEvent>(event: Event & { trigger?: Trigger }): Omit<Event, 'kind' | 'trigger'> {
  const { kind: _kind, trigger: _trigger, ...rest } = event;
  return rest;
}
