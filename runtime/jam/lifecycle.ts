import type { Clock } from '../kernel/clock.ts';
import type { Engine, LifecycleCall, Notice } from '../kernel/engine.ts';
import type { Failure, MidletState, Trace, Trigger } from '../kernel/trace.ts';
import { type CallStage, LIFECYCLE, type Rule } from './lifecycle-table.ts';

/** How long the next callback waits for the last. Many games run their whole loop inside `startApp`. */
const CALLBACK_WAIT_MS = 1000;
/** How long `destroyApp` may take before the MIDlet is ended by force. */
const DESTROY_TIMEOUT_MS = 5000;

export type Request = Exclude<LifecycleCall, 'constructor'>;

const CALLABLE_FROM: Record<Request, readonly MidletState[]> = {
  startApp: ['Paused'],
  pauseApp: ['Active'],
  'destroyApp(false)': ['Paused', 'Active'],
  'destroyApp(true)': ['Paused', 'Active'],
};

/** What a transition's event may have besides its states and its cause. */
interface Details {
  failure?: Failure;
  during?: LifecycleCall;
}

export interface LifecycleState {
  midlet: MidletState | null;
  /** Callbacks that have been requested and not yet made, in order. */
  requests: { call: Request; trigger: Trigger }[];
  /** Callbacks that have not ended, oldest first. */
  inProgress: { call: LifecycleCall; trigger: Trigger; since: number }[];
  /** Set while the phone needs the MIDlet paused, so that `resumeRequest` is not granted. */
  interrupted: boolean;
  /** When the MIDlet will be ended whatever it is doing. */
  deadline: number;
  crash: Failure | null;
}

/** Takes one MIDlet through its states, by the rules of `LIFECYCLE`. */
export class Lifecycle {
  state: LifecycleState = {
    midlet: null,
    requests: [],
    inProgress: [],
    interrupted: false,
    deadline: Number.POSITIVE_INFINITY,
    crash: null,
  };

  constructor(
    private readonly engine: Engine,
    private readonly clock: Clock,
    private readonly trace: Trace,
  ) {}

  /** Whether the MIDlet is Destroyed and has finished cleaning up. */
  get isOver(): boolean {
    const { midlet, inProgress } = this.state;
    return midlet === 'Destroyed' && !inProgress.some(({ call }) => call.startsWith('destroyApp'));
  }

  /** Whether the MIDlet is Destroyed, or soon will be whatever it does. */
  get isEnding(): boolean {
    return Number.isFinite(this.state.deadline);
  }

  /** Whether the MIDlet is Paused and will stay so until someone asks otherwise. */
  get staysPaused(): boolean {
    const { midlet, requests, inProgress } = this.state;
    return midlet === 'Paused' && requests.length === 0 && !inProgress.some(({ call }) => call === 'startApp');
  }

  /** When `update` next has something to do, if no notice or request comes first. */
  get dueAt(): number {
    const { deadline, requests } = this.state;
    return Math.min(deadline, requests.length > 0 ? this.readyAt : Number.POSITIVE_INFINITY);
  }

  private get readyAt(): number {
    const { midlet, inProgress } = this.state;
    if (midlet === null || midlet === 'Destroyed') return Number.POSITIVE_INFINITY;
    const last = inProgress.at(-1);
    return last ? last.since + CALLBACK_WAIT_MS : 0;
  }

  launch(trigger: Trigger = 'launch'): void {
    this.begin('constructor', trigger);
    this.request('startApp', trigger);
  }

  /** Requests a callback. It is dropped if the MIDlet's state does not allow it when its turn comes. */
  request(call: Request, trigger: Trigger = 'user'): void {
    // Otherwise a second press of the red key would start a second `destroyApp` beside one that is slow to save.
    if (this.isEnding && call.startsWith('destroyApp')) return;
    this.state.requests.push({ call, trigger });
    if (call === 'destroyApp(true)') this.setDeadline();
  }

  /** Pauses the MIDlet for something more urgent, such as a call, or starts it again afterwards. */
  setInterrupted(interrupted: boolean): void {
    this.state.interrupted = interrupted;
    if (interrupted) this.request('pauseApp', 'call');
    else this.request('startApp', 'hangup');
  }

  receive(notice: Notice): void {
    switch (notice.kind) {
      case 'returned':
        this.end(notice.call, 'returned');
        break;
      case 'threw':
        this.end(notice.call, notice.refused ? 'refused' : 'threw', notice.failure);
        break;
      case 'resumeRequest':
        if (this.state.interrupted || this.state.requests.at(-1)?.call === 'startApp') break;
        if (this.state.midlet === 'Paused') this.request('startApp', 'resumeRequest');
        break;
      case 'halted':
        this.halt(notice.failure);
        break;
      default:
        this.notify(notice.kind);
    }
  }

  /** Makes the callbacks that are due. */
  update(): void {
    const { state, clock } = this;
    if (clock.now >= state.deadline) this.halt(timeoutFailure(state.inProgress.at(-1)?.call ?? 'destroyApp(true)'));
    while (state.requests.length > 0 && clock.now >= this.readyAt) {
      const [{ call, trigger }] = state.requests.splice(0, 1);
      if (state.midlet && CALLABLE_FROM[call].includes(state.midlet)) this.begin(call, trigger);
    }
  }

  /** Inside `pauseApp` or `destroyApp`, a notification answers whoever asked. A game's whole loop may be in `startApp`. */
  private notify(cause: 'notifyPaused' | 'notifyDestroyed'): void {
    const asked = this.state.inProgress.findLast(({ call }) => call !== 'constructor' && call !== 'startApp');
    this.apply(cause, 'called', asked?.trigger ?? 'midlet', asked && { during: asked.call });
  }

  private begin(call: LifecycleCall, trigger: Trigger): void {
    this.apply(call, 'called', trigger);
    this.state.inProgress.push({ call, trigger, since: this.clock.now });
    this.engine.call(call);
  }

  private end(call: LifecycleCall, stage: CallStage, failure?: Failure): void {
    const { inProgress } = this.state;
    const index = inProgress.findLastIndex((entry) => entry.call === call);
    const [ended] = index >= 0 ? inProgress.splice(index, 1) : [];
    this.apply(call, stage, ended?.trigger ?? 'handset', failure && { failure });
  }

  private apply(cause: Rule['cause'], stage: CallStage, trigger: Trigger, details: Details = {}): void {
    const { failure } = details;
    const from = this.state.midlet;
    const rule = LIFECYCLE.find((row) => row.cause === cause && row.when.includes(stage) && row.from.includes(from));
    if (!rule) return;
    if (rule.to === 'unchanged') {
      if (from && failure) this.trace.record({ kind: 'refusal', trigger, state: from, cause, failure });
      return;
    }
    if (rule.crashes && failure) this.crash(failure);
    this.enter(rule.to, cause, trigger, details);
    if (rule.cleansUp) this.begin('destroyApp(true)', 'handset');
  }

  /** Stops the MIDlet in the middle of its work. That is a crash, even in a `destroyApp` that has called `notifyDestroyed`. */
  private halt(failure: Failure): void {
    const { isOver, state } = this;
    const cause = state.inProgress.at(-1)?.call;
    if (!isOver && !state.crash) this.crash(failure);
    state.inProgress = [];
    if (state.midlet !== 'Destroyed') this.enter('Destroyed', 'halted', 'handset', { failure });
    else if (!isOver && cause) this.trace.record({ kind: 'halt', trigger: 'handset', cause, failure });
  }

  private crash(failure: Failure): void {
    this.state.crash = failure;
    this.trace.record({ kind: 'uncaught', thread: 'main', ...failure });
  }

  private enter(to: MidletState, cause: string, trigger: Trigger, details: Details): void {
    const from = this.state.midlet;
    this.trace.record({ kind: 'transition', trigger, from, to, cause, ...details });
    this.state.midlet = to;
    if (to === 'Destroyed') this.setDeadline();
  }

  private setDeadline(): void {
    this.state.deadline = Math.min(this.state.deadline, this.clock.now + DESTROY_TIMEOUT_MS);
  }
}

function timeoutFailure(call: LifecycleCall): Failure {
  const message = `${call} did not return in the ${DESTROY_TIMEOUT_MS / 1000} seconds that a MIDlet has to end. It may not have saved everything`;
  return { exception: 'TimeoutError', message, stack: [] };
}
