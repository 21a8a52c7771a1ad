import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, newArray } from '../../../jvm/binding/helpers.ts';
import { type CharacterStream, LOCK_CONSTRUCTORS } from './character-streams.ts';
import { skipByReading } from './skipping.ts';

function read(self: CharacterStream, chars: Uint16Array): Flow<number> {
  return invoke('Reader', self, 'int read(char[], int, int)', chars, 0, chars.length);
}

const firstChar = continuation('Reader.firstChar', (chars: Uint16Array, count: number) => (count < 0 ? -1 : chars[0]));

function refuseMarks(): never {
  throw exception('IOException', 'mark/reset not supported');
}

export const readerClass = javaClass<CharacterStream>('java/io/Reader', { modifier: 'abstract' })
  .fields('protected Object lock')
  .abstract('int read(char[] cbuf, int off, int len) throws IOException', 'void close() throws IOException')
  .methods(LOCK_CONSTRUCTORS)
  .methods({
    'int read() throws IOException': (self) => {
      const chars = newArray('char', 1);
      return after(read(self, chars), firstChar, chars);
    },
    'int read(char[] cbuf) throws IOException': (self, chars) => read(self, chars),
    'long skip(long n) throws IOException': (self, count) => {
      if (count < 0n) throw exception('IllegalArgumentException', `Negative count: ${count}`);
      return skipByReading(self, 'char', count);
    },
    'boolean ready() throws IOException': () => false,
    'boolean markSupported()': () => false,
    'void mark(int readAheadLimit) throws IOException': refuseMarks,
    'void reset() throws IOException': refuseMarks,
  });
