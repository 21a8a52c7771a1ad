import { batch, type ReadonlySignal, signal } from '@preact/signals-core';
import { proxy } from 'comlink';
import type { Input, InstallOptions, Profile, SuiteFile } from '../../../../runtime/index.ts';
import type { Frame, InstallOutcome, PhoneApi, Status, Update } from '../../protocol.ts';
import { Journal } from '../inspector/journal.ts';
import { Effects } from './effects.ts';
import type { Gateway } from './gateway.ts';
import type { Notices } from './notices.ts';
import { Pacer } from './pacer.ts';
import type { Speaker } from './speaker.ts';
import { TabLock } from './tab-lock.ts';
import { PhoneWorker } from './worker.ts';

export type Phase =
  | { kind: 'starting' | 'on' }
  /** Another tab has the phone. */
  | { kind: 'elsewhere' }
  /** The browser refused a write, and the phone waits with it. */
  | { kind: 'frozen'; reason: string; retry(): void }
  /** The emulator itself failed. */
  | { kind: 'broken'; reason: string };

const SEEDS = 1_000_000;
const SWITCHED_OFF: Status = { running: null, inCall: false, takesText: false, hasOwnSuites: false };

/** This tab's phone: starts its Worker, runs it in real time, and holds what it last reported. */
export class Session {
  readonly phase = signal<Phase>({ kind: 'starting' });
  readonly status = signal(SWITCHED_OFF);
  readonly frame = signal<Frame | null>(null);
  readonly journal = new Journal();
  readonly effects = new Effects();
  private worker: PhoneWorker | null = null;
  /** The profile that the Worker's phone was switched on with. */
  private profileInUse: Profile | null = null;
  private readonly inputs: Input[] = [];
  private readonly pacer = new Pacer((ms) => this.step(ms));
  private readonly lock = new TabLock({
    finish: async () => {
      await this.run((phone) => phone.endMidlet());
      this.switchOff({ kind: 'elsewhere' });
    },
    lost: () => this.switchOff({ kind: 'elsewhere' }),
  });

  /** @param profile When it changes, the MIDlet is ended, and another handset carries on with the same saves. */
  constructor(
    private readonly profile: ReadonlySignal<Profile>,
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
    // A key that was down when the phone froze must still come up.
    const isRelease = input.kind === 'keyUp' || input.kind === 'pointerUp';
    const { kind } = this.phase.peek();
    if (kind !== 'on' && !(kind === 'frozen' && isRelease)) return;
    if (input.kind === 'keyDown' || input.kind === 'pointerDown') this.effects.isDark.value = false;
    this.inputs.push(input);
    this.pacer.hurry();
  }

  /** Resolves to `null` if the phone is off. */
  async install(files: readonly SuiteFile[], options: InstallOptions = {}): Promise<InstallOutcome | null> {
    const outcome = await this.ask((phone) => phone.install(files, options));
    // Anyone can give a file the name of a suite that the user trusts.
    if (outcome?.kind === 'installed' || outcome?.kind === 'updated')
      this.gateway.consents.forget((id) => id === outcome.suite.id);
    return outcome;
  }

  /** Makes a call that shows nothing by itself. Resolves to `null` if the phone is off. */
  async ask<Result>(call: (phone: PhoneApi) => Promise<Result>): Promise<Result | null> {
    return this.worker?.call(call) ?? null;
  }

  private async boot(): Promise<void> {
    try {
      const worker = await PhoneWorker.start(() => this.restartStuck());
      // Another tab may have taken over while the Worker was loading.
      if (this.phase.peek().kind !== 'starting' || this.worker) return worker.stop();
      this.worker = worker;
      await this.worker.call((phone) => phone.connect(proxy(this.gateway)));
      await this.shareDecisions();
      await this.step(0);
      await this.forgetRemovedSuites();
    } catch (error) {
      this.breakDown(error);
    }
  }

  private async forgetRemovedSuites(): Promise<void> {
    const suites = this.profileInUse && (await this.ask((phone) => phone.listSuites()));
    if (suites) this.gateway.consents.forget((id) => !suites.some((suite) => suite.id === id));
  }

  private async shareDecisions(): Promise<void> {
    const decisions = this.gateway.consents.decisions.peek().map(({ id, isAllowed }) => [id, isAllowed] as const);
    await this.worker?.call((phone) => phone.setDecisions(new Map(decisions)));
  }

  private step(ms: number): Promise<void> {
    return this.run((phone) =>
      this.profile.peek() === this.profileInUse
        ? phone.advance(ms, this.inputs.splice(0), this.speaker.isAudible)
        : this.switchOn(phone),
    );
  }

  private async switchOn(phone: PhoneApi): Promise<Update> {
    const options = { profile: this.profile.peek(), seed: Math.floor(Math.random() * SEEDS), startTime: Date.now() };
    const update = await phone.switchOn(options);
    if (update.kind === 'ran') {
      this.profileInUse = options.profile;
      this.journal.notePowerOn(options);
    }
    return update;
  }

  private switchOff(phase: Phase): void {
    this.pacer.stop();
    this.worker?.stop();
    this.worker = null;
    this.profileInUse = null;
    this.inputs.length = 0;
    this.gateway.hangUp();
    batch(() => {
      this.phase.value = phase;
      this.status.value = SWITCHED_OFF;
      this.frame.value = null;
      this.journal.clearLifecycle();
      this.effects.clear();
    });
  }

  private restartStuck(): void {
    const details = ['It ran for too long without a pause, so the phone was restarted.'];
    this.notices.show({ tone: 'bad', title: 'The MIDlet crashed', details });
    this.switchOff({ kind: 'starting' });
    void this.boot();
  }

  private breakDown(error: unknown): void {
    console.error(error);
    this.switchOff({ kind: 'broken', reason: error instanceof Error ? error.message : String(error) });
  }

  /** Makes a call that runs the phone, and shows the result. */
  private async run(call: (phone: PhoneApi) => Promise<Update>): Promise<void> {
    const update = await this.worker?.call(call).catch((error: unknown) => this.breakDown(error));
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
    this.gateway.hear(events);
    batch(() => {
      if (this.phase.peek().kind !== 'on') this.phase.value = { kind: 'on' };
      if (JSON.stringify(status) !== JSON.stringify(this.status.peek())) this.status.value = status;
      if (frame) this.frame.value = frame;
      this.journal.add(events);
      this.effects.add(events);
    });
  }
}
