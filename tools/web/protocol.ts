import type {
  Caller,
  Departure,
  HttpAnswer,
  HttpRequest,
  Input,
  InstallOptions,
  InstallResult,
  MidletState,
  Profile,
  Stereo,
  SuiteFile,
  TraceEvent,
} from '../../runtime/index.ts';
import type { Frame, Size, Turns } from '../shared/frame.ts';
import type { InspectorApi } from './inspector-protocol.ts';
import type { LibraryApi } from './library-protocol.ts';

/** The rate of the sound that the Worker makes, in frames a second. */
export const SAMPLE_RATE = 48_000;

/** What the page may ask of the Worker. The page makes one call at a time. */
export interface PhoneApi {
  readonly inspector: InspectorApi;
  readonly library: LibraryApi;
  readonly past: PastApi;
  readonly film: FilmApi;
  readonly stock: StockApi;
  /** Switches a phone on, after switching off any that was. */
  switchOn(options: PowerOnOptions): Promise<Update>;
  /** Ends the running MIDlet as the red key does, and stores its records. */
  endMidlet(): Promise<Update>;
  advance(step: Step): Promise<Update>;
  install(files: readonly SuiteFile[], options: InstallOptions): Promise<InstallOutcome>;
  /** Installs a new build of a suite over the old, and launches the MIDlet of it that was running, or else its first. */
  relaunch(jar: SuiteFile): Promise<void>;
  /** Ends the running MIDlet, and shows a replay in the phone's place. A file that will not do changes nothing. */
  startReplay(file: Uint8Array): Promise<void>;
  stopReplay(): Promise<void>;
}

export interface Step {
  /** Real time. The phone runs for `speed` times as long. */
  ms: number;
  speed: number;
  /** They happen first. */
  inputs: readonly Input[];
  /** Whether to mix sound. */
  isHeard: boolean;
  /** Whether to show earlier and earlier screens, and leave the phone as it is until `PastApi.resume`. */
  isRewinding: boolean;
  /** How frames are to be turned. */
  turns: Turns;
}

/** The saves that going back has set aside. */
export interface NewerSaves {
  suiteId: string;
  keptId: string;
}

/** Going back in time. A restore resolves to `null` if the saves were the same then. */
export interface PastApi {
  snapshot(): Promise<Uint8Array>;
  restore(snapshot: Uint8Array, suiteId: string): Promise<NewerSaves | null>;
  /** Carries on from the moment that rewinding has reached. */
  resume(): Promise<NewerSaves | null>;
  /** That of the running MIDlet, or else of the last one. */
  recording(): Promise<Uint8Array | null>;
}

/** Makes a GIF of what the screen shows. */
export interface FilmApi {
  start(): Promise<void>;
  finish(): Promise<Uint8Array | null>;
}

/** What the phone downloads after its menu shows. These calls do not wait their turn. */
export interface StockApi {
  /** Gets the TypeScript engine, and the bundled JARs that the phone lacks. What fails is left until it is wanted. */
  fetchRest(): Promise<void>;
  /** Gives up the download that the phone is waiting for. */
  stopWaiting(): Promise<void>;
}

/** A bundled suite's download, which the phone is waiting for. */
export interface Wait {
  name: string;
  bytes: number;
  /** `null` if it is not known how much is left. */
  total: number | null;
}

/** Sent by the Worker, unasked, as a wait goes on, and with `null` when it is over. */
export interface WaitMessage {
  wait: Wait | null;
}

/** How the page gives the Worker its network. */
export interface ConnectionApi {
  /** Comes before any other call. */
  connect(gateway: GatewayApi): Promise<void>;
  /** Says which suites may use the network and which may not, by their ids. */
  setDecisions(decisions: ReadonlyMap<string, boolean>): Promise<void>;
}

export type WorkerApi = PhoneApi & ConnectionApi;

/** What the Worker may ask of the page. It numbers its calls. */
export interface GatewayApi {
  send(call: number, request: HttpRequest, suite: Caller): Promise<HttpAnswer>;
  cancel(call: number): void;
}

export interface PowerOnOptions {
  profile: Profile;
  seed: number;
  startTime: number;
  locale?: string;
}

/** What the page shows about the phone, apart from its screen. */
export interface Status {
  running: { name: string; state: MidletState | null } | null;
  /** The running suite, or else the last one. */
  suite: { id: string; name: string } | null;
  /** The profile in force, which may be the running suite's own. */
  handset: Appearance | null;
  inCall: boolean;
  /** Whether a text field has the focus. */
  takesText: boolean;
  /** Whether the user has installed any beside the bundled ones. */
  hasOwnSuites: boolean;
  /** Rises whenever the installed suites change. */
  shelfVersion: number;
  /** How far back the screen is, while the user rewinds. */
  secondsBack: number | null;
  /** The GIF that is being made. It takes no more once it is full. */
  film: { seconds: number; isFull: boolean } | null;
  replay: { name: string; percent: number; departure: Departure | null; hasOtherCosts: boolean } | null;
}

/** What the page needs of a profile to draw its handset. */
export interface Appearance {
  id: string;
  name: string;
  screen: Size;
  hasTouch: boolean;
}

export function appearanceOf({ id, name, screen, keypad }: Profile): Appearance {
  return { id, name, screen, hasTouch: keypad.touch };
}

export type Update =
  /** `frame` is `null` if the screen has not changed, and `sound` if there is none to hear. */
  | { kind: 'ran'; status: Status; frame: Frame | null; sound: Stereo | null; events: TraceEvent[] }
  /** The browser refused a write. Nothing after it is shown, and the next call tries it again. */
  | { kind: 'refused'; reason: string };

/** An `InstallError`, which would lose its fields on the way to the page. */
export interface InstallFailure {
  kind: 'failed';
  status: number;
  statusText: string;
  message: string;
}

export type InstallOutcome = InstallResult | InstallFailure;

/** Sent by the Worker, unasked, around work that the page must stop if it goes on for too long. */
export interface WatchdogMessage {
  isWatched: boolean;
}
