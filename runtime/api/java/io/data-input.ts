/**
 * The binary format of `DataInput`, for both engines. Results are flows, since a Java stream may be a suite's own.
 * A TypeScript stream answers at once, so its flows are never pending.
 */
import type { Bytes } from '../../core/arrays.ts';
import { after, continuation, type Flow } from '../../core/flow.ts';
import { bitsToDouble, bitsToFloat, joinWords, toByte, toShort } from '../lang/bits.ts';
import { checkBytes } from './byte-range.ts';
import { EOFException } from './EOFException.ts';

function checkNotEof(result: number): number {
  if (result < 0) throw new EOFException();
  return result;
}

const asBoolean = continuation('DataInput.asBoolean', (_: null, word: number) => word !== 0);
const asByte = continuation('DataInput.asByte', (_: null, word: number) => toByte(word));
const asShort = continuation('DataInput.asShort', (_: null, word: number) => toShort(word));
const asFloat = continuation('DataInput.asFloat', (_: null, word: number) => bitsToFloat(word));
const asDouble = continuation('DataInput.asDouble', (_: null, bits: bigint) => bitsToDouble(bits));
const asLong = continuation('DataInput.asLong', joinWords);

/** Up to four bytes of a number, highest first, of which `size` are still to be read. */
interface Word<Stream> {
  stream: Stream;
  word: number;
  size: number;
}

/** The methods that read from a kind of stream. `name` keeps its continuations distinct from the other engine's. */
export function dataInput<Stream, Target extends Bytes>(
  name: string,
  readByte: (stream: Stream) => Flow<number>,
  readBytes: (stream: Stream, target: Target, offset: number, length: number) => Flow<number>,
) {
  function readWord(stream: Stream, size: number, start = 0): Flow<number> {
    let word = start;
    for (let left = size; left > 0; left--) {
      const byte = readByte(stream);
      if (typeof byte !== 'number') return after(byte, addByte, { stream, word, size: left - 1 });
      word = (word << 8) | checkNotEof(byte);
    }
    return word;
  }
  const addByte = continuation(
    `${name}.addByte`,
    ({ stream, word, size }: Word<Stream>, byte: number): Flow<number> =>
      readWord(stream, size, (word << 8) | checkNotEof(byte)),
  );
  const readLowWord = continuation(`${name}.readLowWord`, (stream: Stream, high: number) =>
    after(readWord(stream, 4), asLong, high),
  );
  const readLong = (stream: Stream): Flow<bigint> => after(readWord(stream, 4), readLowWord, stream);
  const fill = continuation(
    `${name}.fill`,
    (state: { stream: Stream; target: Target; next: number; end: number }, first: number): Flow<void> => {
      for (let count = first; ; ) {
        state.next += checkNotEof(count);
        if (state.next >= state.end) return;
        const read = readBytes(state.stream, state.target, state.next, state.end - state.next);
        if (typeof read !== 'number') return after(read, fill, state);
        count = read;
      }
    },
  );
  return {
    readBoolean: (stream: Stream) => after(readWord(stream, 1), asBoolean, null),
    readByte: (stream: Stream) => after(readWord(stream, 1), asByte, null),
    readUnsignedByte: (stream: Stream) => readWord(stream, 1),
    readShort: (stream: Stream) => after(readWord(stream, 2), asShort, null),
    readUnsignedShort: (stream: Stream) => readWord(stream, 2),
    readInt: (stream: Stream) => readWord(stream, 4),
    readLong,
    readFloat: (stream: Stream) => after(readWord(stream, 4), asFloat, null),
    readDouble: (stream: Stream) => after(readLong(stream), asDouble, null),
    readFully(stream: Stream, target: Target, offset = 0, length = target.length - offset): Flow<void> {
      checkBytes(target, offset, length);
      return fill.run({ stream, target, next: offset, end: offset + length }, 0);
    },
  };
}
