import { turned } from '../api/platform/device.ts';
import { loadApis, systemProperties } from '../classlib/apis.ts';
import { JavaEngine } from '../jvm/engine.ts';
import { type ApiInput, isApiInput } from '../kernel/api-input.ts';
import type { Assets } from '../kernel/assets.ts';
import type { Clock, WallTime } from '../kernel/clock.ts';
import { COST_TABLE_VERSION } from '../kernel/costs.ts';
import type { Engine } from '../kernel/engine.ts';
import type { Reviser } from '../kernel/graph-codec.ts';
import type { UserInput } from '../kernel/input.ts';
import type { Network } from '../kernel/network.ts';
import type { Profile } from '../kernel/profile.ts';
import type { PushCause, PushState } from '../kernel/push.ts';
import type { Radio } from '../kernel/radio.ts';
import type { Changes } from '../kernel/storage.ts';
import type { Outcome, TraceEvent } from '../kernel/trace.ts';
import type { Watchdog } from '../kernel/watchdog.ts';
import { Recorder, type RecorderState } from '../recording/recorder.ts';
import { type Saves, saveKeyOf } from '../saves/saves.ts';
import { ScriptEngine } from '../script/engine.ts';
import { scriptPathOf } from '../script/format.ts';
import type { SuiteSettings } from '../settings/settings.ts';
import { profileWith } from '../settings/suite-profile.ts';
import type { RunSetup } from '../states/state-file.ts';
import type { CardState } from '../system/card-system.ts';
import type { FrameWatcher } from '../system/display.ts';
import { orientedFor } from '../system/orientation.ts';
import type { RecordsState } from '../system/record-system.ts';
import { renumberStores, storeNumbersOf } from '../system/records/store-numbers.ts';
import { System, type SystemState } from '../system/system.ts';
import { diagnose, type Fault } from './faults/fault.ts';
import { Lifecycle, type LifecycleState } from './lifecycle.ts';
import { RunLog, type RunLogState } from './run-log.ts';
import { declared } from './saves/saves-repository.ts';
import { type Release, releasesAfter, type StoredRun } from './states/stored-run.ts';
import type { InstalledSuite, MidletEntry } from './suite.ts';

/** The parts of the handset that outlast any one MIDlet. */
export interface Hardware {
  /** The profile of the menu, and of any suite whose settings do not change it. */
  readonly profile: Profile;
  /** Settings that override every suite's own. */
  readonly overrides: SuiteSettings;
  readonly clock: Clock;
  readonly wallClock?: () => WallTime;
  /** The host's date, which no suite sees. */
  readonly realTime: () => number;
  readonly assets: Assets;
  readonly network: Network;
  readonly radio: Radio;
  readonly watchdog: Watchdog;
  /** Called for each frame that a MIDlet presents. */
  readonly onFrame: FrameWatcher;
  readonly seed: number;
  readonly locale: string;
  /** Whether a suite's first launch completes the choice of its handset by a trial. */
  readonly trials: boolean;
  /** Suspends Java threads at every point where that is possible. Nothing but the host's speed may change. */
  readonly forceSuspension: boolean;
}

/** Which MIDlet to run, and how. */
export interface Launch {
  readonly suiteId: string;
  /** The `n` of `MIDlet-n`. */
  readonly midlet: number;
  /** Application attributes, over the suite's own. */
  readonly attributes: ReadonlyMap<string, string>;
  /** In place of the suite's settings and the handset's overrides. */
  readonly settings?: SuiteSettings;
  /** Given unless the user launched it. */
  readonly cause?: PushCause;
  /** The push registry as the suite finds it. */
  readonly push?: PushState;
  /** For a run that continues from a state. `jar` is there if the installed JAR is not the state's. */
  readonly resumed?: { readonly setup: RunSetup; readonly jar?: Uint8Array };
}

/** What must be read from storage before a suite can start, since MIDP's calls cannot wait for it. */
export interface LoadedSuite {
  readonly suite: InstalledSuite;
  readonly jarHash: string;
  readonly settings: SuiteSettings;
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly records: RecordsState;
  readonly card: CardState;
  /** The same records and card, and the data of optional APIs, as storage holds them. */
  readonly saves: Saves;
}

export interface RunState {
  readonly launch: Launch;
  readonly saves: Saves;
  readonly releases: readonly Release[];
  readonly recorder: RecorderState;
  readonly lifecycle: LifecycleState;
  readonly log: RunLogState;
  readonly system: SystemState;
  readonly engine: Uint8Array;
}

/** The facts about one run of a MIDlet. See docs/reference/command-line.md. */
export interface RunReport extends Omit<RunLogState, 'launchedAt' | 'evidence' | 'output'> {
  suite: { name: string; vendor: string; version: string };
  midlet: string;
  device: string;
  outcome: Outcome;
  emulatedMs: number;
  frames: number;
  distinctFrames: number;
  heap: { budget: number; peak: number };
}

/** One MIDlet, from its launch to its end. */
export class Run {
  readonly lifecycle: Lifecycle;
  /** A restored run's idea of other suites' shared stores is out of date, so it must not write to those. */
  private isRestored = false;
  /** For the keys that are down, and the fingers that are. */
  private releases: readonly Release[] = [];
  private turnedProfile: Profile | null = null;

  private constructor(
    private readonly launch: Launch,
    readonly setup: RunSetup,
    /** What storage holds for the suite, once the changes that have been taken are in it. */
    public saves: Map<string, Uint8Array>,
    readonly suite: InstalledSuite,
    readonly log: RunLog,
    readonly recorder: Recorder,
    readonly system: System,
    readonly engine: Engine,
    private readonly wallClock: Hardware['wallClock'],
  ) {
    this.lifecycle = new Lifecycle(engine, system.clock, log);
  }

  static async create(
    hardware: Hardware,
    launch: Launch,
    loaded: LoadedSuite,
    publish: (event: TraceEvent) => void,
  ): Promise<Run> {
    const { clock, assets, network, radio, wallClock } = hardware;
    const { suite, settings, files, records, card, saves } = loaded;
    const log = new RunLog(clock, publish);
    const setup = launch.resumed?.setup ?? setupOf(hardware, launch, loaded);
    const { profile, seed, script: path } = setup;
    const properties = systemProperties(profile, setup.locale, settings.charset);
    const attributes = new Map(setup.attributes);
    const system = new System({
      profile,
      clock,
      assets,
      network,
      radio,
      push: launch.push,
      trace: log,
      properties,
      files,
      attributes,
      records,
      card,
      saves,
    });
    const { className } = setup.midlet;
    const engine = path
      ? await ScriptEngine.create(system, { ...hardware, seed, path, className })
      : new JavaEngine(system, className, { ...hardware, seed, apis: await loadApis(profile, files) });
    const recorder = startRecorder(hardware, launch, loaded);
    system.display.onFrame = (frame, picture) => {
      recorder.addFrame(frame, picture);
      log.recordFrame(system.display.state.distinctFrames);
      hardware.onFrame(frame, picture);
    };
    return new Run({ ...launch, settings }, setup, new Map(saves), suite, log, recorder, system, engine, wallClock);
  }

  /** Its profile, with the screen turned as its last frame was. */
  get profile(): Profile {
    const { profile, display } = this.system;
    if (display.picture.width === profile.screen.width) return profile;
    this.turnedProfile ??= turned(profile);
    return this.turnedProfile;
  }

  get midlet(): MidletEntry {
    const { number, name, className } = this.setup.midlet;
    return { name, className, icon: this.suite.midlets[number - 1]?.icon ?? null };
  }

  /** A recording starts at a launch, so a run that continues from a state has none. */
  get isRecorded(): boolean {
    return !this.launch.resumed;
  }

  /** The JAR that it runs, if that is not the installed one. */
  get earlierJar(): Uint8Array | undefined {
    return this.launch.resumed?.jar;
  }

  get outcome(): Outcome {
    const { crash, midlet } = this.lifecycle.state;
    if (crash) return 'crashed';
    return midlet === 'Destroyed' ? 'exited' : 'running';
  }

  get fault(): Fault | null {
    const { log, lifecycle, system, suite, setup } = this;
    const diagnosis = diagnose(log.state.evidence, lifecycle.state, system.profile, log.elapsed);
    const { number, name } = setup.midlet;
    return diagnosis && { ...diagnosis, suiteId: suite.id, midlet: { number, name }, handset: system.profile.name };
  }

  start(): void {
    const unread = this.system.push.state.record.messages.map(({ sms }) => sms);
    const names = { suite: this.suite.name, midlet: this.midlet.name };
    this.log.record({ kind: 'launch', ...names, ...(unread.length > 0 && { unread }) });
    this.lifecycle.launch(this.launch.cause);
  }

  /** Tells the hosts that this run has taken the place of whatever they were following. The clock must be set. */
  announceJump(cause: 'restore' | 'loadState'): void {
    const { suite, midlet, lifecycle } = this;
    this.log.recordJump({ kind: 'jump', cause, suite: suite.name, midlet: midlet.name, state: lifecycle.state.midlet });
  }

  /** Runs until about `limit` on the clock, or until the lifecycle has moved. */
  step(limit: number): void {
    this.setClockIfNew();
    this.engine.run(Math.min(limit, this.lifecycle.dueAt));
    if (this.engine.debuggee?.isMidStep) return;
    for (const notice of this.system.notices.splice(0)) this.lifecycle.receive(notice);
    this.lifecycle.update();
  }

  input(input: UserInput | ApiInput): void {
    this.releases = releasesAfter(input, this.releases);
    if (input.kind === 'keyDown' || input.kind === 'pointerDown') this.log.state.evidence.ignoredPresses++;
    if (isApiInput(input)) this.engine.receive?.(input);
    else this.engine.input(input);
  }

  /** The changes to write to storage, since the last call. */
  takeChanges(): Changes {
    const { records, card, apiData } = this.system;
    const changes = new Map([...records.takeChanges(), ...card.takeChanges(), ...apiData.takeChanges()]);
    for (const [storedKey, value] of changes) {
      const key = saveKeyOf(this.suite.id, storedKey);
      if (key === null) {
        if (this.isRestored) changes.delete(storedKey);
      } else if (value) this.saves.set(key, value);
      else this.saves.delete(key);
    }
    return changes;
  }

  /** Closes its connections, its log and its recording. */
  finish(): void {
    const { frames, picture } = this.system.display.state;
    this.system.network.closeAll();
    this.system.radio.hangUp();
    this.recorder.stop(frames, picture);
    this.log.record({ kind: 'end', outcome: this.outcome });
  }

  recording(): Uint8Array {
    const { frames, picture } = this.system.display.state;
    const soFar = this.recorder.copy();
    soFar.stop(frames, picture);
    return soFar.write();
  }

  report(): RunReport {
    const { name, vendor, version } = this.suite;
    const { frames, distinctFrames } = this.system.display.state;
    const { profile, heap } = this.system;
    const { transitions, refusals, uncaught, missing } = this.log.state;
    return {
      suite: { name, vendor, version },
      midlet: this.midlet.name,
      device: profile.id,
      outcome: this.outcome,
      emulatedMs: this.log.elapsed,
      frames,
      distinctFrames,
      transitions: [...transitions],
      refusals: [...refusals],
      uncaught: [...uncaught],
      missing: [...missing],
      heap: { budget: heap.budget, peak: heap.peak },
    };
  }

  save(): RunState {
    const { launch, saves, recorder, lifecycle, log, system, engine } = this;
    return {
      launch,
      saves,
      releases: this.releases,
      recorder: recorder.state,
      lifecycle: lifecycle.state,
      log: log.state,
      system: system.save(),
      engine: engine.snapshot(),
    };
  }

  restore(state: RunState): void {
    this.isRestored = true;
    this.saves = new Map(state.saves);
    this.releases = state.releases;
    this.recorder.state = state.recorder;
    this.lifecycle.state = state.lifecycle;
    this.log.state = state.log;
    this.system.restore(state.system);
    this.engine.restore(state.engine);
  }

  /** What a state file keeps, apart from the engine. The suite's saves are kept as storage holds them. */
  store(): Omit<StoredRun, 'now' | 'clock' | 'inCall' | 'foreground'> {
    const { heap, handles, parts } = this.system.save();
    const { records: _records, card: _card, apiData: _apiData, ...others } = parts;
    const { output: _output, ...log } = this.log.state;
    return {
      releases: [...this.releases],
      lifecycle: this.lifecycle.state,
      log,
      saves: this.saves as StoredRun['saves'],
      storeNumbers: storeNumbersOf(this.system.records.state),
      system: { heap, handles, parts: others } as StoredRun['system'],
    };
  }

  /** Continues from a state file, with the saves that this run was created with. */
  resume({ lifecycle, log, storeNumbers, system }: StoredRun, engine: Uint8Array, revisers: readonly Reviser[]): void {
    this.lifecycle.state = lifecycle;
    Object.assign(this.log.state, log);
    renumberStores(this.system.records.state, storeNumbers);
    this.system.restore({ ...system, parts: { ...system.parts, records: null, card: null, apiData: null } });
    this.engine.restore(engine, revisers);
  }

  /** The clock is set just before the MIDlet's first instruction, since a host may wait long between a launch and that. */
  private setClockIfNew(): void {
    const { clock } = this.system;
    if (!this.wallClock || !this.isRecorded || clock.now !== this.recorder.state.start.launchedAt) return;
    clock.set(this.wallClock());
    this.recorder.noteClock();
  }
}

function setupOf({ profile, locale, seed }: Hardware, launch: Launch, loaded: LoadedSuite): RunSetup {
  const { suite, jarHash, settings } = loaded;
  const { name, className } = suite.midlets[launch.midlet - 1];
  const attributes = attributesOf(loaded, launch);
  return {
    suite: declared(suite),
    jarHash,
    midlet: { number: launch.midlet, name, className },
    script: scriptPathOf(suite.attributes) ?? null,
    attributes: [...attributes],
    profile: orientedFor(profileWith(profile, settings), attributes),
    settings,
    locale: settings.locale ?? locale,
    seed,
  };
}

function attributesOf({ suite, settings }: LoadedSuite, launch: Launch): Map<string, string> {
  return new Map([...suite.attributes, ...Object.entries(settings.attributes ?? {}), ...launch.attributes]);
}

/** A recording holds the handset's own profile, to which a replay applies the settings again. */
function startRecorder(
  { clock, profile, locale, seed, radio }: Hardware,
  launch: Launch,
  loaded: LoadedSuite,
): Recorder {
  return new Recorder(clock, {
    suite: declared(loaded.suite),
    jarHash: loaded.jarHash,
    midlet: launch.midlet,
    cause: launch.cause,
    push: launch.push,
    attributes: [...attributesOf(loaded, launch)],
    saves: loaded.saves,
    profile,
    settings: loaded.settings,
    locale: loaded.settings.locale ?? locale,
    seed,
    phoneId: radio.identity.id,
    costTable: COST_TABLE_VERSION,
    startTime: clock.startTime,
    utcOffsetMinutes: clock.utcOffsetMinutes,
    launchedAt: clock.now,
  });
}
