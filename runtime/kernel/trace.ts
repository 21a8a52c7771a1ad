import type { HeaderList, HttpFailure } from './network.ts';
import type { PushCause } from './push.ts';
import type { Packet } from './radio.ts';
import type { SentMessage, SmsInput } from './sms.ts';

export type MidletState = 'Paused' | 'Active' | 'Destroyed';

/** What a suite threw. */
export interface Failure {
  /** The class, such as `java.lang.NullPointerException`. */
  exception: string;
  message: string | null;
  /** Innermost first, each as `Class.method`, with `(File.java:12)` where the suite has line numbers. */
  stack: string[];
}

export interface Transition {
  from: MidletState | null;
  to: MidletState;
  /** The callback or request that caused it, such as `startApp`, `destroyApp(true)` or `notifyPaused`. */
  cause: string;
  /** What the callback threw, if that is why the state changed. */
  failure?: Failure;
}

/** What triggered a transition: the launch or what caused it, a call, the user, the MIDlet, or a limit of the handset. */
export type Trigger = 'launch' | PushCause | 'call' | 'hangup' | 'user' | 'midlet' | 'resumeRequest' | 'handset';

export type Outcome = 'running' | 'exited' | 'crashed';

export type TraceEntry =
  /** `unread` lists the messages that wait for the suite, if there are any. */
  | { kind: 'launch'; suite: string; midlet: string; unread?: SmsInput[] }
  /** The handset went back to a snapshot, or continued from a save state. The MIDlet is now in `state`. */
  | { kind: 'jump'; cause: 'restore' | 'loadState'; suite: string; midlet: string; state: MidletState | null }
  /** `during` is the callback that the MIDlet answered with `notifyPaused` or `notifyDestroyed`. */
  | ({ kind: 'transition'; trigger: Trigger; during?: string } & Transition)
  /** The MIDlet threw `MIDletStateChangeException` and keeps its state. */
  | { kind: 'refusal'; trigger: Trigger; state: MidletState; cause: string; failure: Failure }
  /** The handset stopped the `destroyApp` of a MIDlet that was already Destroyed. Any other halt is a transition. */
  | { kind: 'halt'; trigger: Trigger; cause: string; failure: Failure }
  | { kind: 'end'; outcome: Outcome }
  | ({ kind: 'uncaught'; thread: string } & Failure)
  /** The suite reached a platform class or member that we lack. */
  | { kind: 'missing'; member: string }
  /** A record store, or a file of the memory card, could not be read. It is kept under `keptAt`, and the suite runs without it. */
  | { kind: 'damagedStore'; store: string; keptAt: string }
  | { kind: 'output'; stream: 'out' | 'err'; text: string }
  | { kind: 'vibration' | 'backlight'; durationMs: number }
  /** The suite turned the backlight on or off. */
  | { kind: 'light'; isOn: boolean }
  /** The suite asked for something outside the handset, such as a web page or a connection, and was denied. */
  | { kind: 'denied'; address: string }
  /** The suite asks to open a web page, and the host should ask the user. */
  | { kind: 'link'; address: string }
  /** An HTTP request has finished. */
  | {
      kind: 'request';
      method: string;
      address: string;
      sent: { headers: HeaderList; bytes: number };
      answer: { status: number; headers: HeaderList; bytes: number } | HttpFailure;
      durationMs: number;
    }
  /** An SMS came. It is accepted if a suite listens on its port or has registered for it, and is otherwise dropped. */
  | ({ kind: 'received'; isAccepted: boolean } & Omit<SmsInput, 'kind'>)
  /** A Bluetooth packet. `peer` is the other handset's phone id, or `null` for all that are in range. */
  | { kind: 'packet'; direction: 'sent' | 'received'; peer: number | null; packet: Packet }
  /** The suite sent an SMS. It is delivered only if a linked handset has the number. */
  | ({ kind: 'message'; isDelivered?: true } & SentMessage);

/** @property at Whole milliseconds since the MIDlet was launched. */
export type TraceEvent = TraceEntry & { at: number };

/** Something that a healthy suite may do too. It is not published, but it can explain a later failure. */
export type Clue =
  /** An allocation did not fit in the heap. Its size is `null` if it is not known. */
  | { kind: 'outOfMemory'; requestedBytes: number | null }
  /** The suite asked for an application attribute that it does not have. */
  | { kind: 'absentAttribute'; name: string };

/** The log in which the parts of the handset record what a running suite does. */
export interface Trace {
  record(entry: TraceEntry | Clue): void;
}
