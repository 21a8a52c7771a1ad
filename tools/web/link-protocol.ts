/** The messages on the port between the page's data channel and the Worker's `RadioLink`. */
import type { LinkEnd, PhoneIdentity } from '../../runtime/index.ts';

export type ToLink =
  /** `null` stands for a message that is not worth copying, since it cannot be valid. */
  { kind: 'received'; text: string | null } | { kind: 'close' };

export type FromLink =
  | { kind: 'send'; text: string }
  | { kind: 'peer'; peer: PhoneIdentity }
  | { kind: 'end'; reason: LinkEnd }
  /** Asks for a step. Browsers stop a hidden page's animation frames and slow its timers, but not a Worker's. */
  | { kind: 'tick' };
