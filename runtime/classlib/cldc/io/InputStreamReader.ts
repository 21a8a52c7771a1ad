import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { MAX_INT } from '../../../api/java/lang/bits.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, newArray } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { decode, decodePart } from '../../../kernel/charsets.ts';
import { checkRange } from '../checks.ts';
import { copySlice, getChars } from '../lang/text.ts';
import { take } from './byte-source.ts';
import { attach, type Converter, openStream } from './character-streams.ts';
import { checkEncoding, defaultEncoding } from './encodings.ts';
import { available, readBytes, sourceOf } from './streams.ts';

interface Progress {
  encoding: string;
  /** The first bytes of a character. */
  undecoded: number[];
  /** Characters that have been decoded and not yet read. */
  decoded: string;
}

/** As on Sun's handsets, it never reads ahead, so a game can keep reading the stream from where the text ends. */
interface JavaReader extends Converter, Progress {
  atMark: Progress;
}

const CHUNK = 4096;
const MAX_BYTES_PER_CHAR = 4;

function progressOf({ encoding, undecoded, decoded }: Progress): Progress {
  return { encoding, undecoded, decoded };
}

function construct(self: JavaReader, stream: JavaObject, encoding: string): void {
  attach(self, stream, encoding);
  self.undecoded = [];
  self.atMark = progressOf(self);
}

/** Decodes more bytes, where none means the end of the stream. Returns false at the end. */
function accept(self: JavaReader, fresh: Int8Array): boolean {
  const held = self.undecoded.length;
  const bytes = new Uint8Array(held + fresh.length);
  if (held > 0) bytes.set(self.undecoded);
  bytes.set(fresh, held);
  if (fresh.length === 0) {
    self.decoded += decode(bytes, self.encoding);
    self.undecoded = [];
    return false;
  }
  const { text, rest, name } = decodePart(bytes, self.encoding);
  self.decoded += text;
  if (held + rest.length > 0) self.undecoded = [...rest];
  self.encoding = name;
  return true;
}

/** Decodes until `wanted` characters are ready or the stream ends. Each missing character needs at least one byte. */
function fill(self: JavaReader, wanted: number): Flow<void> {
  const stream = openStream(self);
  const source = sourceOf(stream);
  while (self.decoded.length < wanted) {
    const count = Math.min(CHUNK, wanted - self.decoded.length);
    if (!source) {
      const bytes = newArray('byte', count);
      return after(readBytes(stream, bytes, 0, count), continueFilling, { self, wanted, bytes });
    }
    if (!accept(self, take(source, count))) return;
  }
}

const continueFilling = continuation(
  'InputStreamReader.continueFilling',
  ({ self, wanted, bytes }: { self: JavaReader; wanted: number; bytes: Int8Array }, count: number): Flow<void> =>
    accept(self, bytes.subarray(0, Math.max(0, count))) ? fill(self, wanted) : undefined,
);

function consume(self: JavaReader, limit: number): string {
  const { decoded } = self;
  self.decoded = copySlice(decoded, limit, decoded.length);
  return decoded.slice(0, limit);
}

const giveChar = continuation('InputStreamReader.giveChar', (self: JavaReader) =>
  self.decoded === '' ? -1 : consume(self, 1).charCodeAt(0),
);

const giveChars = continuation(
  'InputStreamReader.giveChars',
  ({ self, target, offset, length }: { self: JavaReader; target: Uint16Array; offset: number; length: number }) => {
    const text = consume(self, length);
    getChars(text, 0, text.length, target, offset);
    return text === '' && length > 0 ? -1 : text.length;
  },
);

const isReady = continuation(
  'InputStreamReader.isReady',
  (self: JavaReader, count: number) => self.decoded !== '' || count > 0,
);

const mark = continuation(
  'InputStreamReader.mark',
  ({ self, limit }: { self: JavaReader; limit: number }, isSupported: boolean) => {
    if (!isSupported) throw exception('IOException', 'mark/reset not supported');
    self.atMark = progressOf(self);
    return invoke('InputStream', openStream(self), 'void mark(int)', Math.min(MAX_INT, MAX_BYTES_PER_CHAR * limit) | 0);
  },
);

const returnToMark = continuation('InputStreamReader.reset', (self: JavaReader) => Object.assign(self, self.atMark));

function supportsMarks(stream: JavaObject): Flow<boolean> {
  return invoke('InputStream', stream, 'boolean markSupported()');
}

export const inputStreamReaderClass = javaClass<JavaReader>('java/io/InputStreamReader', { extends: 'Reader' })
  .state({ stream: null, encoding: '', undecoded: null, decoded: '', atMark: null })
  .methods({
    'new(InputStream is)': (self, stream) => construct(self, stream, defaultEncoding()),
    'new(InputStream is, String enc) throws UnsupportedEncodingException': (self, stream, name) =>
      construct(self, stream, checkEncoding(name)),
    'int read() throws IOException': (self) => after(fill(self, 1), giveChar, self),
    'int read(char[] cbuf, int off, int len) throws IOException': (self, target, offset, length) => {
      checkRange(target.length, offset, length);
      return after(fill(self, length), giveChars, { self, target, offset, length });
    },
    'boolean ready() throws IOException': (self) => after(available(openStream(self)), isReady, self),
    'boolean markSupported()': (self) => self.stream !== null && supportsMarks(self.stream),
    'void mark(int readAheadLimit) throws IOException': (self, limit) =>
      after(supportsMarks(openStream(self)), mark, { self, limit }),
    'void reset() throws IOException': (self) =>
      after(invoke('InputStream', openStream(self), 'void reset()'), returnToMark, self),
    'void close() throws IOException': (self) => {
      const { stream } = self;
      self.stream = null;
      return stream && invoke('InputStream', stream, 'void close()');
    },
  });
