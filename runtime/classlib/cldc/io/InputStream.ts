import { after, continuation, type Flow, recover } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, isInstance } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkRange } from '../checks.ts';
import { skipByReading } from './skipping.ts';
import { readBytes } from './streams.ts';

interface Reading {
  self: JavaObject;
  target: Int8Array;
  offset: number;
  length: number;
  count: number;
}

function continueReading(state: Reading): Flow<number> {
  if (state.count >= state.length) return state.count;
  const byte = invoke('InputStream', state.self, 'int read()');
  return after(state.count > 0 ? recover(byte, endOnFailure, null) : byte, store, state);
}

/** Once a byte has been read, the specification treats a failure as the end of the stream. */
const endOnFailure = continuation('InputStream.endOnFailure', (_: null, thrown: JavaObject) => {
  if (isInstance(thrown, 'IOException')) return -1;
  throw thrown;
});

const store = continuation('InputStream.store', (state: Reading, byte: number): Flow<number> => {
  if (byte === -1) return state.count || -1;
  state.target[state.offset + state.count] = byte;
  state.count++;
  return continueReading(state);
});

export const inputStreamClass = javaClass('java/io/InputStream', { modifier: 'abstract' })
  .abstract('int read() throws IOException')
  .methods({
    'new()': () => {},
    'int read(byte[] b) throws IOException': (self, target) => readBytes(self, target, 0, target.length),
    'int read(byte[] b, int off, int len) throws IOException': (self, target, offset, length) => {
      checkRange(target.length, offset, length);
      return continueReading({ self, target, offset, length, count: 0 });
    },
    'long skip(long n) throws IOException': (self, count) => skipByReading(self, 'byte', count),
    'int available() throws IOException': () => 0,
    'void close() throws IOException': () => {},
    'boolean markSupported()': () => false,
    'void mark(int readlimit)': () => {},
    'void reset() throws IOException': () => {
      throw exception('IOException', 'mark/reset not supported');
    },
  });
