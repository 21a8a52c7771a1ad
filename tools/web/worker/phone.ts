import { transfer } from 'comlink';
import {
  Handset,
  type HandsetOptions,
  type InstallOptions,
  type Picture,
  type SuiteFile,
  type WallTime,
} from '../../../runtime/index.ts';
import { type QuarterTurns, rotatePicture, toFrame } from '../../shared/frame.ts';
import type { DebugPage } from '../debug-protocol.ts';
import {
  appearanceOf,
  type InstallOutcome,
  type PhoneApi,
  type PhoneStep,
  type PhoneUpdate,
  type PowerOnOptions,
  type Status,
  type Step,
  type Update,
} from '../protocol.ts';
import { Autosave } from './autosave.ts';
import type { Debugging } from './debugging.ts';
import { GifCapture } from './gif-capture.ts';
import { HandsetIo } from './handset-io.ts';
import { type IndexedStorage, WriteRefused } from './indexed-storage.ts';
import { PhoneInspector } from './inspector.ts';
import { Library } from './library.ts';
import { PhoneGroup } from './phone-group.ts';
import { PlayHistory } from './play-history.ts';
import { Prefetcher } from './prefetcher.ts';
import { Previews } from './previews.ts';
import { refusalOf } from './refusal.ts';
import { ReplaySession } from './replay-session.ts';
import type { SiteAssets } from './requested-assets.ts';
import { RewindController } from './rewind-controller.ts';
import type { SiteSuites } from './site-suites.ts';
import { States } from './states.ts';
import { Walker } from './walker.ts';

function wallClock(): WallTime {
  const date = Date.now();
  return { date, utcOffsetMinutes: -new Date(date).getTimezoneOffset() };
}

/** The handset as the page sees it. */
export class Phone implements Omit<PhoneApi, 'setDecisions'> {
  readonly inspector: PhoneInspector;
  readonly library: Library;
  readonly walker = new Walker();
  readonly prefetcher: Prefetcher;
  readonly rewind: RewindController;
  readonly states: States;
  readonly previews = new Previews(() => this.handset);
  readonly gif = new GifCapture();
  second: Phone | null = null;
  private readonly autosave = new Autosave(() => this.handset);
  private readonly playHistory = new PlayHistory();
  private current: Handset | null = null;
  private debugging: Debugging | null = null;
  private watchdog: HandsetOptions['watchdog'];
  private replaySession: ReplaySession | null = null;
  /** The handset that is seen and heard: the user's, or a replay's. */
  private io!: HandsetIo;
  private turns: QuarterTurns = 0;
  private shown: { source: Picture; turns: QuarterTurns; picture: Picture } | null = null;

  constructor(
    private readonly storage: IndexedStorage,
    protected readonly assets: SiteAssets,
    protected readonly bundled: SiteSuites,
    protected readonly group = new PhoneGroup(),
  ) {
    this.inspector = new PhoneInspector(group);
    this.rewind = new RewindController(
      () => this.handset,
      group,
      () => this.afterJump(),
    );
    this.states = new States(() => this.handset, this.rewind);
    this.library = new Library(() => this.handset, bundled);
    this.prefetcher = new Prefetcher(() => this.handset, bundled);
  }

  switchOn(options: PowerOnOptions & HandsetOptions): Promise<Update> {
    return this.updateAfter(async () => {
      if (this.current) await this.finish();
      else await this.storage.claim();
      this.watchdog = options.watchdog;
      if (this.current) this.group.remove(this.current);
      this.current = await Handset.open({ ...options, storage: this.storage, assets: this.assets, wallClock });
      for (const problem of await this.current.installBundled(await this.bundled.list())) console.warn(problem);
      this.rewind.follow(this.current);
      this.debugging?.follow(this.current);
      await this.stopReplay();
    });
  }

  async storeState(): Promise<void> {
    if (this.current && !this.current.isInDebugger) await this.autosave.store();
  }

  handOver(): Promise<Update> {
    return this.updateAfter(async () => {
      await this.leave();
      await this.second?.leave();
    });
  }

  advance(step: Step): Promise<Update> {
    return this.updateAfter(() => this.runStep(step), step);
  }

  install(files: readonly SuiteFile[], options: InstallOptions): Promise<InstallOutcome> {
    return this.handset.install(files, options).catch(refusalOf);
  }

  async relaunch(jar: SuiteFile): Promise<void> {
    const { handset } = this;
    const { running } = handset;
    await this.finish();
    const result = await handset.install([jar], { onClash: 'update' });
    const { id, midlets } = result.kind === 'clash' ? result.installed : result.suite;
    await handset.launch(id, { midlet: midlets.findIndex(({ name }) => name === running?.name) + 1 || 1 });
  }

  async enableDebugging(page: DebugPage): Promise<void> {
    this.debugging ??= new (await import('./debugging.ts')).Debugging(page);
    this.debugging.follow(this.handset);
  }

  async runWithoutDebugger(): Promise<void> {
    if (this.handset.debuggee?.isHeld) this.handset.debuggee.detach();
  }

  async startReplay(file: Uint8Array): Promise<void> {
    const replaySession = await ReplaySession.open(file, this.handset, {
      assets: this.assets,
      watchdog: this.watchdog,
    });
    await this.finish();
    this.replaySession = replaySession;
    this.attach(replaySession.handset);
  }

  async stopReplay(): Promise<void> {
    this.replaySession = null;
    this.attach(this.handset);
  }

  protected get handset(): Handset {
    if (!this.current) throw new Error('The phone is not switched on');
    return this.current;
  }

  protected async putAway(): Promise<void> {
    await this.leave();
    if (this.current) this.group.remove(this.current);
  }

  /** Stores the running game, or else ends it. */
  private async leave(): Promise<void> {
    if (!this.current) return;
    // Tries a refused write again.
    await this.current.advance(0);
    if (!(await this.autosave.store())) await this.finish();
  }

  private attach(handset: Handset): void {
    this.io = new HandsetIo(handset, this.assets, this.io);
    this.inspector.attach(handset.inspector);
  }

  private async runStep(step: Step): Promise<void> {
    const { ms, speed } = step;
    const parts = new Map<Phone, PhoneStep>([[this, step]]);
    if (this.second && step.second) parts.set(this.second, step.second);
    const phones = [...parts.keys()];
    const allowed = Math.min(...phones.map(({ inspector }) => inspector.allow(ms * speed)));
    const isRewinding = step.isRewinding && this.group.isRunning;
    for (const [phone, part] of parts) await phone.beginStep(part, allowed, isRewinding);
    if (phones.every(({ replaySession }) => replaySession)) return;
    if (isRewinding) return this.group.stepBack(ms);
    await this.group.advance(allowed);
    for (const phone of phones) if (!phone.handset.isInDebugger) phone.afterPlaying(allowed / speed);
  }

  private afterPlaying(realMs: number): void {
    this.autosave.afterStep(realMs, this.group.hasTime);
    this.playHistory.afterStep(this.handset, realMs);
  }

  private async beginStep({ inputs, turns }: PhoneStep, ms: number, isRewinding: boolean): Promise<void> {
    this.turns = turns;
    if (this.replaySession && this.handset.running) await this.stopReplay();
    if (this.replaySession) return this.replaySession.advance(ms);
    // Do not delay a step that handles input.
    if (inputs.length === 0) await this.prefetcher.storeFetched();
    if (!isRewinding) for (const input of inputs) this.io.send(input);
  }

  private afterJump(): void {
    if (this.replaySession) void this.stopReplay();
    this.io.afterJump();
    this.autosave.restart();
  }

  private async finish(): Promise<void> {
    await this.handset.close();
    // With no MIDlet running, `close` does not try a refused write again.
    await this.handset.advance(0);
  }

  private async updateAfter(task: () => Promise<void>, step?: Step): Promise<Update> {
    try {
      await task();
    } catch (error) {
      if (error instanceof WriteRefused) return { kind: 'refused', reason: error.message };
      throw error;
    }
    const first = await this.update(step?.ms, step?.needsSound);
    const second = step?.second && (await this.second?.update(step.ms, step.second.needsSound));
    const buffers = [first.frame, second?.frame].flatMap((frame) => frame?.rgba.buffer ?? []);
    return transfer({ kind: 'ran', ...first, second } satisfies Update, buffers);
  }

  private async update(ms = 0, needsSound = false): Promise<PhoneUpdate> {
    const { io, turns, shown: before } = this;
    const sound = await io.listen(needsSound);
    const source = this.group.screenOf(io.handset);
    const isSame = before?.source === source && before.turns === turns;
    this.shown = isSame ? before : { source, turns, picture: rotatePicture(source, turns) };
    this.gif.add(this.shown.picture, ms);
    const frame = isSame ? null : toFrame(this.shown.picture);
    return { status: this.status(source), frame, sound, events: io.events.splice(0) };
  }

  private status({ width, height }: Picture): Status {
    const { running, inCall, takesText, heldAs, profile } = this.io.handset;
    const { checkpoint } = this.group;
    return {
      running: running && { name: running.name, state: running.state },
      suite: this.replaySession?.suite ?? this.rewind.suite,
      // Rewinding may show a screen from before it turned.
      handset: { ...appearanceOf(profile), screen: { width, height } },
      fault: this.replaySession ? null : this.handset.fault,
      inCall,
      takesText,
      sensors: this.replaySession ? null : this.handset.sensorUse,
      heldAs,
      hasOwnSuites: this.library.hasOwnSuites,
      libraryVersion: this.library.version,
      statesVersion: this.handset.states.version,
      resumeProblem: this.autosave.problem,
      secondsBack: checkpoint && Math.round(checkpoint.msAgo / 100) / 10,
      gif: this.gif.status,
      replay: this.replaySession?.status ?? null,
    };
  }
}
