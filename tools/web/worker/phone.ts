import { transfer } from 'comlink';
import {
  type Assets,
  Handset,
  type Input,
  InstallError,
  type InstallOptions,
  Loudspeaker,
  type Picture,
  type Stereo,
  type SuiteFile,
  type TraceEvent,
} from '../../../runtime/index.ts';
import {
  type Frame,
  type InstallOutcome,
  type PhoneApi,
  type PowerOnOptions,
  SAMPLE_RATE,
  type ShelvedSuite,
  type Status,
  type Update,
} from '../protocol.ts';
import { type IndexedStorage, WriteRefused } from './indexed-storage.ts';
import { InputSpacing } from './input-spacing.ts';
import { PhoneInspector } from './inspector.ts';
import type { SiteSuites } from './site-suites.ts';

/** The handset as the page sees it. */
export class Phone implements PhoneApi {
  readonly inspector = new PhoneInspector();
  private current: Handset | null = null;
  private spacing = new InputSpacing();
  private loudspeaker: Loudspeaker | null = null;
  private shown: Picture | null = null;
  private readonly events: TraceEvent[] = [];

  constructor(
    private readonly storage: IndexedStorage,
    private readonly assets: Assets,
    private readonly bundled: SiteSuites,
  ) {}

  switchOn(options: PowerOnOptions): Promise<Update> {
    return this.updateAfter(async () => {
      if (this.current) await this.finish();
      else await this.storage.claim();
      this.current = await Handset.open({ ...options, storage: this.storage, assets: this.assets });
      for (const problem of await this.current.installBundled(await this.bundled.list())) console.warn(problem);
      this.current.subscribe((event) => this.events.push(event));
      this.inspector.attach(this.current.inspector);
      this.spacing = new InputSpacing();
      this.loudspeaker = new Loudspeaker(this.current, this.assets, SAMPLE_RATE);
    });
  }

  endMidlet(): Promise<Update> {
    return this.updateAfter(() => this.finish());
  }

  advance(ms: number, inputs: readonly Input[], isHeard: boolean): Promise<Update> {
    const { handset } = this;
    for (const input of inputs) handset.send(input, this.spacing.delayOf(input, handset.now));
    return this.updateAfter(() => handset.advance(this.inspector.allow(ms)), isHeard);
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

  async listSuites(): Promise<ShelvedSuite[]> {
    const installed = this.handset.suites.map(({ id, name, version }) => ({ id, name, version }));
    const absent = this.bundled.catalog.filter((entry) => !installed.some(({ name }) => name === entry.name));
    return [...installed, ...absent.map(({ name, version }) => ({ id: null, name, version }))];
  }

  readJar({ id, name }: ShelvedSuite): Promise<Uint8Array> {
    return id === null ? this.bundled.readJar(name) : this.handset.readJar(id);
  }

  private get handset(): Handset {
    if (!this.current) throw new Error('The phone is not switched on');
    return this.current;
  }

  private async finish(): Promise<void> {
    await this.handset.close();
    // With no MIDlet running, `close` does not try a refused write again.
    await this.handset.advance(0);
  }

  private async updateAfter(task: () => Promise<void>, isHeard = false): Promise<Update> {
    try {
      await task();
    } catch (error) {
      if (error instanceof WriteRefused) return { kind: 'refused', reason: error.message };
      throw error;
    }
    const sound = await this.listen(isHeard);
    const { screen } = this.handset;
    const frame = screen === this.shown ? null : toFrame(screen);
    this.shown = screen;
    const update: Update = { kind: 'ran', status: this.status(), frame, sound, events: this.events.splice(0) };
    return transfer(update, frame ? [frame.rgba.buffer] : []);
  }

  /** A sound bank or decoder that will not load costs the user a sound, and not the game. */
  private async listen(isHeard: boolean): Promise<Stereo | null> {
    try {
      if (isHeard) return (await this.loudspeaker?.listen()) ?? null;
      this.loudspeaker?.skip();
    } catch (error) {
      console.warn('A sound could not be played.', error);
    }
    return null;
  }

  private status(): Status {
    const { running, inCall, suites } = this.handset;
    return {
      running: running && { name: running.name, state: running.state },
      inCall,
      takesText: this.handset.takesText,
      hasOwnSuites: suites.some((suite) => !this.bundled.catalog.some(({ name }) => name === suite.name)),
    };
  }
}

function toFrame({ width, height, pixels }: Picture): Frame {
  const rgba = new Uint8ClampedArray(width * height * 4);
  const words = new DataView(rgba.buffer);
  for (let index = 0; index < width * height; index++) words.setUint32(index * 4, (pixels[index] << 8) | 0xff);
  return { width, height, rgba };
}
