import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkRange } from '../checks.ts';
import { writeBytes } from './streams.ts';

interface Writing {
  stream: JavaObject;
  bytes: Int8Array;
  next: number;
  end: number;
}

const writeRest = continuation('OutputStream.writeRest', (state: Writing): Flow<void> => {
  if (state.next === state.end) return;
  return after(invoke('OutputStream', state.stream, 'void write(int)', state.bytes[state.next++]), writeRest, state);
});

function writeEachByte(stream: JavaObject, bytes: Int8Array, offset: number, length: number): Flow<void> {
  checkRange(bytes.length, offset, length);
  return writeRest.run({ stream, bytes, next: offset, end: offset + length }, undefined);
}

export const outputStreamClass = javaClass('java/io/OutputStream', { modifier: 'abstract' })
  .abstract('void write(int b) throws IOException')
  .methods({
    'new()': () => {},
    'void write(byte[] b) throws IOException': (self, bytes) => writeBytes(self, bytes),
    'void write(byte[] b, int off, int len) throws IOException': writeEachByte,
    'void flush() throws IOException': () => {},
    'void close() throws IOException': () => {},
  });
