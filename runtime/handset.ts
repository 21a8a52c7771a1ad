import { DEFAULT_PROFILE } from '../devices/index.ts';
import type { Key, Profile } from '../devices/schema.ts';
import type { SoundCommand } from './audio/commands.ts';
import { type Inspection, inspect } from './jam/inspect/inspection.ts';
import { Inspector } from './jam/inspector/inspector.ts';
import { type BundledSuite, installBundled } from './jam/install/bundled.ts';
import { examine, type ReadOptions } from './jam/install/candidate.ts';
import { type InstallOptions, type InstallResult, type SuiteFile, SuiteLibrary } from './jam/install/library.ts';
import { LaunchError } from './jam/loader.ts';
import { ApplicationManager, type ManagerSnapshot } from './jam/manager.ts';
import type { Hardware, RunReport } from './jam/run.ts';
import { Backup } from './jam/saves/backup.ts';
import { SavesDesk } from './jam/saves/saves-desk.ts';
import type { SuiteSettings } from './jam/settings/settings.ts';
import { profileWith, settingsInForce } from './jam/settings/suite-profile.ts';
import type { InstalledSuite } from './jam/suite.ts';
import { type Assets, MemoryAssets } from './kernel/assets.ts';
import { Clock } from './kernel/clock.ts';
import { decodeGraph, encodeGraph } from './kernel/graph-codec.ts';
import type { Input } from './kernel/input.ts';
import { type Network, NO_SIGNAL } from './kernel/network.ts';
import { hashPicture, type Picture } from './kernel/picture.ts';
import { MemoryStorage, type Storage } from './kernel/storage.ts';
import type { MidletState, TraceEvent } from './kernel/trace.ts';
import { NO_WATCHDOG, type Watchdog } from './kernel/watchdog.ts';
import type { FrameWatcher } from './system/display.ts';

/** Noon on 1 June 2007, UTC. */
const EPOCH = 1_180_699_200_000;
/** Seeds lie this far apart in time. It is prime, so that they differ in every digit that a game might seed from. */
const MS_PER_SEED = 1_000_003;
const KEY_HOLD_MS = 100;
/** The most of a MIDlet's time for which its writes and events are held, however long the `advance`. */
const SETTLE_MS = 10_000;

export interface HandsetOptions {
  /** That of the menu, and of any suite whose settings do not change it. */
  profile?: Profile;
  /** Settings over every suite's own, as a command's options are. */
  overrides?: SuiteSettings;
  storage?: Storage;
  assets?: Assets;
  /** Default: no signal. */
  network?: Network;
  /** Stops a TypeScript suite that is stuck where the handset cannot. Default: none. */
  watchdog?: Watchdog;
  /** Fixes every source of randomness. Default 0. */
  seed?: number;
  /** The date at switch-on, in milliseconds since 1970. By default it follows from the seed. */
  startTime?: number;
  /** That of the menu, and of any suite with no such setting. Default: the profile's, else `en-US`. */
  locale?: string;
  /** For tests of the Java engine: suspends threads at every point where that is possible. */
  forceSuspension?: boolean;
}

export interface LaunchOptions {
  /** The `n` of `MIDlet-n`. Default 1. */
  midlet?: number;
  /** Application attributes, over the suite's own. */
  attributes?: ReadonlyMap<string, string>;
  /** In place of the suite's settings and the handset's overrides. */
  settings?: SuiteSettings;
}

export interface Report extends RunReport {
  screenHash: string;
}

/** The MIDlet that is on the phone now. */
export interface RunningMidlet {
  suite: InstalledSuite;
  name: string;
  /** `null` until its constructor has returned. */
  state: MidletState | null;
}

interface Timeline {
  /** How far the host has asked time to advance. The clock may be a slice ahead. */
  now: number;
  /** Inputs yet to happen, earliest first. */
  inputs: { at: number; input: Input }[];
}

interface Snapshot {
  clock: object;
  timeline: Timeline;
  manager: ManagerSnapshot;
}

/** A phone. Nothing happens on it but in `advance`, so the same calls always give the same frames. */
export class Handset {
  /** Exports, imports and brings back suites' saves. */
  readonly saves: SavesDesk;
  /** Exports and imports all of the handset's suites at once. */
  readonly backup: Backup;
  /** Looks into the running MIDlet. */
  readonly inspector = new Inspector({
    currentRun: () => this.manager.currentRun,
    watchFrames: (watcher) => this.watchFrames(watcher),
    advance: (ms) => this.advance(ms),
    inTurn: (task) => this.inTurn(task),
  });
  private timeline: Timeline = { now: 0, inputs: [] };
  private readonly manager: ApplicationManager;
  private readonly listeners = new Set<(event: TraceEvent) => void>();
  private readonly frameWatchers = new Set<FrameWatcher>();
  /** Events are held back until the writes before them are stored. */
  private readonly unheard: TraceEvent[] = [];
  private lastTask: Promise<unknown> = Promise.resolve();

  protected constructor(
    private readonly hardware: Omit<Hardware, 'onFrame'>,
    private readonly storage: Storage,
    private readonly library: SuiteLibrary,
  ) {
    const onFrame: FrameWatcher = (frame, picture) => {
      for (const watcher of this.frameWatchers) watcher(frame, picture);
    };
    this.manager = new ApplicationManager({ ...hardware, onFrame }, storage, library, (event) =>
      this.unheard.push(event),
    );
    this.saves = new SavesDesk(this.manager.saves, (suiteId, { ends }, task) =>
      this.inTurn(async () => {
        const suite = this.suites.find(({ id }) => id === suiteId);
        if (!suite) throw new LaunchError('That suite is not installed');
        if (ends && this.running?.suite.id === suiteId) await this.endMidlet();
        await this.manager.store();
        return task(suite);
      }),
    );
    this.backup = new Backup(storage, library, this.manager, {
      inTurn: (task) => this.inTurn(task),
      endMidlet: () => this.endMidlet(),
    });
  }

  /** Switches a phone on. It shows its menu. */
  static async open(options: HandsetOptions = {}): Promise<Handset> {
    return new Handset(...(await Handset.partsFor(options)));
  }

  protected static async partsFor(
    options: HandsetOptions,
  ): Promise<[Omit<Hardware, 'onFrame'>, Storage, SuiteLibrary]> {
    const { profile = DEFAULT_PROFILE, storage = new MemoryStorage(), assets = new MemoryAssets(), seed = 0 } = options;
    const { startTime = EPOCH + seed * MS_PER_SEED, forceSuspension = false, watchdog = NO_WATCHDOG } = options;
    const locale = options.locale ?? profile.properties['microedition.locale'] ?? 'en-US';
    const clock = new Clock(profile.speed.bytecodesPerSecond, startTime);
    const hardware = {
      network: options.network ?? NO_SIGNAL,
      profile,
      overrides: options.overrides ?? {},
      clock,
      assets,
      watchdog,
      seed,
      locale,
      forceSuspension,
    };
    return [hardware, storage, await SuiteLibrary.open(storage)];
  }

  /** The profile in force: that of the suite whose picture `screen` is, or else the menu's. */
  get profile(): Profile {
    return this.manager.profile;
  }

  /** Milliseconds since the phone was switched on. */
  get now(): number {
    return this.timeline.now;
  }

  get suites(): readonly InstalledSuite[] {
    return this.library.list();
  }

  get running(): RunningMidlet | null {
    const run = this.manager.currentRun;
    if (!run || run.lifecycle.isOver) return null;
    return { suite: run.suite, name: run.midlet.name, state: run.lifecycle.state.midlet };
  }

  /** Whether a text field has the focus, so that a full keyboard's characters should be sent as `text`. */
  get takesText(): boolean {
    return this.manager.takesText;
  }

  get inCall(): boolean {
    return this.manager.inCall;
  }

  get screen(): Picture {
    return this.manager.picture;
  }

  get screenHash(): string {
    return hashPicture(this.screen);
  }

  /** How many frames the running MIDlet, or else the last one, has shown. It is cheap enough for a bot to poll. */
  get frames(): number {
    return this.manager.report?.frames ?? 0;
  }

  /** The facts about the running MIDlet, or else the last one; `null` if none has been launched. */
  report(): Report | null {
    const report = this.manager.report;
    return report && { ...report, screenHash: this.screenHash };
  }

  /** Hears what MIDlets do, at the end of each `advance` and during a long one. Returns the way to stop. */
  subscribe(listener: (event: TraceEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sees each of a MIDlet's frames as it is presented, in the midst of `advance`. Returns the way to stop. */
  watchFrames(watcher: FrameWatcher): () => void {
    this.frameWatchers.add(watcher);
    return () => this.frameWatchers.delete(watcher);
  }

  /** All that was done to the running MIDlet, or else the last one, as a file for `Replay`. */
  recording(): Uint8Array | null {
    return this.manager.recording();
  }

  /** The SHA-256 of an installed suite's JAR. */
  jarHashOf(suiteId: string): string | undefined {
    return this.library.jarHashOf(suiteId);
  }

  /** What a `Mixer` needs to play the time since the last call. See docs/sound.md. */
  takeSoundCommands(): SoundCommand[] {
    return this.manager.takeSoundCommands();
  }

  /** Resolves once the host has answered the running suite's requests. See docs/connections.md. */
  async networkSettled(): Promise<void> {
    await this.manager.currentRun?.system.network.settled();
  }

  /** Reads a suite's files as `install` would, and changes nothing. A failure is an `InstallError`. */
  async inspect(files: readonly SuiteFile[], options: ReadOptions = {}): Promise<Inspection> {
    const candidate = await examine(files, options);
    return inspect(candidate, this.profileOf({ choice: candidate.content.choice, settings: {} }));
  }

  /** Installs one suite from its files. A failure is an `InstallError`, and changes nothing. */
  install(files: readonly SuiteFile[], options: InstallOptions = {}): Promise<InstallResult> {
    const { profile, overrides } = this.hardware;
    return this.inTurn(async () => {
      const result = await this.library.install(files, profile, options, overrides);
      if (result.kind !== 'clash') this.manager.point(result.suite.id);
      return result;
    });
  }

  /** Replaces all that the user has set for a suite, from its next launch. A failure is a `SettingsError`. */
  setSettings(suiteId: string, settings: SuiteSettings): Promise<InstalledSuite> {
    return this.inTurn(() => this.library.setSettings(suiteId, settings));
  }

  /** The profile that a suite would be launched on now. */
  profileOf(suite: Pick<InstalledSuite, 'choice' | 'settings'>): Profile {
    return profileWith(this.hardware.profile, settingsInForce(suite, this.hardware.overrides));
  }

  /**
   * Installs those of a release's suites that this handset has never had, and updates the ones that it still has.
   * Resolves to the reasons why any could not be installed.
   */
  installBundled(suites: readonly BundledSuite[]): Promise<string[]> {
    return this.inTurn(() => installBundled(suites, this.library, this.storage));
  }

  /** An installed suite's JAR as it came. If it is lost, that is an `InstallError`. */
  readJar(suiteId: string): Promise<Uint8Array> {
    return this.inTurn(async () => (await this.library.storedJar(suiteId)).bytes);
  }

  /** Removes a suite and its record stores. If it is running, it is ended first. */
  remove(suiteId: string): Promise<void> {
    return this.inTurn(async () => {
      if (this.running?.suite.id === suiteId) await this.endMidlet();
      await this.manager.store();
      await this.library.remove(suiteId);
    });
  }

  /** Launches a MIDlet as the menu would, ending any other first. A failure is a `LaunchError`. */
  launch(suiteId: string, { midlet = 1, attributes = new Map(), settings }: LaunchOptions = {}): Promise<void> {
    return this.inTurn(async () => {
      await this.endMidlet();
      await this.manager.launch({ suiteId, midlet, attributes, settings });
    });
  }

  /** Ends the running MIDlet as the red key does, and resolves once it is gone and its records are stored. */
  close(): Promise<void> {
    return this.inTurn(() => this.endMidlet());
  }

  /** Makes something happen to the phone, now or after a delay. */
  send(input: Input, delayMs = 0): void {
    this.sendAt(this.now + delayMs, input);
  }

  /** Makes something happen at a time since switch-on, or now if that has passed. */
  sendAt(time: number, input: Input): void {
    const { inputs, now } = this.timeline;
    const at = Math.max(now, time);
    inputs.splice(inputs.findLastIndex((earlier) => earlier.at <= at) + 1, 0, { at, input });
  }

  /** Presses a key and releases it. */
  press(key: Key, { holdMs = KEY_HOLD_MS, delayMs = 0 } = {}): void {
    this.send({ kind: 'keyDown', key }, delayMs);
    this.send({ kind: 'keyUp', key }, delayMs + holdMs);
  }

  /**
   * Runs the phone for a span of its own time, as fast as the host can. When this resolves, all that was written to
   * record stores is in storage; if storage refuses, it rejects, and the next call tries the write again.
   * @param stopAtEnd Stops early when a MIDlet ends, with its last screen (or the crash screen) showing.
   */
  advance(ms: number, { stopAtEnd = false } = {}): Promise<void> {
    return this.inTurn(() => this.runFor(ms, stopAtEnd));
  }

  /** The whole phone as bytes, but for its storage. Call it between other calls, not while one is pending. */
  snapshot(): Uint8Array {
    const snapshot: Snapshot = {
      clock: { ...this.hardware.clock },
      timeline: this.timeline,
      manager: this.manager.save(),
    };
    return encodeGraph(snapshot);
  }

  /**
   * Carries on from a snapshot that this release took, on a handset with the same profile and suite.
   * The suite's saves go back too, and the newer ones are kept: see `saves`.
   */
  restore(bytes: Uint8Array): Promise<void> {
    return this.inTurn(async () => {
      const snapshot = decodeGraph(bytes) as Snapshot;
      await this.manager.restore(snapshot.manager);
      Object.assign(this.hardware.clock, snapshot.clock);
      this.timeline = snapshot.timeline;
    });
  }

  private async runFor(ms: number, stopAtEnd: boolean): Promise<void> {
    const { manager, timeline } = this;
    const { clock } = this.hardware;
    await manager.store();
    timeline.now += ms;
    let settleAt = clock.now + SETTLE_MS;
    while (clock.now < timeline.now) {
      if (clock.now >= settleAt) {
        await this.settle();
        settleAt = clock.now + SETTLE_MS;
      }
      while (timeline.inputs[0]?.at <= clock.now) {
        const [{ input, at }] = timeline.inputs.splice(0, 1);
        await manager.receive(input, at);
      }
      const wasRunning = this.running !== null;
      this.inspector.follow();
      manager.step(
        Math.min(timeline.now, wasRunning ? settleAt : timeline.now, timeline.inputs[0]?.at ?? timeline.now),
      );
      if (stopAtEnd && wasRunning && !this.running) timeline.now = clock.now;
    }
    await this.settle();
  }

  private async settle(): Promise<void> {
    await this.manager.store();
    for (const event of this.unheard.splice(0)) for (const listener of this.listeners) listener(event);
  }

  private async endMidlet(): Promise<void> {
    if (!this.running) return;
    await this.manager.receive({ kind: 'end' }, this.now);
    await this.runFor(Number.MAX_SAFE_INTEGER, true);
  }

  /** Calls that wait for the host take turns, so that none sees the phone halfway through another. */
  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.lastTask.then(task);
    this.lastTask = result.catch(() => {});
    return result;
  }
}
