import { batch, computed, signal } from '@preact/signals-core';
import { proxy } from 'comlink';
import type { Input, InstallOptions, SuiteFile, TraceEvent } from '../../../../runtime/index.ts';
import type { Frame } from '../../../shared/frame.ts';
import {
  appearanceOf,
  type InstallOutcome,
  type PendingDownload,
  type PhoneApi,
  type Status,
  type Update,
} from '../../protocol.ts';
import { EventLog } from '../inspector/event-log.ts';
import { defineMessages } from '../language.ts';
import { Effects } from './effects.ts';
import type { Gateway } from './gateway.ts';
import type { Notices } from './notices.ts';
import { Pacer } from './pacer.ts';
import type { Model, Settings } from './settings.ts';
import type { Speaker } from './speaker.ts';
import { TabLock } from './tab-lock.ts';
import { PhoneWorker } from './worker.ts';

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

const messages = defineMessages(
  { crashed: 'The MIDlet crashed', stuck: 'It ran for too long without a pause, so it was stopped.' },
  { 'zh-CN': { crashed: '程序崩溃了', stuck: '它连续运行太久没有停顿，已被停止。' } },
);

/** This tab's phone: starts its Worker, runs it in real time, and holds what it last reported. */
export class Session {
  readonly phase = signal<Phase>({ kind: 'starting' });
  readonly status = signal(SWITCHED_OFF);
  readonly frame = signal<Frame | null>(null);
  /** The handset to draw. */
  readonly appearance = computed(() => this.status.value.handset ?? appearanceOf(this.settings.model.value.profile));
  /** The running suite's id, or nothing in the menu. Each has its own view. */
  readonly viewKey = computed(() => (this.status.value.running && this.status.value.suite?.id) ?? '');
  readonly view = computed(() => this.settings.viewOf(this.viewKey.value));
  readonly listensForTurns = computed(() => this.status.value.heldAs !== null);
  /** The handset's time for each unit of real time. Only a speed of 1 has sound. */
  readonly speed = signal(1);
  readonly isPaused = signal(false);
  readonly isRewinding = signal(false);
  /** The download that the phone is waiting for. */
  readonly wait = signal<PendingDownload | null>(null);
  /** Whether the background downloads that start after the menu have finished. */
  readonly isPrefetched = signal(false);
  /** Listeners for trace events. */
  readonly listeners = new Set<(event: TraceEvent) => void>();
  readonly eventLog = new EventLog();
  readonly effects = new Effects();
  /** The profile and locale that the Worker's phone was switched on with. */
  private modelInUse: Model | null = null;
  private worker: PhoneWorker | null = null;
  private readonly inputs: Input[] = [];
  private readonly pacer = new Pacer((ms) => this.step(ms));
  private readonly lock = new TabLock({
    finish: async () => {
      await this.run((phone) => phone.handOver());
      this.switchOff({ kind: 'elsewhere' });
    },
    lost: () => this.switchOff({ kind: 'elsewhere' }),
  });

  constructor(
    private readonly settings: Settings,
    private readonly speaker: Speaker,
    private readonly gateway: Gateway,
    private readonly notices: Notices,
  ) {
    gateway.consents.decisions.subscribe(() => void this.shareDecisions());
  }

  /** Switches the phone on, unless another tab has it. */
  async start(): Promise<void> {
    this.switchOff({ kind: 'starting' });
    if (await this.lock.acquire()) await this.boot();
    else this.switchOff({ kind: 'elsewhere' });
  }

  async takeOver(): Promise<void> {
    this.switchOff({ kind: 'starting' });
    await this.lock.takeOver();
    await this.boot();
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
    this.pacer.hurry();
  }

  /** Takes a step now, without waiting for an animation frame. */
  hurry(): void {
    this.pacer.hurry();
  }

  stopWaiting(): void {
    void this.worker?.prefetcher.stopWaiting();
  }

  /** Resolves to `null` if the phone is off. */
  async install(files: readonly SuiteFile[], options: InstallOptions = {}): Promise<InstallOutcome | null> {
    const outcome = await this.ask((phone) => phone.install(files, options));
    if (outcome?.kind === 'installed' || outcome?.kind === 'updated') this.forgetConsent(outcome.suite.id);
    return outcome;
  }

  /** Call this when a file brings code for a suite. Anyone can give a file the name of a suite that the user trusts. */
  forgetConsent(suiteId: string): void {
    this.gateway.consents.forget((id) => id === suiteId);
  }

  /** Stores the running game's state now. */
  async storeState(): Promise<void> {
    await this.ask((phone) => phone.storeState());
  }

  /** Makes a call that does not update the screen. Resolves to `null` if the phone is off. */
  async ask<Result>(call: (phone: PhoneApi) => Promise<Result>): Promise<Result | null> {
    return this.worker?.call(call) ?? null;
  }

  private async boot(): Promise<void> {
    try {
      const worker = await PhoneWorker.start({
        onStuck: () => this.restartStuck(),
        onWait: (wait) => {
          this.wait.value = wait;
        },
      });
      // Another tab may have taken over while the Worker was loading.
      if (this.phase.peek().kind !== 'starting' || this.worker) return worker.stop();
      this.worker = worker;
      await this.worker.call((phone) => phone.connect(proxy(this.gateway)));
      await this.shareDecisions();
      await this.step(0);
      void this.prefetch();
    } catch (error) {
      this.fail(error);
    }
  }

  private async prefetch(): Promise<void> {
    if (this.phase.peek().kind !== 'on') return;
    await this.worker?.prefetcher.prefetchAll();
    this.isPrefetched.value = true;
  }

  private async shareDecisions(): Promise<void> {
    const decisions = this.gateway.consents.decisions.peek().map(({ id, isAllowed }) => [id, isAllowed] as const);
    await this.worker?.call((phone) => phone.setDecisions(new Map(decisions)));
  }

  private step(realMs: number): Promise<void> {
    const ms = this.isPaused.peek() ? 0 : realMs;
    const { running, takesText, replay } = this.status.peek();
    // Key repeat and multi-tap go by the handset's clock, and nobody can type or use the menu against a fast one.
    const speed = replay || (running && !takesText) ? this.speed.peek() : 1;
    // Read now, so that a step which is waiting its turn when the key comes up does not run ahead of the restore.
    const isRewinding = this.isRewinding.peek();
    const needsSound = speed === 1 && this.speaker.isAudible;
    return this.run((phone) => {
      if (this.needsSwitchingOn()) return this.switchOn(phone);
      const { turns } = this.view.peek();
      return phone.advance({ ms, speed, needsSound, turns, inputs: this.inputs.splice(0), isRewinding });
    });
  }

  /** A change of handset ends the MIDlet at once and keeps its saves. A change of language waits for the MIDlet to end. */
  private needsSwitchingOn(): boolean {
    const { profile, locale } = this.settings.model.peek();
    const { running, replay } = this.status.peek();
    return profile !== this.modelInUse?.profile || (locale !== this.modelInUse.locale && !running && !replay);
  }

  private async switchOn(phone: PhoneApi): Promise<Update> {
    const model = this.settings.model.peek();
    const options = { ...model, seed: Math.floor(Math.random() * SEEDS), startTime: Date.now() };
    const update = await phone.switchOn(options);
    if (update.kind === 'ran') {
      this.modelInUse = model;
      this.eventLog.notePowerOn(options);
    }
    return update;
  }

  private switchOff(phase: Phase): void {
    this.pacer.stop();
    this.worker?.stop();
    this.worker = null;
    this.modelInUse = null;
    this.inputs.length = 0;
    this.gateway.abortAll();
    batch(() => {
      this.phase.value = phase;
      this.status.value = SWITCHED_OFF;
      this.frame.value = null;
      this.wait.value = null;
      this.eventLog.clearLifecycle();
      this.effects.clear();
    });
  }

  private restartStuck(): void {
    this.notices.show({ tone: 'bad', topic: STUCK_TOPIC, title: messages().crashed, details: [messages().stuck] });
    this.switchOff({ kind: 'starting' });
    void this.boot();
  }

  private fail(error: unknown): void {
    console.error(error);
    this.switchOff({ kind: 'broken', reason: error instanceof Error ? error.message : String(error) });
  }

  /** Makes a call that runs the phone, and shows the result. */
  private async run(call: (phone: PhoneApi) => Promise<Update>): Promise<void> {
    const update = await this.worker?.call(call).catch((error: unknown) => this.fail(error));
    if (update?.kind === 'refused') {
      this.pacer.stop();
      this.phase.value = { kind: 'frozen', reason: update.reason, retry: () => void this.step(0) };
    } else if (update) {
      this.show(update);
      this.pacer.start();
    }
  }

  private show({ status, frame, sound, events }: Extract<Update, { kind: 'ran' }>): void {
    this.speaker.play(sound);
    this.gateway.handleEvents(events);
    batch(() => {
      if (this.phase.peek().kind !== 'on') this.phase.value = { kind: 'on' };
      if (JSON.stringify(status) !== JSON.stringify(this.status.peek())) this.status.value = status;
      if (frame) this.frame.value = frame;
      this.eventLog.add(events);
      this.effects.add(events);
    });
    for (const event of events) for (const listener of this.listeners) listener(event);
  }
}
