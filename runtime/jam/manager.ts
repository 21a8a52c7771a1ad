import type { Profile } from '../../devices/schema.ts';
import type { SoundCommand } from '../audio/commands.ts';
import type { Input, UserInput } from '../kernel/input.ts';
import type { Picture } from '../kernel/picture.ts';
import type { Storage } from '../kernel/storage.ts';
import type { TraceEvent } from '../kernel/trace.ts';
import { WriteQueue } from '../kernel/write-queue.ts';
import { loadCard } from '../system/card-system.ts';
import { loadRecords } from '../system/record-system.ts';
import { incompatibility } from './install/compatibility.ts';
import { InstallError } from './install/install-error.ts';
import type { SuiteLibrary } from './install/library.ts';
import { type Hardware, type Launch, Run, type RunReport, type RunState } from './run.ts';
import { type PhoneAction, PhoneScreens, type PhoneView } from './screens/phone-screens.ts';
import type { SuiteSettings } from './settings/settings.ts';
import { profileWith, settingsInForce } from './settings/suite-profile.ts';

/** A MIDlet could not be launched. The message says why, in words for the user. */
export class LaunchError extends Error {
  override name = 'LaunchError';
}

interface ManagerState {
  inCall: boolean;
  /** Whether the engine has been told that it has the screen and the keypad. */
  foreground: boolean;
  /** The report of the last MIDlet that ended. */
  lastReport: RunReport | null;
}

export interface ManagerSnapshot {
  readonly manager: ManagerState;
  readonly screens: PhoneScreens['state'];
  readonly run: RunState | null;
}

/** The Java Application Manager: runs one MIDlet at a time, and shows the phone's own screens around it. */
export class ApplicationManager {
  /** Changes to record stores and the memory card that have yet to reach storage. */
  readonly writes: WriteQueue;
  private state: ManagerState = { inCall: false, foreground: true, lastReport: null };
  private run: Run | null = null;
  /** A restored run's stores are older than the stored ones, so it must not write over those. */
  private runIsRestored = false;
  /** The run whose sound the host was last given. */
  private heard: Run | null = null;
  private lastScreens: PhoneScreens;

  constructor(
    private readonly hardware: Hardware,
    private readonly storage: Storage,
    private readonly library: SuiteLibrary,
    private readonly publish: (event: TraceEvent) => void,
  ) {
    this.writes = new WriteQueue(storage);
    this.lastScreens = this.screensFor(hardware.profile);
  }

  /** The running suite's, or else the menu's. */
  get profile(): Profile {
    return this.run?.system.profile ?? this.hardware.profile;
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

  get picture(): Picture {
    const view = this.view;
    return view ? this.screens.draw(view) : (this.run as Run).system.display.picture;
  }

  /** The phone's own screens follow the profile in force, so that a call does not change the screen's size. */
  private get screens(): PhoneScreens {
    const { profile, state } = this.lastScreens;
    if (profile !== this.profile) this.lastScreens = Object.assign(this.screensFor(this.profile), { state });
    return this.lastScreens;
  }

  /** Which of the phone's own screens is up, or `null` if the screen is the MIDlet's. */
  private get view(): PhoneView | null {
    const { run } = this;
    if (this.state.inCall) return { kind: 'call' };
    if (!run) return { kind: 'menu' };
    const shown = { suite: run.suite, midlet: run.midlet };
    if (run.lifecycle.isResting) return { kind: 'paused', ...shown };
    return run.system.display.state.frames === 0 ? { kind: 'starting', ...shown } : null;
  }

  async launch(launch: Launch): Promise<void> {
    if (this.run && !this.run.lifecycle.isOver) throw new LaunchError(`${this.run.midlet.name} is still running`);
    const run = await this.load(launch);
    this.run = run;
    this.runIsRestored = false;
    this.state.foreground = true;
    this.hardware.clock.setSpeed(run.system.profile.speed.bytecodesPerSecond);
    this.screens.dismissNotice();
    run.start();
    if (this.state.inCall) run.lifecycle.setInterrupted(true);
  }

  /** Lets time pass, until about `limit` at most. */
  step(limit: number): void {
    if (this.run?.lifecycle.isOver) this.run = null;
    const { run } = this;
    if (!run) {
      this.hardware.clock.skipTo(limit);
      return;
    }
    this.shareScreen(run);
    run.step(limit);
    if (run.lifecycle.isOver) this.finish(run);
  }

  /** A call silences the MIDlet, whether or not it stops its players. */
  takeSoundCommands(): SoundCommand[] {
    const { run, heard } = this;
    this.heard = run && !run.lifecycle.isOver && !this.state.inCall ? run : null;
    if (this.heard) return this.heard.system.sound.takeCommands(this.heard !== heard);
    return heard ? [{ kind: 'reset', at: 0 }] : [];
  }

  /** Resolves once the running suite's record stores and memory card are in storage. */
  async store(): Promise<void> {
    this.collectWrites();
    await this.writes.flush();
  }

  async receive(input: Input): Promise<void> {
    if (this.run?.lifecycle.isOver) this.run = null;
    switch (input.kind) {
      case 'call':
      case 'hangup':
        return this.setInCall(input.kind === 'call');
      case 'quit':
        return this.run?.lifecycle.request('destroyApp(false)');
      case 'end':
        return this.run ? this.run.lifecycle.request('destroyApp(true)') : this.screens.goHome();
      default:
        return this.route(input);
    }
  }

  save(): ManagerSnapshot {
    return { manager: this.state, screens: this.screens.state, run: this.run?.save() ?? null };
  }

  async restore(snapshot: ManagerSnapshot): Promise<void> {
    const run = snapshot.run && (await this.load(snapshot.run.launch, snapshot.run.settings));
    if (snapshot.run) run?.restore(snapshot.run);
    this.run?.system.network.closeAll();
    this.run = run;
    this.runIsRestored = true;
    this.state = snapshot.manager;
    this.screens.state = snapshot.screens;
  }

  private screensFor(profile: Profile): PhoneScreens {
    return new PhoneScreens(profile, this.hardware.assets, this.library, this.hardware.overrides);
  }

  private async load(launch: Launch, savedSettings?: SuiteSettings): Promise<Run> {
    const suite = this.library.list().find(({ id }) => id === launch.suiteId);
    if (!suite) throw new LaunchError('That suite is not installed');
    if (!suite.midlets[launch.midlet - 1]) {
      throw new LaunchError(`${suite.name} has no MIDlet-${launch.midlet}; its last is MIDlet-${suite.midlets.length}`);
    }
    const settings = savedSettings ?? settingsInForce(suite, this.hardware.overrides);
    const obstacle = incompatibility(suite, profileWith(this.hardware.profile, settings));
    if (obstacle) throw new LaunchError(obstacle);
    await this.store();
    const files = await this.library.readFiles(suite.id).catch((error: unknown) => {
      throw error instanceof InstallError ? new LaunchError(error.message) : error;
    });
    // A copy is listed as "Name (2)", but it asks for its own stores under the name that it declares.
    const records = await loadRecords(this.storage, {
      ...suite,
      name: suite.attributes.get('MIDlet-Name') ?? suite.name,
    });
    return Run.create(
      this.hardware,
      launch,
      { suite, settings, files, records, card: await loadCard(this.storage, suite.id) },
      this.publish,
    );
  }

  private finish(run: Run): void {
    this.collectWrites();
    run.system.network.closeAll();
    run.log.record({ kind: 'end', outcome: run.outcome });
    this.state.lastReport = run.report();
    const { crash } = run.lifecycle.state;
    // After an exit the MIDlet's last screen stays until time moves on, so that a host which stops here can show it.
    if (!crash) return;
    this.screens.showCrash(run.midlet.name, crash);
    this.run = null;
  }

  private collectWrites(): void {
    if (!this.run) return;
    const { records, card } = this.run.system;
    for (const changes of [records.takeChanges(), card.takeChanges()])
      if (!this.runIsRestored) this.writes.add(changes);
  }

  private setInCall(inCall: boolean): void {
    if (this.state.inCall === inCall) return;
    this.state.inCall = inCall;
    this.run?.lifecycle.setInterrupted(inCall);
  }

  private shareScreen(run: Run): void {
    const foreground = !this.state.inCall && !run.lifecycle.isResting;
    if (foreground === this.state.foreground) return;
    this.state.foreground = foreground;
    run.engine.setForeground(foreground);
  }

  private async route(input: UserInput): Promise<void> {
    const view = this.view;
    if (this.run && (!view || view.kind === 'starting')) {
      this.shareScreen(this.run);
      this.run.engine.input(input);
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
        await this.store();
        return this.library.remove(action.suiteId);
      case 'resume':
        return this.run?.lifecycle.request('startApp');
      default:
        return this.receive({ kind: action.kind });
    }
  }
}
