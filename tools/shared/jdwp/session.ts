import type { Debuggee } from '../../../runtime/debug.ts';
import { Arguments } from './arguments.ts';
import * as classes from './class-commands.ts';
import type { CommandSet } from './command.ts';
import { Events } from './events.ts';
import { Ids } from './ids.ts';
import * as machine from './machine-commands.ts';
import * as objects from './object-commands.ts';
import { type Command, commandsIn, ERRORS, JdwpError, refuse, replyPacket } from './packets.ts';
import { Reply } from './reply.ts';
import * as threads from './thread-commands.ts';

const COMMAND_SETS: Readonly<Record<number, CommandSet>> = {
  1: machine.VIRTUAL_MACHINE,
  2: classes.REFERENCE_TYPE,
  3: classes.CLASS_TYPE,
  4: classes.ARRAY_TYPE,
  5: classes.INTERFACE_TYPE,
  6: classes.METHOD,
  9: objects.OBJECT_REFERENCE,
  10: objects.STRING_REFERENCE,
  11: threads.THREAD_REFERENCE,
  12: threads.THREAD_GROUP_REFERENCE,
  13: objects.ARRAY_REFERENCE,
  15: machine.EVENT_REQUEST,
  16: threads.STACK_FRAME,
  17: classes.CLASS_OBJECT_REFERENCE,
};

/** The bytes to and from a debugger, after the handshake. */
export interface Connection {
  readonly input: AsyncIterable<Uint8Array>;
  send(bytes: Uint8Array): void;
  /** What has been sent still arrives. */
  close(): void;
}

/** One debugger's attachment to one run of a suite. */
export class DebugSession {
  private readonly ids: Ids;
  private readonly events: Events;
  private ending: 'dispose' | 'exit' | null = null;

  constructor(
    private readonly debuggee: Debuggee,
    private readonly connection: Connection,
  ) {
    this.ids = new Ids(debuggee.heap);
    this.events = new Events(debuggee, this.ids, (packet) => connection.send(packet));
  }

  /** Answers commands until the debugger leaves. Resolves to whether it asked for the MIDlet to end. */
  async serve(): Promise<boolean> {
    const { debuggee, connection, events } = this;
    const { isHeld } = debuggee;
    debuggee.attach(events);
    if (isHeld) events.announceStart(debuggee.threads[debuggee.threads.length - 1]);
    try {
      for await (const command of commandsIn(connection.input)) {
        if (!this.ending) connection.send(this.answer(command));
        if (this.ending) break;
      }
    } catch {
      // A connection that breaks is a debugger that has left.
    }
    if (this.ending === 'exit') events.announceDeath();
    connection.close();
    return this.ending === 'exit';
  }

  /** Tells the debugger that the run is over. */
  end(): void {
    if (!this.ending) this.events.announceDeath();
    this.ending ??= 'dispose';
    this.connection.close();
  }

  private answer({ id, set, number, body }: Command): Uint8Array {
    const { debuggee, ids, events } = this;
    const out = new Reply(ids);
    try {
      const commands = Object.entries(COMMAND_SETS[set] ?? {});
      const [, run] = commands.find(([name]) => name.startsWith(`${number} `)) ?? refuse('notImplemented');
      const leave = (how: 'dispose' | 'exit'): void => {
        this.ending = how;
      };
      run({ args: new Arguments(body, ids), out, debuggee, heap: debuggee.heap, ids, events, leave });
      return replyPacket(id, 0, out.written);
    } catch (error) {
      return replyPacket(id, ERRORS[error instanceof JdwpError ? error.reason : 'internal']);
    }
  }
}
