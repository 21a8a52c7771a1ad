import type { Debuggee } from '../jvm/debug/debuggee.ts';
import { JavaEngine } from '../jvm/engine.ts';
import { isApiInput } from '../kernel/api-input.ts';
import type { Input } from '../kernel/input.ts';
import type { SmsInput } from '../kernel/sms.ts';
import type { Storage } from '../kernel/storage.ts';
import type { TraceEvent } from '../kernel/trace.ts';
import { WriteQueue } from '../kernel/write-queue.ts';
import type { Recorder } from '../recording/recorder.ts';
import type { Fault } from './faults/fault.ts';
import { Foreground, type ForegroundSnapshot } from './foreground.ts';
import type { Hardware } from './hardware.ts';
import { diagnostic } from './install/diagnostic.ts';
import { InstallError, messageOf } from './install/install-error.ts';
import type { SuiteLibrary } from './install/library.ts';
import type { Launch } from './launch.ts';
import { LaunchError, loadSuite, refuseLaunch } from './loader.ts';
import { Run, type RunState } from './run.ts';
import { type RunReport, reportOf } from './run-report.ts';
import type { PhoneAction } from './screens/page.ts';
import type { StoredRun } from './states/stored-run.ts';

interface ManagerState {
  /** The report of the last MIDlet that ended. */
  lastReport: RunReport | null;
  lastFault: Fault | null;
}

export interface ManagerSnapshot {
  readonly manager: ManagerState;
  readonly foreground: ForegroundSnapshot;
  readonly run: RunState | null;
}

export interface ManagerHooks {
  publish(event: TraceEvent): void;
  /** Ends a suite if an earlier visit left it running, so that it saves before anything else uses its saves. */
  endStoredGame(suiteId: string): Promise<void>;
}

/** The Java Application Manager: launches, runs and ends one MIDlet at a time, and stores what it writes. */
export class ApplicationManager {
  readonly foreground: Foreground;
  /** Changes to record stores and the memory card that have yet to reach storage. */
  readonly writes: WriteQueue;
  /** If set, it is given each Java machine before that runs or is restored. */
  debuggeeClass: typeof Debuggee | null = null;
  private state: ManagerState = { lastReport: null, lastFault: null };
  private run: Run | null = null;
  /** The recorder of the last MIDlet that ended. */
  private lastRecorder: Recorder | null = null;
  /** The suite that has just ended, until the state that it could be resumed from is deleted. */
  private endedSuiteId: string | null = null;

  constructor(
    private readonly hardware: Hardware,
    private readonly storage: Storage,
    private readonly library: SuiteLibrary,
    readonly hooks: ManagerHooks,
  ) {
    this.writes = new WriteQueue(storage);
    this.foreground = new Foreground(hardware, library, () => this.run);
  }

  get currentRun(): Run | null {
    return this.run;
  }

  get report(): RunReport | null {
    return this.run ? reportOf(this.run) : this.state.lastReport;
  }

  get fault(): Fault | null {
    return this.run ? this.run.fault : this.state.lastFault;
  }

  get frames(): number {
    return this.run?.system.display.state.frames ?? this.state.lastReport?.frames ?? 0;
  }

  /** When `servePush` next has something to do. It waits for the end of a running MIDlet, and of a call. */
  get nextPushAt(): number {
    const isBusy = this.run?.lifecycle.isOver === false || this.foreground.inCall;
    const date = isBusy ? Number.POSITIVE_INFINITY : this.library.push.dueDate;
    return Number.isFinite(date) ? Math.floor(this.hardware.clock.now) + date - this.date : date;
  }

  /** The handset's clock is set only at a launch, and falls behind the host's whenever the handset is not run. */
  private get date(): number {
    const { clock, wallClock } = this.hardware;
    return Math.max(clock.date, wallClock?.().date ?? clock.date);
  }

  async launch(launch: Launch): Promise<void> {
    if (this.run && !this.run.lifecycle.isOver) throw new LaunchError(`${this.run.midlet.name} is still running`);
    await this.store();
    await this.hooks.endStoredGame(launch.suiteId);
    const run = await this.load(launch);
    this.run = run;
    this.foreground.handOver({ inCall: this.foreground.inCall, foreground: true });
    this.hardware.clock.setSpeed(run.system.profile.speed.bytecodesPerSecond);
    this.library.push.noteLaunch(launch.suiteId, launch.cause);
    run.start();
    if (!this.foreground.inCall) return;
    run.recorder.addInput(this.hardware.clock.now, { kind: 'call' });
    run.lifecycle.setInterrupted(true);
  }

  /** Launches the MIDlet that an alarm or a message is due for, or asks the user whether to. */
  async servePush(): Promise<void> {
    const request = this.library.push.takeRequest(this.date);
    if (!request) return;
    this.run = null;
    const { needsConsent, ...launch } = request;
    if (needsConsent) this.foreground.screens.askToLaunch(launch);
    else await this.perform({ kind: 'launch', ...launch });
  }

  /** Removes a suite that is not running, and keeps its saves. */
  async remove(suiteId: string): Promise<void> {
    await this.store();
    await this.hooks.endStoredGame(suiteId);
    await this.library.remove(suiteId);
  }

  /** Lets time pass, until about `limit` at most. */
  step(limit: number): void {
    if (this.run?.lifecycle.isOver) this.run = null;
    const { run } = this;
    if (!run) {
      this.hardware.clock.skipTo(Math.min(limit, this.nextPushAt));
      return;
    }
    this.foreground.tell(run);
    run.step(limit);
    if (run.lifecycle.isOver) this.finish(run);
  }

  /** Resolves once the running suite's record stores and memory card are in storage. */
  async store(): Promise<void> {
    this.collectWrites();
    await this.writes.flush();
    if (this.endedSuiteId === null) return;
    await this.library.states.delete(this.endedSuiteId, 'resume');
    this.endedSuiteId = null;
  }

  /** The recording of the running MIDlet, or else of the last one. */
  recording(): Uint8Array | null {
    if (this.run) return this.run.isRecorded ? this.run.recording() : null;
    return this.lastRecorder?.write() ?? null;
  }

  /** @param at When the input was due. The clock may be past that by part of a time slice. */
  receive(input: Input, at: number): Promise<void> {
    if (this.run?.lifecycle.isOver) this.run = null;
    this.run?.recorder.addInput(at, input);
    return this.actOn(input);
  }

  private async actOn(input: Input): Promise<void> {
    switch (input.kind) {
      case 'call':
      case 'hangup':
        return this.foreground.setInCall(input.kind === 'call');
      case 'pause':
        return this.run?.lifecycle.request('pauseApp');
      case 'resume':
        return this.foreground.inCall ? undefined : this.run?.lifecycle.request('startApp');
      case 'collect':
        return this.run?.engine.collect();
      case 'sms':
        return this.deliver(input);
      case 'quit':
        return this.run?.lifecycle.request('destroyApp(false)');
      case 'end':
        return this.run ? this.run.lifecycle.request('destroyApp(true)') : this.foreground.screens.goHome();
      default:
        return isApiInput(input) ? this.run?.input(input) : this.perform(this.foreground.route(input));
    }
  }

  save(): ManagerSnapshot {
    return { manager: this.state, foreground: this.foreground.save(), run: this.run?.save() ?? null };
  }

  /** The snapshot's saves take the place of the stored ones, which are kept. A failure changes nothing. */
  async restore(snapshot: ManagerSnapshot): Promise<void> {
    await this.store();
    const run = snapshot.run && (await this.restoreRun(snapshot.run));
    this.run?.system.network.closeAll();
    this.run = run;
    this.state = snapshot.manager;
    this.foreground.restore(snapshot.foreground);
  }

  /** The manager's part of a state file. */
  storeRun(run: Run): Omit<StoredRun, 'now' | 'clock'> {
    this.collectWrites();
    return { ...this.foreground.state, ...run.store() };
  }

  /** Replaces the running MIDlet, if there is one, with a run that continues from a state. */
  adopt(run: Run, { inCall, foreground }: StoredRun): void {
    this.run?.system.network.closeAll();
    this.run = run;
    this.foreground.handOver({ inCall, foreground });
    this.foreground.screens.select(run.suite.id);
    run.announceJump('loadState');
  }

  /** Makes a run, and does not start it. */
  async load(launch: Launch, storage = this.storage): Promise<Run> {
    await this.store();
    const loaded = await loadSuite(this.hardware, storage, this.library, launch);
    const push = launch.push ?? this.library.push.stateAtLaunch(launch.suiteId);
    // An engine loads files of its own, which a page may fail to download.
    const run = await Run.create(this.hardware, { ...launch, push }, loaded, this.hooks.publish).catch(
      (cause: unknown) =>
        refuseLaunch(new InstallError(907, diagnostic('notStarted', loaded.suite.name, messageOf(cause)), { cause })),
    );
    if (this.debuggeeClass && run.engine instanceof JavaEngine) new this.debuggeeClass(run.engine.machine);
    return run;
  }

  private async restoreRun(state: RunState): Promise<Run> {
    const run = await this.load(state.launch);
    if (run.recorder.state.start.jarHash !== state.recorder.start.jarHash) {
      throw new LaunchError(`${run.suite.name} has been updated since then`);
    }
    run.restore(state);
    await this.library.saves.replace(run.suite, state.saves);
    return run;
  }

  private finish(run: Run): void {
    this.collectWrites();
    this.library.push.set(run.suite.id, run.system.push.state.record);
    this.library.push.noteEnd(run.suite, run.midlet.className, this.hardware.clock.date, run.outcome === 'crashed');
    run.finish();
    this.endedSuiteId = run.suite.id;
    this.lastRecorder = run.isRecorded ? run.recorder : null;
    this.state.lastReport = reportOf(run);
    this.state.lastFault = run.fault;
    const { crash } = run.lifecycle.state;
    // After an exit the MIDlet's last screen stays until time moves on, so that a host which stops here can show it.
    if (!crash) return;
    this.foreground.screens.showCrash(run.midlet.name, crash);
    this.run = null;
  }

  private collectWrites(): void {
    const { run, library, writes } = this;
    if (run) writes.add(run.takeChanges());
    if (run && !run.lifecycle.isOver) library.push.set(run.suite.id, run.system.push.state.record);
    writes.add(library.push.takeChanges());
  }

  private deliver(sms: SmsInput): void {
    const { run } = this;
    const isAccepted = run?.system.push.accept(sms) || this.library.push.accept(sms, this.date, run?.suite.id);
    const entry = { ...sms, kind: 'received', isAccepted } as const;
    if (run) run.log.record(entry);
    else this.hooks.publish({ at: 0, ...entry });
    run?.engine.receive?.(sms);
  }

  private async perform(action: PhoneAction | null): Promise<void> {
    if (!action) return;
    switch (action.kind) {
      case 'launch':
        return this.launch({ ...action, attributes: new Map() }).catch((error: unknown) => {
          if (!(error instanceof LaunchError)) throw error;
          this.foreground.screens.showProblem(error.message);
        });
      case 'remove':
        return this.remove(action.suiteId);
      default:
        return this.actOn({ kind: action.kind });
    }
  }
}
