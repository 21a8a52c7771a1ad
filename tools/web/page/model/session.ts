import { batch, computed, type Signal, signal } from '@preact/signals-core';
import type { Input, TraceEvent } from '../../../../runtime/index.ts';
import type { Frame } from '../../../shared/frame.ts';
import {
  appearanceOf,
  type PendingDownload,
  type PhoneApi,
  type PhoneStep,
  type PhoneUpdate,
  type Status,
  type Update,
} from '../../protocol.ts';
import { EventLog } from '../inspector/event-log.ts';
import { Effects } from './effects.ts';
import type { Gateway } from './gateway.ts';
import type { Model, Settings } from './settings.ts';
import type { Speaker } from './speaker.ts';

export type Phase =
  | { kind: 'starting' | 'on' }
  /** Another tab has the phone. */
  | { kind: 'elsewhere' }
  /** The browser refused a write, and the phone is paused until the write succeeds. */
  | { kind: 'frozen'; reason: string; retry(): void }
  /** The emulator itself failed. */
  | { kind: 'broken'; reason: string };

/** The topic of the notice that says that the watchdog stopped a suite. */
export const STUCK_TOPIC = 'stuck';

const SEEDS = 1_000_000;
const SWITCHED_OFF: Status = {
  running: null,
  suite: null,
  handset: null,
  fault: null,
  inCall: false,
  takesText: false,
  sensors: null,
  heldAs: null,
  hasOwnSuites: false,
  libraryVersion: 0,
  statesVersion: 0,
  resumeProblem: null,
  secondsBack: null,
  gif: null,
  replay: null,
};

/** The signals that two phones have in common, since they run together. */
type Pace = Pick<Session, 'phase' | 'speed' | 'isPaused' | 'isRewinding' | 'isLinked' | 'wait' | 'isPrefetched'>;

/** One phone in the Worker: takes its input, and holds what it last reported. */
export abstract class Session {
  abstract readonly phoneId: number;
  readonly phase: Signal<Phase>;
  readonly status = signal(SWITCHED_OFF);
  readonly frame = signal<Frame | null>(null);
  /** The handset to draw. */
  readonly appearance = computed(() => this.status.value.handset ?? appearanceOf(this.settings.model.value.profile));
  /** The running suite's id, or nothing in the menu. Each has its own view. */
  readonly viewKey = computed(() => (this.status.value.running && this.status.value.suite?.id) ?? '');
  readonly view = computed(() => this.settings.viewOf(this.viewKey.value));
  /** Changes with each launch, and when a file brings code for the running suite. Consent to a location ends then. */
  readonly runKey = signal(0);
  readonly listensForTurns = computed(() => this.status.value.heldAs !== null);
  /** The handset's time for each unit of real time. Only a speed of 1 has sound. */
  readonly speed: Signal<number>;
  readonly isPaused: Signal<boolean>;
  readonly isRewinding: Signal<boolean>;
  /** Whether a friend's browser is linked. The phones then keep to real time. */
  readonly isLinked: Signal<boolean>;
  /** The download that the phone is waiting for. */
  readonly wait: Signal<PendingDownload | null>;
  /** Whether the background downloads that start after the menu have finished. */
  readonly isPrefetched: Signal<boolean>;
  /** Listeners for trace events. */
  readonly listeners = new Set<(event: TraceEvent) => void>();
  readonly eventLog = new EventLog();
  readonly effects = new Effects();
  /** The profile and locale that the Worker's phone was switched on with. */
  private modelInUse: Model | null = null;
  private readonly inputs: Input[] = [];

  constructor(
    private readonly settings: Settings,
    private readonly speaker: Speaker,
    readonly gateway: Gateway,
    pace: Pace,
  ) {
    this.phase = pace.phase;
    this.speed = pace.speed;
    this.isPaused = pace.isPaused;
    this.isRewinding = pace.isRewinding;
    this.isLinked = pace.isLinked;
    this.wait = pace.wait;
    this.isPrefetched = pace.isPrefetched;
    gateway.consents.decisions.subscribe(
      () => this.isSwitchedOn && void this.ask((phone) => this.shareDecisions(phone)),
    );
  }

  /** Switches the first phone on, unless another tab has it. */
  abstract start(): Promise<void>;

  abstract takeOver(): Promise<void>;

  /** Makes a call that does not update the screen. Resolves to `null` if the phone is off. */
  abstract ask<Result>(call: (phone: PhoneApi) => Promise<Result>): Promise<Result | null>;

  /** Takes a step now, without waiting for an animation frame. */
  abstract hurry(): void;

  abstract stopWaiting(): void;

  protected get isSwitchedOn(): boolean {
    return this.modelInUse !== null;
  }

  send(input: Input): void {
    const isWaiting = this.wait.peek() !== null;
    if (isWaiting && input.kind === 'end') this.stopWaiting();
    // A key that was down when the phone stopped must still be released. Presses during a download are dropped.
    const isRelease =
      input.kind === 'keyUp' || input.kind === 'pointerUp' || (input.kind === 'finger' && input.phase === 'up');
    const { kind } = this.phase.peek();
    if (isRelease ? kind !== 'on' && kind !== 'frozen' : kind !== 'on' || isWaiting) return;
    if (input.kind === 'keyDown' || input.kind === 'pointerDown') this.effects.isDark.value = false;
    this.inputs.push(input);
    this.hurry();
  }

  /** Call this when a file brings code for a suite. Anyone can give a file the name of a suite that the user trusts. */
  forgetConsent(suiteId: string): void {
    this.gateway.consents.forget((id) => id === suiteId);
    if (suiteId === this.viewKey.peek()) this.runKey.value++;
  }

  /** Stores the running game's state now. */
  async storeState(): Promise<void> {
    await this.ask((phone) => phone.storeState());
  }

  /** This phone's part of the next step. */
  takeStep(speed: number): PhoneStep {
    const needsSound = speed === 1 && this.speaker.isAudible;
    return { needsSound, turns: this.view.peek().turns, inputs: this.inputs.splice(0) };
  }

  /** A change of handset ends the MIDlet at once and keeps its saves. A change of language waits for the MIDlet to end. */
  needsSwitchingOn(): boolean {
    const { profile, locale } = this.settings.model.peek();
    const { running, replay } = this.status.peek();
    return profile !== this.modelInUse?.profile || (locale !== this.modelInUse.locale && !running && !replay);
  }

  async switchOn(phone: PhoneApi): Promise<Update> {
    const model = this.settings.model.peek();
    const options = { ...model, phoneId: this.phoneId, seed: Math.floor(Math.random() * SEEDS), startTime: Date.now() };
    await this.shareDecisions(phone);
    const update = await phone.switchOn(options);
    if (update.kind === 'ran') {
      this.modelInUse = model;
      this.eventLog.notePowerOn(options);
    }
    return update;
  }

  /** Forgets a phone that has gone. */
  clear(): void {
    this.modelInUse = null;
    this.inputs.length = 0;
    this.gateway.abortAll();
    batch(() => {
      this.status.value = SWITCHED_OFF;
      this.frame.value = null;
      this.eventLog.clearLifecycle();
      this.effects.clear();
    });
  }

  show({ status, frame, sound, events }: PhoneUpdate): void {
    this.speaker.play(sound);
    this.gateway.handleEvents(events);
    batch(() => {
      if (this.phase.peek().kind !== 'on') this.phase.value = { kind: 'on' };
      if (JSON.stringify(status) !== JSON.stringify(this.status.peek())) this.status.value = status;
      if (frame) this.frame.value = frame;
      if (events.some(({ kind }) => kind === 'launch')) this.runKey.value++;
      this.eventLog.add(events);
      this.effects.add(events);
    });
    for (const event of events) for (const listener of this.listeners) listener(event);
  }

  private shareDecisions(phone: PhoneApi): Promise<void> {
    const decisions = this.gateway.consents.decisions.peek().map(({ id, isAllowed }) => [id, isAllowed] as const);
    return phone.setDecisions(new Map(decisions));
  }
}
