import type {
  Caller,
  Divergence,
  Export,
  Fault,
  Handset,
  HttpAnswer,
  HttpRequest,
  Input,
  InstallOptions,
  InstallResult,
  MidletState,
  Orientation,
  Profile,
  Stereo,
  SuiteFile,
  TraceEvent,
} from '../../runtime/index.ts';
import type { Frame, QuarterTurns, Size } from '../shared/frame.ts';
import type { DebugApi } from './debug-protocol.ts';
import type { InspectorApi } from './inspector-protocol.ts';
import type { LibraryApi, PreviewApi, Refusal } from './library-protocol.ts';
import type { NewerSaves, StatesApi } from './states-protocol.ts';
import type { WalkApi } from './walk-protocol.ts';

/** The rate of the sound that the Worker makes, in frames a second. */
export const SAMPLE_RATE = 48_000;

/** What the page may ask of the Worker. The page makes one call at a time. */
export interface PhoneApi extends DebugApi {
  readonly inspector: InspectorApi;
  readonly library: LibraryApi;
  readonly walker: WalkApi;
  readonly states: StatesApi;
  readonly previews: PreviewApi;
  readonly rewind: RewindApi;
  readonly gif: GifApi;
  readonly prefetcher: PrefetchApi;
  /** Switches a phone on, after switching off any that was. */
  switchOn(options: PowerOnOptions): Promise<Update>;
  /** Stores the running game's state, for a later visit to continue. */
  storeState(): Promise<void>;
  /** As `storeState`, for another tab. If the state cannot be stored, it ends the MIDlet as the red key does. */
  handOver(): Promise<Update>;
  advance(step: Step): Promise<Update>;
  /** Says which suites may use the network and which may not, by their ids. */
  setDecisions(decisions: ReadonlyMap<string, boolean>): Promise<void>;
  install(files: readonly SuiteFile[], options: InstallOptions): Promise<InstallOutcome>;
  /** Installs a new build of a suite over the old, and launches the MIDlet of it that was running, or else its first. */
  relaunch(jar: SuiteFile): Promise<void>;
  /** Ends the running MIDlet, and shows a replay in the phone's place. An invalid file changes nothing. */
  startReplay(file: Uint8Array): Promise<void>;
  stopReplay(): Promise<void>;
}

/** One phone's part of a step. */
export interface PhoneStep {
  /** The inputs are sent before time advances. */
  inputs: readonly Input[];
  /** Whether to mix sound. */
  needsSound: boolean;
  /** The rotation to apply to frames. */
  turns: QuarterTurns;
}

export interface Step extends PhoneStep {
  /** Real time. The phone runs for `speed` times as long. */
  ms: number;
  speed: number;
  /** Whether to show earlier and earlier screens, and leave the phone as it is until `RewindApi.resume`. */
  isRewinding: boolean;
  second?: PhoneStep;
}

export interface RewindApi {
  /** Resumes from the point that rewinding has reached. Resolves to `null` if that did not change the saves. */
  resume(): Promise<NewerSaves | null>;
  /** The recording of the running MIDlet, or else of the last one. */
  recording(): Promise<{ file: Uint8Array; holdsLocation: boolean; fullAfterMs: number | null } | null>;
}

/** Makes a GIF of what the screen shows. */
export interface GifApi {
  start(): Promise<void>;
  finish(): Promise<Uint8Array | null>;
}

/** The downloads that start after the menu shows. These calls are not queued with the others. */
export interface PrefetchApi {
  /** Downloads the TypeScript engine and the missing bundled JARs. A failed download is tried again when it is needed. */
  prefetchAll(): Promise<void>;
  /** Gives up the download that the phone is waiting for. */
  stopWaiting(): Promise<void>;
}

/** A bundled suite's download, which the phone is waiting for. */
export interface PendingDownload {
  name: string;
  bytes: number;
  /** `null` if it is not known how much is left. */
  total: number | null;
}

/** The Worker sends this as a download progresses, and with `null` when it is over. */
export interface WaitMessage {
  wait: PendingDownload | null;
}

/** The first phone, and what belongs to the Worker as a whole. */
export interface WorkerApi extends PhoneApi {
  /** It advances and is handed over with the first. */
  readonly second: PhoneApi | null;
  /** Gives the first phone its network. Comes before any other call. */
  connect(gateway: GatewayApi): Promise<void>;
  addSecond(gateway: GatewayApi): Promise<void>;
  /** Stores the second phone's game, and takes the phone out of range. */
  removeSecond(): Promise<void>;
  /** Resolves to the suite's id on the second phone, and to whether that phone lacked this version of it. */
  copyToSecond(suiteId: string): Promise<{ id: string; isNew: boolean } | null>;
  /** Whether a second phone has ever been added in this browser. */
  hasSecondLibrary(): Promise<boolean>;
  /** The second phone's handset file, even while that phone is put away. */
  exportSecond(): Promise<Export>;
  /** Links the first phone to a friend's. The port carries the messages of link-protocol.ts. */
  link(port: MessagePort): Promise<void>;
}

/** What the Worker may ask of the page. It numbers its calls. */
export interface GatewayApi {
  send(call: number, request: HttpRequest, suite: Caller): Promise<HttpAnswer>;
  cancel(call: number): void;
}

export interface PowerOnOptions {
  profile: Profile;
  phoneId?: number;
  seed: number;
  startTime: number;
  locale?: string;
}

/** What the page shows about the phone, apart from its screen. */
export interface Status {
  running: { name: string; state: MidletState | null } | null;
  /** The running suite, or else the last one. */
  suite: { id: string; name: string } | null;
  /** The active profile, which may be the running suite's own. */
  handset: Appearance | null;
  /** Why the running MIDlet has stalled, or the last one failed. A replay has none. */
  fault: Fault | null;
  inCall: boolean;
  /** Whether a text field has the focus. */
  takesText: boolean;
  /** `null` in the menu and in a replay, which has its own inputs. */
  sensors: Handset['sensorUse'];
  /** How the user holds the phone, if the running suite listens for that. */
  heldAs: Orientation | null;
  /** Whether the user has installed any beside the bundled ones. */
  hasOwnSuites: boolean;
  /** Rises whenever the installed suites change. */
  libraryVersion: number;
  /** Rises whenever the save states change. */
  statesVersion: number;
  /** Why the running game's state is not being stored, if it is not. */
  resumeProblem: string | null;
  /** How far back the screen is, while the user rewinds. */
  secondsBack: number | null;
  /** The GIF that is being recorded. It takes no more frames once it is full. */
  gif: { seconds: number; isFull: boolean } | null;
  replay: { name: string; percent: number; divergence: Divergence | null; hasOtherCosts: boolean } | null;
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

export interface PhoneUpdate {
  status: Status;
  /** `null` if the screen has not changed. */
  frame: Frame | null;
  /** `null` if there is none to hear. */
  sound: Stereo | null;
  events: TraceEvent[];
}

export type Update =
  | ({ kind: 'ran'; second?: PhoneUpdate } & PhoneUpdate)
  /** The browser refused a write. Nothing after it is shown, and the next call tries it again. */
  | { kind: 'refused'; reason: string };

export type InstallOutcome = InstallResult | Refusal;

/** The Worker sends this before and after work that the page must stop if it takes too long. */
export interface WatchdogMessage {
  isWatched: boolean;
}
