import { transfer } from 'comlink';
import {
  Handset,
  type HandsetOptions,
  InstallError,
  type InstallOptions,
  type Picture,
  type SuiteFile,
  type WallTime,
} from '../../../runtime/index.ts';
import { type Turns, toFrame, turnPicture } from '../../shared/frame.ts';
import {
  appearanceOf,
  type InstallOutcome,
  type PhoneApi,
  type PowerOnOptions,
  type Status,
  type Step,
  type Update,
} from '../protocol.ts';
import { Film } from './film.ts';
import { Hookup } from './hookup.ts';
import { type IndexedStorage, WriteRefused } from './indexed-storage.ts';
import { PhoneInspector } from './inspector.ts';
import { Library } from './library.ts';
import { Past } from './past.ts';
import type { SiteAssets } from './requested-assets.ts';
import { Screening } from './screening.ts';
import type { SiteSuites } from './site-suites.ts';
import { Stock } from './stock.ts';

function wallClock(): WallTime {
  const date = Date.now();
  return { date, utcOffsetMinutes: -new Date(date).getTimezoneOffset() };
}

/** The handset as the page sees it. */
export class Phone implements PhoneApi {
  readonly inspector = new PhoneInspector();
  readonly library: Library;
  readonly stock: Stock;
  readonly past = new Past(
    () => this.handset,
    () => this.hookup.afterJump(),
  );
  readonly film = new Film();
  private current: Handset | null = null;
  private watchdog: HandsetOptions['watchdog'];
  private screening: Screening | null = null;
  /** The handset that is seen and heard: the user's, or a replay's. */
  private hookup!: Hookup;
  private turns: Turns = 0;
  private shown: { source: Picture; turns: Turns; picture: Picture } | null = null;

  constructor(
    private readonly storage: IndexedStorage,
    private readonly assets: SiteAssets,
    private readonly bundled: SiteSuites,
  ) {
    this.library = new Library(() => this.handset, bundled);
    this.stock = new Stock(() => this.handset, assets, bundled);
  }

  switchOn(options: PowerOnOptions & HandsetOptions): Promise<Update> {
    return this.updateAfter(async () => {
      if (this.current) await this.finish();
      else await this.storage.claim();
      this.watchdog = options.watchdog;
      this.current = await Handset.open({ ...options, storage: this.storage, assets: this.assets, wallClock });
      for (const problem of await this.current.installBundled(await this.bundled.list())) console.warn(problem);
      this.past.follow(this.current);
      await this.stopReplay();
    });
  }

  endMidlet(): Promise<Update> {
    return this.updateAfter(() => this.finish());
  }

  advance(step: Step): Promise<Update> {
    this.turns = step.turns;
    return this.updateAfter(() => this.take(step), step);
  }

  async install(files: readonly SuiteFile[], options: InstallOptions): Promise<InstallOutcome> {
    try {
      return await this.handset.install(files, options);
    } catch (error) {
      if (!(error instanceof InstallError)) throw error;
      return { kind: 'failed', status: error.status, statusText: error.statusText, message: error.message };
    }
  }

  async relaunch(jar: SuiteFile): Promise<void> {
    const { handset } = this;
    const { running } = handset;
    await this.finish();
    const result = await handset.install([jar], { onClash: 'update' });
    const { id, midlets } = result.kind === 'clash' ? result.installed : result.suite;
    await handset.launch(id, { midlet: midlets.findIndex(({ name }) => name === running?.name) + 1 || 1 });
  }

  async startReplay(file: Uint8Array): Promise<void> {
    const screening = await Screening.open(file, this.handset, { assets: this.assets, watchdog: this.watchdog });
    await this.finish();
    this.screening = screening;
    this.hookUp(screening.handset);
  }

  async stopReplay(): Promise<void> {
    this.screening = null;
    this.hookUp(this.handset);
  }

  protected get handset(): Handset {
    if (!this.current) throw new Error('The phone is not switched on');
    return this.current;
  }

  private hookUp(handset: Handset): void {
    this.hookup = new Hookup(handset, this.assets, this.hookup);
    this.inspector.attach(handset.inspector);
  }

  private async take({ ms, speed, inputs, isRewinding }: Step): Promise<void> {
    const { handset } = this;
    if (this.screening && handset.running) await this.stopReplay();
    const allowed = this.inspector.allow(ms * speed);
    if (this.screening) return this.screening.advance(allowed);
    // A step that answers a key is not held up.
    if (inputs.length === 0) await this.stock.putAway();
    if (isRewinding && handset.running) return this.past.rewind(ms);
    for (const input of inputs) this.hookup.send(input);
    const { frames } = handset;
    await handset.advance(allowed);
    this.past.record(handset.frames !== frames);
  }

  private async finish(): Promise<void> {
    await this.handset.close();
    // With no MIDlet running, `close` does not try a refused write again.
    await this.handset.advance(0);
  }

  private async updateAfter(task: () => Promise<void>, { ms = 0, isHeard = false } = {}): Promise<Update> {
    try {
      await task();
    } catch (error) {
      if (error instanceof WriteRefused) return { kind: 'refused', reason: error.message };
      throw error;
    }
    const { hookup, turns, shown: before } = this;
    const sound = await hookup.listen(isHeard);
    const source = this.past.moment?.screen ?? hookup.handset.screen;
    const isSame = before?.source === source && before.turns === turns;
    this.shown = isSame ? before : { source, turns, picture: turnPicture(source, turns) };
    this.film.add(this.shown.picture, ms);
    const frame = isSame ? null : toFrame(this.shown.picture);
    const update: Update = { kind: 'ran', status: this.status(), frame, sound, events: hookup.events.splice(0) };
    return transfer(update, frame ? [frame.rgba.buffer] : []);
  }

  private status(): Status {
    const { running, inCall, takesText, profile } = this.hookup.handset;
    const { moment, suite } = this.past;
    return {
      running: running && { name: running.name, state: running.state },
      suite: this.screening?.suite ?? suite,
      handset: appearanceOf(profile),
      inCall,
      takesText,
      hasOwnSuites: this.library.hasOwnSuites,
      shelfVersion: this.library.version,
      secondsBack: moment && Math.round(moment.msAgo / 100) / 10,
      film: this.film.status,
      replay: this.screening?.status ?? null,
    };
  }
}
