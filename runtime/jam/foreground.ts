import type { SoundCommand } from '../audio/commands.ts';
import type { UserInput } from '../kernel/input.ts';
import type { Picture } from '../kernel/picture.ts';
import type { Profile } from '../kernel/profile.ts';
import type { Hardware } from './hardware.ts';
import type { SuiteLibrary } from './install/library.ts';
import type { Run } from './run.ts';
import type { PhoneAction, PhoneView } from './screens/page.ts';
import { PhoneScreens } from './screens/phone-screens.ts';

interface ForegroundState {
  inCall: boolean;
  /** Whether the engine has been told that it has the screen and the keypad. */
  foreground: boolean;
}

export interface ForegroundSnapshot {
  readonly state: ForegroundState;
  readonly screens: PhoneScreens['state'];
}

/** Decides who has the screen, the keypad and the loudspeaker: the MIDlet, a call, or the phone's own screens. */
export class Foreground {
  state: ForegroundState = { inCall: false, foreground: true };
  /** The run whose sound the host was last given. */
  private audibleRun: Run | null = null;
  private lastScreens: PhoneScreens;

  constructor(
    private readonly hardware: Hardware,
    private readonly library: SuiteLibrary,
    private readonly currentRun: () => Run | null,
  ) {
    this.lastScreens = this.screensFor(hardware.profile);
  }

  /** The running suite's profile, or else the menu's. */
  get profile(): Profile {
    return this.currentRun()?.profile ?? this.hardware.profile;
  }

  get inCall(): boolean {
    return this.state.inCall;
  }

  get takesText(): boolean {
    return this.view === null && (this.currentRun() as Run).system.display.state.takesText;
  }

  get picture(): Picture {
    const view = this.view;
    return view ? this.screens.draw(view) : (this.currentRun() as Run).system.display.picture;
  }

  /** The phone's own screens use the active profile, so that a call does not change the screen's size. */
  get screens(): PhoneScreens {
    const { profile, state } = this.lastScreens;
    if (profile !== this.profile) this.lastScreens = Object.assign(this.screensFor(this.profile), { state });
    return this.lastScreens;
  }

  /** Which of the phone's own screens is showing, or `null` if the MIDlet has the screen. */
  private get view(): PhoneView | null {
    const run = this.currentRun();
    if (this.inCall) return { kind: 'call' };
    if (!run) return { kind: 'menu' };
    const shown = { suite: run.suite, midlet: run.midlet };
    if (run.lifecycle.staysPaused) return { kind: 'paused', ...shown };
    return run.system.display.state.frames === 0 ? { kind: 'starting', ...shown } : null;
  }

  /** Makes way for a new run, which starts in this state. */
  handOver(state: ForegroundState): void {
    this.state = state;
    this.screens.dismissNotice();
  }

  setInCall(inCall: boolean): void {
    if (this.inCall === inCall) return;
    this.state.inCall = inCall;
    this.currentRun()?.lifecycle.setInterrupted(inCall);
  }

  /** Tells a run's engine if it has gained or lost the screen and the keypad. */
  tell(run: Run): void {
    const foreground = !this.inCall && !run.lifecycle.staysPaused;
    if (foreground === this.state.foreground) return;
    this.state.foreground = foreground;
    run.engine.setForeground(foreground);
  }

  /** Gives an input to whoever has the keypad. Returns what the phone's own screens then ask for, if anything. */
  route(input: UserInput): PhoneAction | null {
    const [run, view] = [this.currentRun(), this.view];
    if (run && (!view || view.kind === 'starting')) {
      this.tell(run);
      run.input(input);
      return null;
    }
    return view && this.screens.input(view, input);
  }

  /** A call silences the MIDlet, whether or not it stops its players. */
  takeSoundCommands(): SoundCommand[] {
    const [run, lastAudible] = [this.currentRun(), this.audibleRun];
    this.audibleRun = run && !run.lifecycle.isOver && !this.inCall ? run : null;
    if (this.audibleRun) return this.audibleRun.system.sound.takeCommands(this.audibleRun !== lastAudible);
    return lastAudible ? [{ kind: 'reset', at: 0 }] : [];
  }

  save(): ForegroundSnapshot {
    return { state: this.state, screens: this.screens.state };
  }

  restore({ state, screens }: ForegroundSnapshot): void {
    this.state = state;
    this.screens.state = screens;
  }

  private screensFor(profile: Profile): PhoneScreens {
    const { assets, overrides, locale } = this.hardware;
    return new PhoneScreens(profile, assets, this.library, overrides, locale);
  }
}
