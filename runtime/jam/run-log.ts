import type { Clock } from '../kernel/clock.ts';
import type { Failure, MidletState, Trace, TraceEntry, TraceEvent, Transition } from '../kernel/trace.ts';

/** The most entries that each list keeps. A game can throw on every frame for hours. */
const MAX_KEPT = 1000;

export interface RunLogState {
  readonly launchedAt: number;
  readonly transitions: (Transition & { at: number })[];
  readonly refusals: { at: number; state: MidletState; cause: string; failure: Failure }[];
  readonly uncaught: (Failure & { at: number; thread: string })[];
  readonly missing: string[];
}

/** Times what one MIDlet does, keeps what its report needs, and passes everything on. */
export class RunLog implements Trace {
  state: RunLogState;

  constructor(
    private readonly clock: Clock,
    private readonly publish: (event: TraceEvent) => void,
  ) {
    this.state = { launchedAt: clock.now, transitions: [], refusals: [], uncaught: [], missing: [] };
  }

  /** Whole milliseconds since the launch. */
  get elapsed(): number {
    return Math.floor(this.clock.now - this.state.launchedAt);
  }

  record(entry: TraceEntry): void {
    const { transitions, refusals, uncaught, missing } = this.state;
    const event = { at: this.elapsed, ...entry };
    if (event.kind === 'transition') keep(transitions, withoutKind(event));
    else if (event.kind === 'refusal') keep(refusals, withoutKind(event));
    else if (event.kind === 'uncaught') keep(uncaught, withoutKind(event));
    else if (event.kind === 'missing') {
      if (missing.includes(event.member)) return;
      keep(missing, event.member);
    }
    this.publish(event);
  }
}

function keep<Entry>(list: Entry[], entry: Entry): void {
  if (list.length < MAX_KEPT) list.push(entry);
}

function withoutKind<Event extends TraceEvent>({ kind: _, ...rest }: Event): Omit<Event, 'kind'> {
  return rest;
}
