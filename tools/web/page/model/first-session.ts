import { batch, signal } from '@preact/signals-core';
import { proxy } from 'comlink';
import type { PendingDownload, Update, WorkerApi } from '../../protocol.ts';
import { defineMessages } from '../language.ts';
import { Gateway } from './gateway.ts';
import type { Notices } from './notices.ts';
import { Pacer } from './pacer.ts';
import { PHONE_ID } from './phone-id.ts';
import { type Phase, Session, STUCK_TOPIC } from './session.ts';
import type { Settings } from './settings.ts';
import { Speaker } from './speaker.ts';
import { TabLock } from './tab-lock.ts';
import { PhoneWorker } from './worker.ts';

const messages = defineMessages(
  { crashed: 'The MIDlet crashed', stuck: 'It ran for too long without a pause, so it was stopped.' },
  { 'zh-CN': { crashed: '程序崩溃了', stuck: '它连续运行太久没有停顿，已被停止。' } },
);

/** This tab's first phone. It starts the Worker, and runs that in real time for itself and any second phone. */
export class FirstSession extends Session {
  readonly phoneId = PHONE_ID;
  readonly second = signal<Session | null>(null);
  private worker: PhoneWorker | null = null;
  private readonly pacer = new Pacer((ms) => this.step(ms));
  private readonly lock = new TabLock({
    finish: async () => {
      await this.run((phone) => phone.handOver());
      this.switchOff({ kind: 'elsewhere' });
    },
    lost: () => this.switchOff({ kind: 'elsewhere' }),
  });

  constructor(
    settings: Settings,
    private readonly notices: Notices,
  ) {
    super(settings, new Speaker(settings.loudness), new Gateway(notices), {
      phase: signal<Phase>({ kind: 'starting' }),
      speed: signal(1),
      isPaused: signal(false),
      isRewinding: signal(false),
      isLinked: signal(false),
      isPrefetched: signal(false),
      wait: signal<PendingDownload | null>(null),
    });
  }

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

  hurry(): void {
    this.pacer.hurry();
  }

  stopWaiting(): void {
    void this.worker?.prefetcher.stopWaiting();
  }

  async ask<Result>(call: (phone: WorkerApi) => Promise<Result>): Promise<Result | null> {
    return this.worker?.call(call) ?? null;
  }

  /** Runs the phones for so much real time, and shows the result. */
  step(realMs: number): Promise<void> {
    const ms = this.isPaused.peek() ? 0 : realMs;
    const statuses = [this.status.peek(), this.second.peek()?.status.peek()];
    const isPlaying = statuses.some((status) => status?.running || status?.replay);
    const isTyping = statuses.some((status) => status?.takesText && !status.replay);
    // Key repeat and multi-tap go by the handset's clock, and nobody can type or use the menu against a fast one.
    const speed = isPlaying && !isTyping ? this.speed.peek() : 1;
    // Read now, so that a step which is waiting its turn when the key comes up does not run ahead of the restore.
    const isRewinding = this.isRewinding.peek();
    return this.run(async (phone) => {
      const second = this.second.peek();
      if (this.needsSwitchingOn()) return this.switchOn(phone);
      const started = phone.second && second?.needsSwitchingOn() ? await second.switchOn(phone.second) : null;
      if (started?.kind === 'refused') return started;
      if (started) second?.show(started);
      return phone.advance({ ms, speed, isRewinding, ...this.takeStep(speed), second: second?.takeStep(speed) });
    });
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

  private switchOff(phase: Phase): void {
    this.pacer.stop();
    this.worker?.stop();
    this.worker = null;
    batch(() => {
      this.phase.value = phase;
      this.wait.value = null;
      this.clear();
      this.second.peek()?.clear();
      this.second.value = null;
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
  private async run(call: (phone: WorkerApi) => Promise<Update>): Promise<void> {
    const update = await this.worker?.call(call).catch((error: unknown) => this.fail(error));
    if (update?.kind === 'refused') {
      this.pacer.stop();
      this.phase.value = { kind: 'frozen', reason: update.reason, retry: () => void this.step(0) };
    } else if (update) {
      this.show(update);
      if (update.second) this.second.peek()?.show(update.second);
      this.pacer.start();
    }
  }
}
