import { EventEmitter, once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { CommandError } from '../failure.ts';

/** A debugger can read and change anything in the suite, so no other computer may connect. */
const LOOPBACK = '127.0.0.1';
const HANDSHAKE = Buffer.from('JDWP-Handshake');
const HANDSHAKE_TIMEOUT_MS = 10_000;

/** The TCP port to which Java debuggers attach, one at a time. */
export class DebugPort {
  private readonly server = createServer({ noDelay: true }, (socket) => this.greet(socket));
  private readonly arrivals = new EventEmitter();
  /** A debugger that has shaken hands, and that nothing has accepted yet. */
  private waiting: Socket | null = null;
  private accepted: Socket | null = null;

  /** @param port 0 takes any free port. */
  static async open(port: number): Promise<DebugPort> {
    const opened = new DebugPort();
    await once(opened.server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
      const problem = error.code === 'EADDRINUSE' ? 'it is in use. Choose another' : error.message;
      throw new CommandError(`--debug: cannot listen on port ${port}: ${problem}`);
    });
    return opened;
  }

  get address(): string {
    return `${LOOPBACK}:${(this.server.address() as AddressInfo).port}`;
  }

  /** Resolves to the next debugger's socket, after its handshake. It rejects if the signal aborts first. */
  async accept(signal: AbortSignal): Promise<Socket> {
    signal.throwIfAborted();
    while (!this.waiting?.writable) await once(this.arrivals, 'debugger', { signal });
    [this.accepted, this.waiting] = [this.waiting, null];
    return this.accepted;
  }

  close(): void {
    this.server.close();
    this.waiting?.destroy();
  }

  /** A web page can reach this port too, but what it sends begins as HTTP does. */
  private greet(socket: Socket): void {
    const timeout = setTimeout(() => socket.destroy(), HANDSHAKE_TIMEOUT_MS).unref();
    const onReadable = (): void => {
      const greeting: Buffer | null = socket.read(HANDSHAKE.length);
      if (!greeting) return;
      clearTimeout(timeout);
      socket.off('readable', onReadable);
      if (!greeting.equals(HANDSHAKE) || this.accepted?.writable) return void socket.destroy();
      socket.write(HANDSHAKE);
      this.waiting?.destroy();
      this.waiting = socket;
      this.arrivals.emit('debugger');
    };
    // An error closes the socket, which is all that its reader needs to know.
    socket.on('error', () => {}).on('readable', onReadable);
    // The server is what keeps the command alive.
    socket.unref();
  }
}
