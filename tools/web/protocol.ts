import type {
  Caller,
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
import type { InspectorApi } from './inspector-protocol.ts';

/** The rate of the sound that the Worker makes, in frames a second. */
export const SAMPLE_RATE = 48_000;

/** What the page may ask of the Worker. The page makes one call at a time. */
export interface PhoneApi {
  readonly inspector: InspectorApi;
  /** Switches a phone on, after switching off any that was. */
  switchOn(options: PowerOnOptions): Promise<Update>;
  /** Ends the running MIDlet as the red key does, and stores its records. */
  endMidlet(): Promise<Update>;
  /** Makes the inputs happen, then runs the phone for a span of its own time. Sound is mixed only if `isHeard`. */
  advance(ms: number, inputs: readonly Input[], isHeard: boolean): Promise<Update>;
  install(files: readonly SuiteFile[], options: InstallOptions): Promise<InstallOutcome>;
  /** Installs a new build of a suite over the old, and launches the MIDlet of it that was running, or else its first. */
  relaunch(jar: SuiteFile): Promise<void>;
  /** The installed suites, and then the bundled ones that are not. */
  listSuites(): Promise<ShelvedSuite[]>;
  readJar(suite: ShelvedSuite): Promise<Uint8Array>;
}

/** A suite whose JAR is to be had. */
export interface ShelvedSuite {
  /** `null` if it is not installed. */
  id: string | null;
  name: string;
  version: string;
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
}

/** What the page shows about the phone, apart from its screen. */
export interface Status {
  running: { name: string; state: MidletState | null } | null;
  inCall: boolean;
  /** Whether a text field has the focus. */
  takesText: boolean;
  /** Whether the user has installed any beside the bundled ones. */
  hasOwnSuites: boolean;
}

/** A screen as `ImageData` holds it. */
export interface Frame {
  width: number;
  height: number;
  rgba: Uint8ClampedArray<ArrayBuffer>;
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
