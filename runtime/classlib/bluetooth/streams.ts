/** Streams whose reads and writes may block, for serial ports and OBEX operations. */
import { hexToBytes } from '@noble/hashes/utils';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import type { Declaration } from '../../jvm/binding/declaration.ts';
import { spendOnElements } from '../../jvm/binding/helpers.ts';
import { checkRange } from '../cldc/checks.ts';
import { checkOpen, connectionOf, ioException, type StreamOwner, streamClass } from '../midp/io/connection-streams.ts';
import { hexOf, hexOfNumber, numberOf, sizeOf } from './hex.ts';

interface Transport<Owner> {
  /** Gives at least one byte and at most `limit`, or none at the end of the stream. */
  read(owner: Owner, limit: number): Flow<string>;
  available(owner: Owner): number;
  write(owner: Owner, data: string): Flow<unknown>;
  flush(owner: Owner): Flow<unknown>;
  inputClosed(owner: Owner): Flow<unknown>;
  outputClosed(owner: Owner): Flow<unknown>;
}

export function checkMode(connection: { isOpen: boolean; mode: number }, needed: number): void {
  checkOpen(connection);
  if (!(connection.mode & needed)) throw ioException('The connection was not opened for this direction');
}

/** Returns the number of bytes. */
export function copyInto(target: Int8Array, offset: number, data: string): number {
  target.set(hexToBytes(data), offset);
  spendOnElements(sizeOf(data));
  return sizeOf(data);
}

const asByte = continuation('Bluetooth.asByte', (_: null, data: string) => (data === '' ? -1 : numberOf(data)));
const store = continuation(
  'Bluetooth.store',
  ({ target, offset }: { target: Int8Array; offset: number }, data: string) => copyInto(target, offset, data) || -1,
);

/** Declares `jamjar/NAMEInput` and `jamjar/NAMEOutput`. */
export function blockingStreamClasses<Owner extends StreamOwner>(
  name: string,
  transport: Transport<Owner>,
): Declaration[] {
  return [
    streamClass(`${name}Input`, 'input', transport.inputClosed).methods({
      'int read()': (self) => after(transport.read(connectionOf(self, 'input') as Owner, 1), asByte, null),
      'int read(byte[], int, int)': (self, target, offset, length) => {
        checkRange(target.length, offset, length);
        const owner = connectionOf(self, 'input') as Owner;
        return length === 0 ? 0 : after(transport.read(owner, length), store, { target, offset });
      },
      'int available()': (self) => transport.available(connectionOf(self, 'input') as Owner),
    }),
    streamClass(`${name}Output`, 'output', transport.outputClosed).methods({
      'void write(int)': (self, byte) => transport.write(connectionOf(self, 'output') as Owner, hexOfNumber(byte, 1)),
      'void write(byte[], int, int)': (self, bytes, offset, length) => {
        checkRange(bytes.length, offset, length);
        spendOnElements(length);
        return transport.write(connectionOf(self, 'output') as Owner, hexOf(bytes.subarray(offset, offset + length)));
      },
      'void flush()': (self) => transport.flush(connectionOf(self, 'output') as Owner),
    }),
  ];
}
