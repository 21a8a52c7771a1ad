import type { LifecycleCall } from '../kernel/engine.ts';
import type { MidletState } from '../kernel/trace.ts';

/** `refused` is a `MIDletStateChangeException`; `threw` is any other exception. */
export type CallStage = 'called' | 'returned' | 'refused' | 'threw';

export interface Rule {
  readonly cause: LifecycleCall | 'notifyPaused' | 'notifyDestroyed';
  readonly when: readonly CallStage[];
  /** `null` is a MIDlet whose constructor has not returned. */
  readonly from: readonly (MidletState | null)[];
  /** `unchanged` is a refusal. */
  readonly to: MidletState | 'unchanged';
  readonly crashes?: true;
  /** Whether `destroyApp(true)` is called afterwards, so that the MIDlet can release what it holds. */
  readonly cleansUp?: true;
}

const ALIVE = ['Paused', 'Active'] as const;

/**
 * MIDP 2.0's lifecycle (`javax.microedition.midlet`, package description). What matches no rule has no effect.
 * An `Error` counts as a runtime exception, and `notifyPaused` does not lead to `pauseApp`: the text says neither.
 */
export const LIFECYCLE: readonly Rule[] = [
  { cause: 'constructor', when: ['returned'], from: [null], to: 'Paused' },
  { cause: 'constructor', when: ['threw', 'refused'], from: [null], to: 'Destroyed', crashes: true },
  { cause: 'startApp', when: ['called'], from: ['Paused'], to: 'Active' },
  { cause: 'startApp', when: ['refused'], from: ['Active'], to: 'Paused' },
  { cause: 'startApp', when: ['threw'], from: ALIVE, to: 'Destroyed', crashes: true, cleansUp: true },
  { cause: 'pauseApp', when: ['returned'], from: ['Active'], to: 'Paused' },
  { cause: 'pauseApp', when: ['refused'], from: ['Active'], to: 'unchanged' },
  { cause: 'pauseApp', when: ['threw'], from: ALIVE, to: 'Destroyed', crashes: true, cleansUp: true },
  { cause: 'destroyApp(false)', when: ['returned', 'threw'], from: ALIVE, to: 'Destroyed' },
  { cause: 'destroyApp(false)', when: ['refused'], from: ALIVE, to: 'unchanged' },
  { cause: 'destroyApp(true)', when: ['returned', 'refused', 'threw'], from: ALIVE, to: 'Destroyed' },
  { cause: 'notifyPaused', when: ['called'], from: ['Active'], to: 'Paused' },
  { cause: 'notifyDestroyed', when: ['called'], from: [null, ...ALIVE], to: 'Destroyed' },
];
