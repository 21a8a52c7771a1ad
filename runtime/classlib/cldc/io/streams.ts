/** Reads and writes any stream. In-memory streams take a fast path without a flow, because games use single bytes. */
import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { remaining, takeByte } from '../../../api/java/io/byte-buffers.ts';
import { invoke, newArray, newObject, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { nonNull } from '../checks.ts';
import { type ByteSink, putByte, putBytes } from './ByteArrayOutputStream.ts';
import { type ByteSource, take, takeInto } from './byte-source.ts';

export interface InputFilter extends JavaObject {
  in: JavaObject | null;
}

export interface OutputFilter extends JavaObject {
  out: JavaObject | null;
}

const FIRST_CHUNK = 1024;

/** A stream of the given bytes. They are not copied, and the suite can neither reach nor change them. */
export function newByteStream(bytes: Int8Array): JavaObject {
  return newObject<ByteSource>('ResourceStream', { buf: bytes, count: bytes.length });
}

/** The in-memory source behind a stream, if no method of the suite can intercept the read. */
export function sourceOf(stream: JavaObject | null): ByteSource | null {
  const inner = stream?.javaClass.name === 'java/io/DataInputStream' ? (stream as InputFilter).in : stream;
  const name = inner?.javaClass.name;
  return name === 'jamjar/ResourceStream' || name === 'java/io/ByteArrayInputStream' ? (inner as ByteSource) : null;
}

/** The in-memory sink behind a stream, if no method of the suite can intercept the write. */
export function sinkOf(stream: JavaObject | null): ByteSink | null {
  const inner = stream?.javaClass.name === 'java/io/DataOutputStream' ? (stream as OutputFilter).out : stream;
  return inner?.javaClass.name === 'java/io/ByteArrayOutputStream' ? (inner as ByteSink) : null;
}

export function readByte(stream: JavaObject | null): Flow<number> {
  const source = sourceOf(stream);
  return source ? takeByte(source) : invoke('InputStream', nonNull(stream), 'int read()');
}

export function readBytes(stream: JavaObject | null, target: Int8Array, offset: number, length: number): Flow<number> {
  const source = sourceOf(stream);
  if (source) return takeInto(source, target, offset, length);
  return invoke('InputStream', nonNull(stream), 'int read(byte[], int, int)', target, offset, length);
}

export function available(stream: JavaObject | null): Flow<number> {
  const source = sourceOf(stream);
  return source ? remaining(source) : invoke('InputStream', nonNull(stream), 'int available()');
}

export function writeByte(stream: JavaObject | null, byte: number): Flow<unknown> {
  const sink = sinkOf(stream);
  return sink ? putByte(sink, byte) : invoke('OutputStream', nonNull(stream), 'void write(int)', byte);
}

export function writeBytes(
  stream: JavaObject | null,
  bytes: Int8Array,
  offset = 0,
  length = bytes.length,
): Flow<unknown> {
  const sink = sinkOf(stream);
  if (sink) return putBytes(sink, bytes, offset, length);
  return invoke('OutputStream', nonNull(stream), 'void write(byte[], int, int)', bytes, offset, length);
}

interface Gathering {
  stream: JavaObject;
  bytes: Int8Array;
  length: number;
}

const gather = continuation('streams.readAll', (state: Gathering, count: number): Flow<Int8Array> => {
  if (count < 0) return state.bytes.slice(0, state.length);
  state.length = Math.min(state.length + count, state.bytes.length);
  if (state.length === state.bytes.length) {
    const larger = newArray('byte', 2 * state.length);
    spendOnElements(state.length);
    larger.set(state.bytes);
    state.bytes = larger;
  }
  const { stream, bytes, length } = state;
  return after(
    invoke('InputStream', stream, 'int read(byte[], int, int)', bytes, length, bytes.length - length),
    gather,
    state,
  );
});

/** A copy of the rest of a stream, which is left open. */
export function readAll(stream: JavaObject): Flow<Int8Array> {
  const source = sourceOf(stream);
  if (source) return take(source, remaining(source)).slice();
  return gather.run({ stream, bytes: newArray('byte', FIRST_CHUNK), length: 0 }, 0);
}
