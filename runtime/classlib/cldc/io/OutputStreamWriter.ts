import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke } from '../../../jvm/binding/helpers.ts';
import { continuationOf } from '../../../kernel/charsets.ts';
import { checkRange } from '../checks.ts';
import { fromChars, STRING_BOUNDS } from '../lang/text.ts';
import { attach, type Converter, openStream } from './character-streams.ts';
import { checkEncoding, defaultEncoding, encodeText } from './encodings.ts';
import { writeBytes } from './streams.ts';

/** As on Sun's handsets it has no buffer, so a game that forgets to flush loses nothing. */
interface JavaWriter extends Converter {
  /** The first half of a surrogate pair, until the second comes. */
  held: string;
}

function send(self: JavaWriter, text: string): Flow<unknown> {
  const stream = openStream(self);
  if (text === '') return;
  const bytes = encodeText(text, self.encoding);
  self.encoding = continuationOf(self.encoding);
  return writeBytes(stream, bytes);
}

function write(self: JavaWriter, fresh: string): Flow<unknown> {
  const text = self.held + fresh;
  self.held = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
  return send(self, text.slice(0, text.length - self.held.length));
}

const release = continuation('OutputStreamWriter.release', (self: JavaWriter) => {
  const stream = openStream(self);
  self.stream = null;
  return invoke('OutputStream', stream, 'void close()');
});

const flush = continuation('OutputStreamWriter.flush', (self: JavaWriter) =>
  invoke('OutputStream', openStream(self), 'void flush()'),
);

export const outputStreamWriterClass = javaClass<JavaWriter>('java/io/OutputStreamWriter', { extends: 'Writer' })
  .state({ stream: null, encoding: '', held: '' })
  .methods({
    'new(OutputStream os)': (self, stream) => attach(self, stream, defaultEncoding()),
    'new(OutputStream os, String enc) throws UnsupportedEncodingException': (self, stream, name) =>
      attach(self, stream, checkEncoding(name)),
    'void write(int c) throws IOException': (self, char) => write(self, String.fromCharCode(char)),
    'void write(char[] cbuf, int off, int len) throws IOException': (self, chars, offset, length) =>
      write(self, fromChars(chars, offset, length, 'IndexOutOfBoundsException')),
    'void write(String str, int off, int len) throws IOException': (self, text, offset, length) => {
      checkRange(text.length, offset, length, STRING_BOUNDS);
      return write(self, text.slice(offset, offset + length));
    },
    'void flush() throws IOException': (self) => flush.run(self, undefined),
    'void close() throws IOException': (self) =>
      self.stream && after(after(send(self, self.held), flush, self), release, self),
  });
