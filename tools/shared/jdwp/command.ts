import type { Debuggee } from '../../../runtime/debug.ts';
import type { Arguments } from './arguments.ts';
import type { Events } from './events.ts';
import type { Ids } from './ids.ts';
import type { Reply } from './reply.ts';

/** What a command works with. */
export interface Context {
  readonly args: Arguments;
  readonly out: Reply;
  readonly debuggee: Debuggee;
  readonly heap: Debuggee['heap'];
  readonly ids: Ids;
  readonly events: Events;
  /** Ends the session after the reply, and with `exit` the MIDlet too. */
  leave(how: 'dispose' | 'exit'): void;
}

/** Commands by their number and their name in the specification, such as `'1 Version'`. */
export type CommandSet = Readonly<Record<`${number} ${string}`, (context: Context) => unknown>>;
