/** What HTTP and file connections share: one stream in each direction, which may outlive the connection. */
import type { Flow } from '../../../api/core/flow.ts';
import { type Declaration, javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, newObject, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { pause } from '../../../jvm/threads/frames.ts';
import { checkRange } from '../../cldc/checks.ts';
import type { InputFilter, OutputFilter } from '../../cldc/io/streams.ts';

export const READ = 1;
export const WRITE = 2;
export const READ_WRITE = READ | WRITE;

/** How often a waiting thread checks whether its wait is over. */
const POLL_MS = 10;

export interface StreamOwner extends JavaObject {
  isOpen: boolean;
  mode: number;
  /** The streams that are open. Setting one to `null` closes it. */
  input: JavaObject | null;
  output: JavaObject | null;
}

export const STREAM_OWNER_STATE = { isOpen: true, mode: READ_WRITE, input: null, output: null } as const;

interface Stream<Connection> extends JavaObject {
  connection: Connection;
  position: number;
}

type Side = 'input' | 'output';

export function ioException(message: string): JavaObject {
  return exception('IOException', message);
}

export function checkOpen({ isOpen }: { isOpen: boolean }): void {
  if (!isOpen) throw ioException('The connection is closed');
}

/** Lets other threads run for a moment. */
export function waitToPoll(): Flow<undefined> {
  const { system, clock } = currentMachine();
  system.blockCaller(clock.now + POLL_MS);
  return pause();
}

export function openStream(connection: StreamOwner, side: Side, className: string, position = 0): JavaObject {
  if (connection[side]) throw ioException(`The connection's ${side} stream is already open`);
  const stream = newObject<Stream<StreamOwner>>(className, { connection, position });
  connection[side] = stream;
  return stream;
}

export const dataInput = (stream: JavaObject): JavaObject => newObject<InputFilter>('DataInputStream', { in: stream });
export const dataOutput = (stream: JavaObject): JavaObject =>
  newObject<OutputFilter>('DataOutputStream', { out: stream });

export function connectionOf<Connection extends StreamOwner>(stream: Stream<Connection>, side: Side): Connection {
  if (stream.connection[side] !== stream) throw ioException('The stream is closed');
  return stream.connection;
}

export function streamClass<Connection extends StreamOwner>(
  name: string,
  side: Side,
  closed: (connection: Connection) => unknown,
) {
  const info = { extends: side === 'input' ? 'InputStream' : 'OutputStream', modifier: 'final' } as const;
  return javaClass<Stream<StreamOwner>>(`jamjar/${name}`, info)
    .state({ connection: null, position: 0 })
    .methods({
      'void close()': (self) => {
        if (self.connection[side] !== self) return;
        self.connection[side] = null;
        return closed(self.connection as Connection);
      },
    });
}

/** Declares a stream over the bytes that a connection has. As games expect, one `read` fills the buffer. */
export function inputStreamClass<Connection extends StreamOwner>(
  name: string,
  contentOf: (connection: Connection) => Uint8Array,
  closed: (connection: Connection) => void = () => {},
): Declaration {
  const rest = (self: Stream<StreamOwner>): Uint8Array =>
    contentOf(connectionOf(self, 'input') as Connection).subarray(self.position);
  const take = (self: Stream<StreamOwner>, limit: number): Uint8Array => {
    const bytes = rest(self).subarray(0, limit);
    self.position += bytes.length;
    return bytes;
  };
  return streamClass(name, 'input', closed).methods({
    'int read()': (self) => take(self, 1)[0] ?? -1,
    'int read(byte[], int, int)': (self, target, offset, length) => {
      checkRange(target.length, offset, length);
      const bytes = take(self, length);
      target.set(bytes, offset);
      spendOnElements(bytes.length);
      return length === 0 ? 0 : bytes.length || -1;
    },
    'long skip(long)': (self, count) => BigInt(take(self, Math.max(0, Number(count))).length),
    'int available()': (self) => rest(self).length,
  });
}

/** Declares a stream that hands what is written to a connection. */
export function outputStreamClass<Connection extends StreamOwner>(
  name: string,
  put: (connection: Connection, position: number, bytes: Int8Array) => void,
  closed: (connection: Connection) => Flow<unknown> = () => {},
): Declaration {
  const write = (self: Stream<StreamOwner>, bytes: Int8Array): void => {
    put(connectionOf(self, 'output') as Connection, self.position, bytes);
    self.position += bytes.length;
  };
  return streamClass(name, 'output', closed).methods({
    'void write(int)': (self, byte) => write(self, Int8Array.of(byte)),
    'void write(byte[], int, int)': (self, bytes, offset, length) => {
      checkRange(bytes.length, offset, length);
      write(self, bytes.subarray(offset, offset + length));
    },
    'void flush()': (self) => connectionOf(self, 'output'),
  });
}
