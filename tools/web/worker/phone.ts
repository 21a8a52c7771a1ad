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
export class Phone implements PhoneApi {
  readonly inspector = new PhoneInspector();
  readonly library: Library;
  readonly walker = new Walker();
  readonly prefetcher: Prefetcher;
  readonly rewind = new RewindController(
    () => this.handset,
    () => this.afterJump(),
  );
  readonly states = new States(() => this.handset, this.rewind);
  readonly previews = new Previews(() => this.handset);
  readonly gif = new GifCapture();
  private readonly autosave = new Autosave(() => this.handset);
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
    private readonly assets: SiteAssets,
    private readonly bundled: SiteSuites,
  ) {
    this.library = new Library(() => this.handset, bundled);
    this.prefetcher = new Prefetcher(() => this.handset, assets, bundled);
  }

  switchOn(options: PowerOnOptions & HandsetOptions): Promise<Update> {
    return this.updateAfter(async () => {
      if (this.current) await this.finish();
      else await this.storage.claim();
      this.watchdog = options.watchdog;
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
      // Tries a refused write again.
      await this.handset.advance(0);
      if (!(await this.autosave.store())) await this.finish();
    });
  }

  advance(step: Step): Promise<Update> {
    this.turns = step.turns;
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

  private attach(handset: Handset): void {
    this.io = new HandsetIo(handset, this.assets, this.io);
    this.inspector.attach(handset.inspector);
  }

  private async runStep({ ms, speed, inputs, isRewinding }: Step): Promise<void> {
    const { handset } = this;
    if (this.replaySession && handset.running) await this.stopReplay();
    const allowed = this.inspector.allow(ms * speed);
    if (this.replaySession) return this.replaySession.advance(allowed);
    // Do not delay a step that handles input.
    if (inputs.length === 0) await this.prefetcher.storeFetched();
    if (isRewinding && handset.running) return this.rewind.stepBack(ms);
    for (const input of inputs) this.io.send(input);
    const { frames } = handset;
    await handset.advance(allowed);
    if (handset.isInDebugger) return;
    this.rewind.record(handset.frames !== frames);
    this.autosave.afterStep(allowed / speed);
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

  private async updateAfter(task: () => Promise<void>, { ms = 0, needsSound = false } = {}): Promise<Update> {
    try {
      await task();
    } catch (error) {
      if (error instanceof WriteRefused) return { kind: 'refused', reason: error.message };
      throw error;
    }
    const { io, turns, shown: before } = this;
    const sound = await io.listen(needsSound);
    const source = this.rewind.checkpoint?.screen ?? io.handset.screen;
    const isSame = before?.source === source && before.turns === turns;
    this.shown = isSame ? before : { source, turns, picture: rotatePicture(source, turns) };
    this.gif.add(this.shown.picture, ms);
    const frame = isSame ? null : toFrame(this.shown.picture);
    const update: Update = { kind: 'ran', status: this.status(source), frame, sound, events: io.events.splice(0) };
    return transfer(update, frame ? [frame.rgba.buffer] : []);
  }

  private status({ width, height }: Picture): Status {
    const { running, inCall, takesText, heldAs, profile } = this.io.handset;
    const { checkpoint, suite } = this.rewind;
    return {
      running: running && { name: running.name, state: running.state },
      suite: this.replaySession?.suite ?? suite,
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
