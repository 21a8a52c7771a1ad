import type {
  Input,
  InstallOptions,
  InstallResult,
  MidletState,
  Profile,
  SuiteFile,
  TraceEvent,
} from '../../runtime/index.ts';

/** What the page may ask of the Worker. The page makes one call at a time. */
export interface PhoneApi {
  /** Switches a phone on, after switching off any that was. */
  switchOn(options: PowerOnOptions): Promise<Update>;
  /** Ends the running MIDlet as the red key does, and stores its records. */
  endMidlet(): Promise<Update>;
  /** Makes the inputs happen, then runs the phone for a span of its own time. */
  advance(ms: number, inputs: readonly Input[]): Promise<Update>;
  install(files: readonly SuiteFile[], options: InstallOptions): Promise<InstallOutcome>;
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
  suiteCount: number;
}

/** A screen as `ImageData` holds it. */
export interface Frame {
  width: number;
  height: number;
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export type Update =
  /** `frame` is `null` if the screen has not changed. */
  | { kind: 'ran'; status: Status; frame: Frame | null; events: TraceEvent[] }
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
