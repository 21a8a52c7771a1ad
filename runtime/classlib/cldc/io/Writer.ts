import type { Flow } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke, newArray } from '../../../jvm/binding/helpers.ts';
import { checkRange } from '../checks.ts';
import { getChars, STRING_BOUNDS } from '../lang/text.ts';
import { type CharacterStream, LOCK_CONSTRUCTORS } from './character-streams.ts';

function write(self: CharacterStream, chars: Uint16Array): Flow<void> {
  return invoke('Writer', self, 'void write(char[], int, int)', chars, 0, chars.length);
}

export const writerClass = javaClass<CharacterStream>('java/io/Writer', { modifier: 'abstract' })
  .fields('protected Object lock')
  .abstract(
    'void write(char[] cbuf, int off, int len) throws IOException',
    'void flush() throws IOException',
    'void close() throws IOException',
  )
  .methods(LOCK_CONSTRUCTORS)
  .methods({
    'void write(int c) throws IOException': (self, char) => write(self, newArray('char', 1).fill(char)),
    'void write(char[] cbuf) throws IOException': write,
    'void write(String str) throws IOException': (self, text) =>
      invoke('Writer', self, 'void write(String, int, int)', text, 0, text.length),
    'void write(String str, int off, int len) throws IOException': (self, text, offset, length) => {
      checkRange(text.length, offset, length, STRING_BOUNDS);
      const chars = newArray('char', length);
      getChars(text, offset, offset + length, chars, 0);
      return write(self, chars);
    },
  });
