import { turned } from '../api/platform/device.ts';
import { loadApis, systemProperties } from '../classlib/apis.ts';
import { JavaEngine } from '../jvm/engine.ts';
import { type ApiInput, isApiInput } from '../kernel/api-input.ts';
import type { Engine } from '../kernel/engine.ts';
import type { Reviser } from '../kernel/graph-codec.ts';
import type { UserInput } from '../kernel/input.ts';
import type { Profile } from '../kernel/profile.ts';
import type { Changes } from '../kernel/storage.ts';
import type { Outcome, TraceEvent } from '../kernel/trace.ts';
import type { Recorder, RecorderState } from '../recording/recorder.ts';
import { type Saves, saveKeyOf } from '../saves/saves.ts';
import { ScriptEngine } from '../script/engine.ts';
import type { RunSetup } from '../states/state-file.ts';
import { renumberStores, storeNumbersOf } from '../system/records/store-numbers.ts';
import { System, type SystemState } from '../system/system.ts';
import { diagnose, type Fault } from './faults/fault.ts';
import type { Hardware } from './hardware.ts';
import { type Launch, type LoadedSuite, setupOf, startRecorder } from './launch.ts';
import { Lifecycle, type LifecycleState } from './lifecycle.ts';
import { RunLog, type RunLogState } from './run-log.ts';
import { type Release, releasesAfter, type StoredRun } from './states/stored-run.ts';
import type { InstalledSuite, MidletEntry } from './suite.ts';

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
