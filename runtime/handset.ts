import type { SoundCommand } from './audio/commands.ts';
import { Inspector } from './inspector/inspector.ts';
import type { Preview } from './jam/choice/previews.ts';
import { Chooser } from './jam/chooser.ts';
import type { Fault } from './jam/faults/fault.ts';
import { type BareHardware, spareHardware } from './jam/hardware.ts';
import { type HandsetOptions, hardwareFor } from './jam/hardware-options.ts';
import { type BundledSuite, installBundled } from './jam/install/bundled.ts';
import { type ReadOptions, readCandidate } from './jam/install/candidate.ts';
import type { SuiteFile } from './jam/install/files.ts';
import { type Inspection, inspect } from './jam/install/inspection.ts';
import { type InstallOptions, type InstallResult, SuiteLibrary } from './jam/install/library.ts';
import type { Launch } from './jam/launch.ts';
import { checkBeforeEnding, LaunchError } from './jam/loader.ts';
import { ApplicationManager, type ManagerSnapshot } from './jam/manager.ts';
import type { RunReport } from './jam/run-report.ts';
import { Backup } from './jam/saves/backup.ts';
import { SavesManager } from './jam/saves/saves-manager.ts';
import { type LoadStateOptions, StateManager } from './jam/states/state-manager.ts';
import { StoredStates } from './jam/states/stored-states.ts';
import type { InstalledSuite } from './jam/suite.ts';
import { Timeline, type TimelineState } from './jam/timeline.ts';
import { UsageLog } from './jam/usage.ts';
import type { Debuggee } from './jvm/debug/debuggee.ts';
import type { Orientation } from './kernel/api-input.ts';
import { concatenate } from './kernel/bytes.ts';
import { decodeGraph, encodeInParts } from './kernel/graph-codec.ts';
import type { Input } from './kernel/input.ts';
import { hashPicture, type Picture } from './kernel/picture.ts';
import type { Key, Profile } from './kernel/profile.ts';
import type { Radio } from './kernel/radio.ts';
import { type SentMessage, smsInputOf } from './kernel/sms.ts';
import { MemoryStorage, type Storage } from './kernel/storage.ts';
import type { MidletState, TraceEvent } from './kernel/trace.ts';
import type { SuiteSettings } from './settings/settings.ts';
import { profileWith, settingsInForce } from './settings/suite-profile.ts';
import type { CapturedState } from './states/state-file.ts';
import type { FrameWatcher } from './system/display.ts';
import type { SensorUse } from './system/sensor-system.ts';

const KEY_HOLD_MS = 100;

/** `cause` and `push` are for `Replay`, which launches a suite as it was launched before. */
export interface LaunchOptions extends Pick<Launch, 'cause' | 'push'> {
  /** The `n` of `MIDlet-n`. Default 1. */
  midlet?: number;
  /** Application attributes that override the suite's own. */
  attributes?: ReadonlyMap<string, string>;
  /** Replaces the suite's settings and the handset's overrides. */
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
  /** Whether it has been told to end, and will be gone within five seconds. */
  isEnding: boolean;
}

interface Snapshot {
  clock: object;
  timeline: TimelineState;
  manager: ManagerSnapshot;
}

/** An emulated phone. Time passes only in `advance`, so the same calls always give the same frames. */
export class Handset {
  /** Exports, imports and restores suites' saves. */
  readonly saves: SavesManager;
  /** The save states in storage: slots, and the games that were left running. */
  readonly states: StoredStates;
  /** Exports and imports all of the handset's suites at once. */
  readonly backup: Backup;
  /** Favourites, and when each suite was played and how it looked. */
  readonly usage: UsageLog;
  /** Inspects the running MIDlet. */
  readonly inspector = new Inspector({
    currentRun: () => this.manager.currentRun,
    watchFrames: (watcher) => this.watchFrames(watcher),
    advance: (ms) => this.advance(ms),
    enqueue: (task) => this.enqueue(task),
  });
  private readonly timeline: Timeline;
  private readonly manager: ApplicationManager;
  private readonly stateManager: StateManager;
  private readonly listeners = new Set<(event: TraceEvent) => void>();
  private readonly frameWatchers = new Set<FrameWatcher>();
  /** Events are held back until the writes before them are stored. */
  private readonly pendingEvents: TraceEvent[] = [];
  private lastTask: Promise<unknown> = Promise.resolve();

  protected constructor(
    private readonly hardware: BareHardware,
    private readonly storage: Storage,
    private readonly library: SuiteLibrary,
  ) {
    const onFrame: FrameWatcher = (frame, picture) => {
      for (const watcher of this.frameWatchers) watcher(frame, picture);
    };
    this.manager = new ApplicationManager({ ...hardware, onFrame }, storage, library, {
      publish: (event) => this.pendingEvents.push(event),
      endStoredGame: (suiteId) => this.states.endStoredGame(suiteId),
    });
    this.timeline = new Timeline(hardware.clock, this.manager, {
      beforeStep: () => this.inspector.follow(),
      afterStoring: () => {
        for (const event of this.pendingEvents.splice(0)) for (const listener of this.listeners) listener(event);
      },
    });
    this.stateManager = new StateManager(hardware, storage, library, this.manager, this.timeline);
    this.states = new StoredStates(library, {
      enqueue: (task) => this.enqueue(task),
      currentRun: () => (this.running ? this.manager.currentRun : null),
      capture: () => this.captureState(),
      load: (file, options) => this.stateManager.load(file, options),
      endElsewhere: async (file, options) => {
        const spare = new Handset(spareHardware(hardware), storage, library);
        await spare.loadState(file, options);
        await spare.close();
      },
    });
    this.saves = new SavesManager(library, {
      enqueue: (task) => this.enqueue(task),
      quotaOf: (suite) => this.profileOf(suite).recordStoreKB,
      store: () => this.manager.store(),
      end: async (suiteId) => {
        await this.endSuite(suiteId);
        await this.states.endStoredGame(suiteId);
      },
    });
    this.usage = new UsageLog(storage, library, (task) => this.enqueue(task));
    this.backup = new Backup(storage, library, this.manager, {
      enqueue: (task) => this.enqueue(task),
      endMidlet: () => this.timeline.endMidlet(),
      endStoredGame: (suiteId) => this.states.endStoredGame(suiteId),
    });
  }

  /** Switches a phone on. It shows its menu. */
  static async open(options: HandsetOptions = {}): Promise<Handset> {
    return new Handset(...(await Handset.partsFor(options)));
  }

  protected static async partsFor(options: HandsetOptions): Promise<[BareHardware, Storage, SuiteLibrary]> {
    const { storage = new MemoryStorage() } = options;
    const hardware = hardwareFor(options);
    return [hardware, storage, await SuiteLibrary.open(storage, hardware.realTime)];
  }

  /** The active profile: that of the suite which is on the screen, or else the menu's. */
  get profile(): Profile {
    return this.manager.foreground.profile;
  }

  /** Milliseconds since the phone was switched on. */
  get now(): number {
    return this.timeline.state.now;
  }

  /** Its `identity` has the handset's Bluetooth address and phone number. `HandsetGroup` and `RadioLink` use the rest. */
  get radio(): Radio {
    return this.hardware.radio;
  }

  get suites(): readonly InstalledSuite[] {
    return this.library.list();
  }

  get running(): RunningMidlet | null {
    const run = this.manager.currentRun;
    if (!run || run.lifecycle.isOver) return null;
    return {
      suite: run.suite,
      name: run.midlet.name,
      state: run.lifecycle.state.midlet,
      isEnding: run.lifecycle.isEnding,
    };
  }

  /** Whether a text field has the focus, so that a full keyboard's characters should be sent as `text`. */
  get takesText(): boolean {
    return this.manager.foreground.takesText;
  }

  /** How the user holds the phone, if the running suite listens for that. Send a `turn` input to change it. */
  get heldAs(): Orientation | null {
    return this.manager.currentRun?.system.display.state.heldAs ?? null;
  }

  /** The running suite's use of tilt and location, so that a host can supply them. */
  get sensorUse(): SensorUse | null {
    const run = this.manager.currentRun;
    return run && { ...run.system.sensors.state };
  }

  get inCall(): boolean {
    return this.manager.foreground.inCall;
  }

  /** The time at which an alarm or a waiting message next asks for a launch; `Infinity` if none can. */
  get nextPushAt(): number {
    return this.manager.nextPushAt;
  }

  get screen(): Picture {
    return this.manager.foreground.picture;
  }

  get screenHash(): string {
    return hashPicture(this.screen);
  }

  /** How many frames the running MIDlet, or else the last one, has shown. It is cheap enough for a bot to poll. */
  get frames(): number {
    return this.manager.frames;
  }

  /** The report of the running MIDlet, or else of the last one; `null` if none has been launched. */
  report(): Report | null {
    const report = this.manager.report;
    return report && { ...report, screenHash: this.screenHash };
  }

  /** Why the running MIDlet has stopped drawing, or why the last one failed. It is cheap enough to poll. */
  get fault(): Fault | null {
    return this.manager.fault;
  }

  /** The running Java suite, if it was launched after `debugWith`. */
  get debuggee(): Debuggee | null {
    return this.timeline.debuggee as Debuggee | null;
  }

  /** While this is true, `advance` adds no time, and no state can be taken. It ends in an `advance` after a resume. */
  get isInDebugger(): boolean {
    return this.timeline.isInDebugger;
  }

  /** Makes each Java suite wait for a debugger at its launch. The class is passed in, so that other hosts need not load it. */
  debugWith(debuggeeClass: typeof Debuggee): void {
    this.manager.debuggeeClass = debuggeeClass;
  }

  /** Delivers trace events at the end of each `advance`, and during a long one. Returns an unsubscribe function. */
  subscribe(listener: (event: TraceEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Calls the watcher with each frame as the MIDlet presents it, during `advance`. Returns an unsubscribe function. */
  watchFrames(watcher: FrameWatcher): () => void {
    this.frameWatchers.add(watcher);
    return () => this.frameWatchers.delete(watcher);
  }

  /** The recording of the running MIDlet, or else of the last one, as a file for `Replay`. */
  recording(): Uint8Array | null {
    return this.manager.recording();
  }

  /** The SHA-256 of an installed suite's JAR. */
  jarHashOf(suiteId: string): string | undefined {
    return this.library.jarHashOf(suiteId);
  }

  /** What a `Mixer` needs to play the time since the last call. See docs/reference/library.md. */
  takeSoundCommands(): SoundCommand[] {
    return this.manager.foreground.takeSoundCommands();
  }

  /** Resolves once the host has answered the running suite's requests. See docs/reference/library.md. */
  async networkSettled(): Promise<void> {
    await this.manager.currentRun?.system.network.settled();
  }

  /** Reads a suite's files as `install` would, runs its trial, and changes nothing. A failure is an `InstallError`. */
  async inspect(files: readonly SuiteFile[], options: ReadOptions = {}): Promise<Inspection> {
    const candidate = await readCandidate(files, options);
    const choice = await this.chooser.forCandidate(candidate);
    return { ...(await inspect(candidate, this.profileOf({ choice, settings: {} }))), choice };
  }

  /** Installs one suite from its files. An update ends the suite if it is running. A failure is an `InstallError`, and changes nothing. */
  install(files: readonly SuiteFile[], options: InstallOptions = {}): Promise<InstallResult> {
    const { profile, overrides } = this.hardware;
    return this.enqueue(async () => {
      const result = await this.library.install(files, profile, options, overrides, (id) => this.endSuite(id));
      if (result.kind !== 'clash') this.manager.foreground.screens.select(result.suite.id);
      return result;
    });
  }

  /** Replaces all of the user's settings for a suite, from its next launch. A failure is a `SettingsError`. */
  setSettings(suiteId: string, settings: SuiteSettings): Promise<InstalledSuite> {
    return this.enqueue(() => this.library.chooseSettings(suiteId, settings));
  }

  /** Chooses a suite's handset again by this release's rules, trial included. The user's settings still override it. */
  chooseAgain(suiteId: string): Promise<InstalledSuite> {
    return this.enqueue(() => this.chooser.chooseAgain(this.suiteWith(suiteId)));
  }

  /** Starts throwaway runs of a suite on its likely handsets, the present one first. They affect nothing else. */
  previews(suiteId: string, midlet = 1): Promise<Preview[]> {
    return this.enqueue(() => this.chooser.previews(this.suiteWith(suiteId), midlet));
  }

  /** The profile that a suite would be launched on now. */
  profileOf(suite: Pick<InstalledSuite, 'choice' | 'settings'>): Profile {
    return profileWith(this.hardware.profile, settingsInForce(suite, this.hardware.overrides));
  }

  /**
   * Installs the bundled suites that this handset has never had, and updates the ones that it still has.
   * Resolves to a message for each suite that could not be installed.
   */
  installBundled(suites: readonly BundledSuite[]): Promise<string[]> {
    return this.enqueue(() => installBundled(suites, this.library, this.storage));
  }

  /** False for a bundled suite whose JAR is yet to be downloaded. */
  hasJar(suiteId: string): Promise<boolean> {
    return this.enqueue(() => this.library.archives.has(suiteId));
  }

  /** An installed suite's original JAR, downloaded if necessary. A failure is an `InstallError`. */
  readJar(suiteId: string): Promise<Uint8Array> {
    return this.enqueue(async () => (await this.library.storedJar(suiteId)).bytes);
  }

  /** As `readJar`, with the suite's JAD, which may list other MIDlets. They install the same suite on another handset. */
  readSuiteFiles(suiteId: string): Promise<SuiteFile[]> {
    return this.enqueue(() => this.library.storedFiles(suiteId));
  }

  /**
   * Removes a suite, ending it if it is running. Its saves become kept saves, and its slots stay.
   * @param purge Deletes its saves, kept saves and states instead. It also takes one of `saves.removedSuites`.
   */
  remove(suiteId: string, { purge = false } = {}): Promise<void> {
    return this.enqueue(async () => {
      await this.endSuite(suiteId);
      await (purge ? this.library.remove(suiteId, { purge }) : this.manager.remove(suiteId));
    });
  }

  /** Launches a MIDlet as the menu would, ending any other first. A refusal is a `LaunchError`, and ends nothing. */
  launch(
    suiteId: string,
    { midlet = 1, attributes = new Map(), settings, cause, push }: LaunchOptions = {},
  ): Promise<void> {
    return this.enqueue(async () => {
      const launch = { suiteId, midlet, attributes, settings, cause, push };
      if (this.running) await checkBeforeEnding(this.hardware, this.library, launch);
      await this.timeline.endMidlet();
      await this.manager.launch(launch);
    });
  }

  /** Ends the running MIDlet as the red key does, and resolves once it is gone and its records are stored. */
  close(): Promise<void> {
    return this.enqueue(() => this.timeline.endMidlet());
  }

  /** Sends an input to the phone, now or after a delay. */
  send(input: Input, delayMs = 0): void {
    this.sendAt(this.now + delayMs, input);
  }

  /** Schedules an input for a time since switch-on, or for now if that time has passed. */
  sendAt(time: number, input: Input): void {
    this.timeline.schedule(time, input);
  }

  /** Makes an SMS arrive from a phone number, now or after a delay. A message that is not valid is a `RangeError`. */
  deliverMessage(message: SentMessage & { from: string }, delayMs = 0): void {
    this.send(smsInputOf(message), delayMs);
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
    return this.enqueue(() => this.timeline.run(ms, stopAtEnd));
  }

  /** Serialises the whole phone except its storage. Do not call it while another call is pending. */
  snapshot(): Uint8Array {
    return concatenate(this.snapshotParts());
  }

  /** The snapshot before it is joined, for `RewindHistory`. The parts are live: copy them before any phone runs. */
  snapshotParts(): Uint8Array[] {
    const snapshot: Snapshot = {
      clock: { ...this.hardware.clock },
      timeline: this.timeline.state,
      manager: this.manager.save(),
    };
    return encodeInParts(snapshot);
  }

  /**
   * Restores a snapshot that this release took, on a handset with the same profile and suite.
   * The suite's saves are restored too, and the newer ones are kept: see `saves`.
   */
  restore(bytes: Uint8Array): Promise<void> {
    return this.enqueue(async () => {
      const snapshot = decodeGraph(bytes) as Snapshot;
      await this.manager.restore(snapshot.manager);
      Object.assign(this.hardware.clock, snapshot.clock);
      this.timeline.state = snapshot.timeline;
      this.radio.announceJump();
      if (this.running) this.manager.currentRun?.announceJump('restore');
    });
  }

  /** The running suite as a state file, which later releases can load too. It throws if no MIDlet is running. */
  saveState(): Uint8Array {
    return this.captureState().toFile();
  }

  /** As `saveState`, but leaves the compression for the caller to do in short steps while the suite runs on. */
  captureState(): CapturedState {
    return this.stateManager.capture();
  }

  /**
   * Continues from a state file, on the profile and at the time that it had. Another suite that is running is ended
   * first, and inputs that are still due are dropped. A failure is a `FileError` or a `LaunchError`, and changes nothing.
   */
  loadState(file: Uint8Array, options: LoadStateOptions): Promise<void> {
    return this.enqueue(() => this.stateManager.load(file, options));
  }

  private get chooser(): Chooser {
    return new Chooser(this.hardware, this.library);
  }

  private suiteWith(suiteId: string): InstalledSuite {
    const suite = this.suites.find(({ id }) => id === suiteId);
    if (!suite) throw new LaunchError('That suite is not installed');
    return suite;
  }

  /** Ends a suite if it is running, and resolves once all writes are stored. */
  private async endSuite(suiteId: string): Promise<void> {
    if (this.running?.suite.id === suiteId) await this.timeline.endMidlet();
    await this.manager.store();
  }

  /** Runs asynchronous calls one at a time, so that none sees the phone halfway through another. */
  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.lastTask.then(task);
    this.lastTask = result.catch(() => {});
    return result;
  }
}
