import type { SoundCommand } from '../audio/commands.ts';
import type { Debuggee } from '../jvm/debug/debuggee.ts';
import { JavaEngine } from '../jvm/engine.ts';
import { isApiInput } from '../kernel/api-input.ts';
import type { Input, UserInput } from '../kernel/input.ts';
import type { Picture } from '../kernel/picture.ts';
import type { Profile } from '../kernel/profile.ts';
import type { SmsInput } from '../kernel/sms.ts';
import type { Storage } from '../kernel/storage.ts';
import type { TraceEvent } from '../kernel/trace.ts';
import { WriteQueue } from '../kernel/write-queue.ts';
import type { Recorder } from '../recording/recorder.ts';
import type { Fault } from './faults/fault.ts';
import { diagnostic } from './install/diagnostic.ts';
import { InstallError, messageOf } from './install/install-error.ts';
import type { SuiteLibrary } from './install/library.ts';
import { LaunchError, loadSuite, refuseLaunch } from './loader.ts';
import { type Hardware, type Launch, Run, type RunReport, type RunState } from './run.ts';
import type { PhoneAction, PhoneView } from './screens/page.ts';
import { PhoneScreens } from './screens/phone-screens.ts';
import type { StoredRun } from './states/stored-run.ts';

interface ManagerState {
  inCall: boolean;
  /** Whether the engine has been told that it has the screen and the keypad. */
  foreground: boolean;
  /** The report of the last MIDlet that ended. */
  lastReport: RunReport | null;
  lastFault: Fault | null;
}

export interface ManagerSnapshot {
  readonly manager: ManagerState;
  readonly screens: PhoneScreens['state'];
  readonly run: RunState | null;
}

export interface ManagerHooks {
  publish(event: TraceEvent): void;
  /** Ends a suite if an earlier visit left it running, so that it saves before anything else uses its saves. */
  endStoredGame(suiteId: string): Promise<void>;
}

/** The Java Application Manager: runs one MIDlet at a time, and shows the phone's own screens around it. */
export class ApplicationManager {
  /** Changes to record stores and the memory card that have yet to reach storage. */
  readonly writes: WriteQueue;
  /** If set, it is given each Java machine before that runs or is restored. */
  debuggeeClass: typeof Debuggee | null = null;
  private state: ManagerState = { inCall: false, foreground: true, lastReport: null, lastFault: null };
  private run: Run | null = null;
  /** The recorder of the last MIDlet that ended. */
  private lastRecorder: Recorder | null = null;
  /** The run whose sound the host was last given. */
  private audibleRun: Run | null = null;
  private lastScreens: PhoneScreens;
  /** The suite that has just ended, until the state that it could be resumed from is deleted. */
  private endedSuiteId: string | null = null;

  constructor(
    private readonly hardware: Hardware,
    private readonly storage: Storage,
    private readonly library: SuiteLibrary,
    readonly hooks: ManagerHooks,
  ) {
    this.writes = new WriteQueue(storage);
    this.lastScreens = this.screensFor(hardware.profile);
  }

  /** The running suite's profile, or else the menu's. */
  get profile(): Profile {
    return this.run?.profile ?? this.hardware.profile;
  }

  get currentRun(): Run | null {
    return this.run;
  }

  get takesText(): boolean {
    return this.view === null && (this.run as Run).system.display.state.takesText;
  }

  get inCall(): boolean {
    return this.state.inCall;
  }

  get report(): RunReport | null {
    return this.run?.report() ?? this.state.lastReport;
  }

  get fault(): Fault | null {
    return this.run ? this.run.fault : this.state.lastFault;
  }

  get frames(): number {
    return this.run?.system.display.state.frames ?? this.state.lastReport?.frames ?? 0;
  }

  get picture(): Picture {
    const view = this.view;
    return view ? this.screens.draw(view) : (this.run as Run).system.display.picture;
  }

  /** When `servePush` next has something to do. It waits for the end of a running MIDlet, and of a call. */
  get nextPushAt(): number {
    const isBusy = this.run?.lifecycle.isOver === false || this.state.inCall;
    const date = isBusy ? Number.POSITIVE_INFINITY : this.library.push.dueDate;
    return Number.isFinite(date) ? Math.floor(this.hardware.clock.now) + date - this.date : date;
  }

  /** The handset's clock is set only at a launch, and falls behind the host's whenever the handset is not run. */
  private get date(): number {
    const { clock, wallClock } = this.hardware;
    return Math.max(clock.date, wallClock?.().date ?? clock.date);
  }

  /** The phone's own screens use the active profile, so that a call does not change the screen's size. */
  private get screens(): PhoneScreens {
    const { profile, state } = this.lastScreens;
    if (profile !== this.profile) this.lastScreens = Object.assign(this.screensFor(this.profile), { state });
    return this.lastScreens;
  }

  /** Which of the phone's own screens is showing, or `null` if the MIDlet has the screen. */
  private get view(): PhoneView | null {
    const { run } = this;
    if (this.state.inCall) return { kind: 'call' };
    if (!run) return { kind: 'menu' };
    const shown = { suite: run.suite, midlet: run.midlet };
    if (run.lifecycle.staysPaused) return { kind: 'paused', ...shown };
    return run.system.display.state.frames === 0 ? { kind: 'starting', ...shown } : null;
  }

  /** Selects a suite in the menu. */
  selectSuite(suiteId: string): void {
    this.screens.select(suiteId);
  }

  async launch(launch: Launch): Promise<void> {
    if (this.run && !this.run.lifecycle.isOver) throw new LaunchError(`${this.run.midlet.name} is still running`);
    await this.store();
    await this.hooks.endStoredGame(launch.suiteId);
    const run = await this.load(launch);
    this.run = run;
    this.state.foreground = true;
    this.hardware.clock.setSpeed(run.system.profile.speed.bytecodesPerSecond);
    this.screens.dismissNotice();
    this.library.push.noteLaunch(launch.suiteId, launch.cause);
    run.start();
    if (!this.state.inCall) return;
    run.recorder.addInput(this.hardware.clock.now, { kind: 'call' });
    run.lifecycle.setInterrupted(true);
  }

  /** Launches the MIDlet that an alarm or a message is due for, or asks the user whether to. */
  async servePush(): Promise<void> {
    const request = this.library.push.takeRequest(this.date);
    if (!request) return;
    this.run = null;
    const { needsConsent, ...launch } = request;
    if (needsConsent) this.screens.askToLaunch(launch);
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
    this.shareScreen(run);
    run.step(limit);
    if (run.lifecycle.isOver) this.finish(run);
  }

  /** A call silences the MIDlet, whether or not it stops its players. */
  takeSoundCommands(): SoundCommand[] {
    const { run, audibleRun } = this;
    this.audibleRun = run && !run.lifecycle.isOver && !this.state.inCall ? run : null;
    if (this.audibleRun) return this.audibleRun.system.sound.takeCommands(this.audibleRun !== audibleRun);
    return audibleRun ? [{ kind: 'reset', at: 0 }] : [];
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
        return this.setInCall(input.kind === 'call');
      case 'pause':
        return this.run?.lifecycle.request('pauseApp');
      case 'resume':
        return this.state.inCall ? undefined : this.run?.lifecycle.request('startApp');
      case 'collect':
        return this.run?.engine.collect();
      case 'sms':
        return this.deliver(input);
      case 'quit':
        return this.run?.lifecycle.request('destroyApp(false)');
      case 'end':
        return this.run ? this.run.lifecycle.request('destroyApp(true)') : this.screens.goHome();
      default:
        return isApiInput(input) ? this.run?.input(input) : this.route(input);
    }
  }

  save(): ManagerSnapshot {
    return { manager: this.state, screens: this.screens.state, run: this.run?.save() ?? null };
  }

  /** The snapshot's saves take the place of the stored ones, which are kept. A failure changes nothing. */
  async restore(snapshot: ManagerSnapshot): Promise<void> {
    await this.store();
    const run = snapshot.run && (await this.restoreRun(snapshot.run));
    this.run?.system.network.closeAll();
    this.run = run;
    this.state = snapshot.manager;
    this.screens.state = snapshot.screens;
  }

  /** The manager's part of a state file. */
  storeRun(run: Run): Omit<StoredRun, 'now' | 'clock'> {
    this.collectWrites();
    return { inCall: this.state.inCall, foreground: this.state.foreground, ...run.store() };
  }

  /** Replaces the running MIDlet, if there is one, with a run that continues from a state. */
  adopt(run: Run, { inCall, foreground }: StoredRun): void {
    this.run?.system.network.closeAll();
    this.run = run;
    Object.assign(this.state, { inCall, foreground });
    this.screens.dismissNotice();
    this.screens.select(run.suite.id);
    run.announceJump('loadState');
  }

  private screensFor(profile: Profile): PhoneScreens {
    const { assets, overrides, locale } = this.hardware;
    return new PhoneScreens(profile, assets, this.library, overrides, locale);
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
    this.state.lastReport = run.report();
    this.state.lastFault = run.fault;
    const { crash } = run.lifecycle.state;
    // After an exit the MIDlet's last screen stays until time moves on, so that a host which stops here can show it.
    if (!crash) return;
    this.screens.showCrash(run.midlet.name, crash);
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

  private setInCall(inCall: boolean): void {
    if (this.state.inCall === inCall) return;
    this.state.inCall = inCall;
    this.run?.lifecycle.setInterrupted(inCall);
  }

  private shareScreen(run: Run): void {
    const foreground = !this.state.inCall && !run.lifecycle.staysPaused;
    if (foreground === this.state.foreground) return;
    this.state.foreground = foreground;
    run.engine.setForeground(foreground);
  }

  private async route(input: UserInput): Promise<void> {
    const view = this.view;
    if (this.run && (!view || view.kind === 'starting')) {
      this.shareScreen(this.run);
      this.run.input(input);
      return;
    }
    const action = view && this.screens.input(view, input);
    if (action) await this.perform(action);
  }

  private async perform(action: PhoneAction): Promise<void> {
    switch (action.kind) {
      case 'launch':
        return this.launch({ ...action, attributes: new Map() }).catch((error: unknown) => {
          if (!(error instanceof LaunchError)) throw error;
          this.screens.showProblem(error.message);
        });
      case 'remove':
        return this.remove(action.suiteId);
      default:
        return this.actOn({ kind: action.kind });
    }
  }
}
