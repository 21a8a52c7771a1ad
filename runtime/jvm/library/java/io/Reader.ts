import { after, continuation, type Flow } from '../../../../api/core/flow.ts';
import { javaClass } from '../../binding/declaration.ts';
import { exception, invoke, newArray } from '../../binding/helpers.ts';
import { type CharacterStream, LOCK_CONSTRUCTORS } from './character-streams.ts';

const SKIP_CHUNK = 512;

function read(self: CharacterStream, chars: Uint16Array, length = chars.length): Flow<number> {
  return invoke('Reader', self, 'int read(char[], int, int)', chars, 0, length);
}

const firstChar = continuation('Reader.firstChar', (chars: Uint16Array, count: number) => (count < 0 ? -1 : chars[0]));

interface Skipping {
  self: CharacterStream;
  chars: Uint16Array;
  wanted: number;
  skipped: number;
}

const skipOn = continuation('Reader.skipOn', (state: Skipping, count: number): Flow<bigint> => {
  state.skipped += Math.max(0, count);
  if (count < 0 || state.skipped >= state.wanted) return BigInt(state.skipped);
  return after(read(state.self, state.chars, Math.min(SKIP_CHUNK, state.wanted - state.skipped)), skipOn, state);
});

function refuseMarks(): never {
  throw exception('IOException', 'mark/reset not supported');
}

export const ReaderClass = javaClass<CharacterStream>('java/io/Reader', { modifier: 'abstract' })
  .fields('Object lock')
  .abstract('int read(char[], int, int)', 'void close()')
  .methods(LOCK_CONSTRUCTORS)
  .methods({
    'int read()': (self) => {
      const chars = newArray('char', 1);
      return after(read(self, chars), firstChar, chars);
    },
    'int read(char[])': (self, chars) => read(self, chars),
    'long skip(long)': (self, count) => {
      if (count < 0n) throw exception('IllegalArgumentException', `Negative count: ${count}`);
      const wanted = Number(count);
      return skipOn.run({ self, chars: newArray('char', Math.min(SKIP_CHUNK, wanted)), wanted, skipped: 0 }, 0);
    },
    'boolean ready()': () => false,
    'boolean markSupported()': () => false,
    'void mark(int)': refuseMarks,
    'void reset()': refuseMarks,
  });
