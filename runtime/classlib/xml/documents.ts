/** Reads the whole of an `InputSource`. */
import { unsigned } from '../../api/core/arrays.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { exception, invoke, newArray, reserve } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { decode } from '../../kernel/charsets.ts';
import { checkEncoding, encodeText } from '../cldc/io/encodings.ts';
import { readAll } from '../cldc/io/streams.ts';
import { openInputStream } from '../midp/io/Connector.ts';
import type { InputSource } from './InputSource.ts';

const CHUNK_CHARACTERS = 1024;
const DECLARATION_BYTES = 200;

export interface XmlDocument {
  readonly bytes: Int8Array;
  readonly encoding: string;
}

/** By the byte-order mark or the declaration, as Appendix F of XML 1.0 describes. */
function encodingOf(bytes: Int8Array): string {
  const start = decode(unsigned(bytes).subarray(0, DECLARATION_BYTES), 'ISO-8859-1');
  if (start.startsWith('\xfe\xff') || start.startsWith('\0<')) return 'UTF-16BE';
  if (start.startsWith('\xff\xfe') || start.startsWith('<\0')) return 'UTF-16LE';
  return /^<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)/.exec(start)?.[1] ?? 'UTF-8';
}

const withEncoding = continuation('xml.withEncoding', (given: string | null, bytes: Int8Array): XmlDocument => {
  reserve(bytes.length);
  return { bytes, encoding: checkEncoding(given ?? encodingOf(bytes)) };
});

interface Reading {
  readonly reader: JavaObject;
  readonly chunk: Uint16Array;
  readonly chunks: Uint16Array[];
}

const readCharacters = continuation('xml.readCharacters', (reading: Reading, count: number): Flow<XmlDocument> => {
  const { reader, chunk, chunks } = reading;
  if (count < 0) {
    const text = chunks.map((each) => String.fromCharCode(...each)).join('');
    return { bytes: encodeText(text, 'UTF-8'), encoding: 'UTF-8' };
  }
  const copy = newArray('char', Math.min(count, chunk.length));
  copy.set(chunk.subarray(0, count));
  chunks.push(copy);
  return after(invoke('Reader', reader, 'int read(char[], int, int)', chunk, 0, chunk.length), readCharacters, reading);
});

interface Download {
  readonly stream: JavaObject;
  readonly encoding: string | null;
}

const keep = continuation('xml.keep', (document: XmlDocument) => document);

const close = continuation('xml.close', ({ stream, encoding }: Download, bytes: Int8Array): Flow<XmlDocument> => {
  const document = withEncoding.run(encoding, bytes) as XmlDocument;
  return after(invoke('InputStream', stream, 'void close()'), keep, document);
});

const download = continuation('xml.download', (encoding: string | null, stream: JavaObject) =>
  after(readAll(stream), close, { stream, encoding }),
);

/** A system id is opened as the suite itself would open it, with the same need for consent. */
export function readDocument({ characterStream, byteStream, systemId, encoding }: InputSource): Flow<XmlDocument> {
  if (characterStream) {
    return readCharacters.run({ reader: characterStream, chunk: newArray('char', CHUNK_CHARACTERS), chunks: [] }, 0);
  }
  if (byteStream) return after(readAll(byteStream), withEncoding, encoding);
  if (systemId === null) throw exception('IOException', 'The input source is empty');
  return after(openInputStream(systemId), download, encoding);
}
