/** The outer layers of an M3G file: its identifier, its header, and the sections that hold its objects. */
import adler32 from 'adler-32';
import { Unzlib } from 'fflate';
import { checkFile, FileError, Reader } from './reader.ts';

const IDENTIFIER = '\xabJSR184\xbb\r\n\x1a\n';
/** What files of the second version, JSR-297, start with. */
const LATER_IDENTIFIER = '\xabJSR297\xbb\r\n\x1a\n';
const HEADER_TYPE = 0;
/** A section's scheme, two lengths and checksum. */
const SECTION_OVERHEAD = 13;
/** Deflate expands about 1,000 times at most, so a step of this size cannot run far past a section's length. */
const INFLATE_STEP = 4096;

export interface ObjectChunk {
  readonly type: number;
  readonly data: Uint8Array;
}

export function isM3gFile(bytes: Uint8Array): boolean {
  return [IDENTIFIER, LATER_IDENTIFIER].includes(String.fromCharCode(...bytes.subarray(0, IDENTIFIER.length)));
}

/**
 * Yields the objects that follow the header. Bytes after the length that the header gives are ignored.
 * @param spend Is told each section's unpacked length first, and throws if that is too much.
 */
export function* chunksOf(bytes: Uint8Array, spend: (length: number) => void): Generator<ObjectChunk> {
  const file = new Reader(bytes, 'the file');
  file.bytes(IDENTIFIER.length);
  const [header] = chunksIn(readSection(file, spend));
  checkFile(header?.type === HEADER_TYPE, 'it does not start with a header');
  const fields = new Reader(header.data, 'the header');
  const version = `${fields.byte()}.${fields.byte()}`;
  checkFile(version === '1.0', `its format is version ${version}, and JSR-184 reads only 1.0`);
  fields.boolean();
  const length = fields.uint32();
  checkFile(length <= bytes.length, `it has ${bytes.length} bytes, and its header says ${length}`);
  while (file.position < length) yield* chunksIn(readSection(file, spend));
}

function* chunksIn(section: Uint8Array): Generator<ObjectChunk> {
  const reader = new Reader(section, 'a section');
  while (reader.remaining > 0) yield { type: reader.byte(), data: reader.bytes(reader.uint32()) };
}

function readSection(file: Reader, spend: (length: number) => void): Uint8Array {
  const start = file.position;
  const [scheme, totalLength, length] = [file.byte(), file.uint32(), file.uint32()];
  checkFile(scheme <= 1, `a section has the unknown compression scheme ${scheme}`);
  checkFile(totalLength >= SECTION_OVERHEAD, 'a section is shorter than its own header');
  file.position = start;
  const checked = file.bytes(totalLength - 4);
  checkFile(file.int32() === (adler32.buf(checked) | 0), "a section's checksum is wrong");
  spend(length);
  const stored = checked.subarray(SECTION_OVERHEAD - 4);
  if (length === 0) return stored.subarray(0, 0);
  const objects = scheme === 0 ? stored : inflate(stored, length);
  checkFile(objects.length === length, 'a section does not have the length that it states');
  return objects;
}

function inflate(stored: Uint8Array, length: number): Uint8Array {
  const objects = new Uint8Array(length);
  let filled = 0;
  const stream = new Unzlib((part) => {
    checkFile(filled + part.length <= length, 'a section is longer than it states');
    objects.set(part, filled);
    filled += part.length;
  });
  try {
    for (let at = 0; at < stored.length; at += INFLATE_STEP) {
      stream.push(stored.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= stored.length);
    }
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(`a compressed section is damaged (${(error as Error).message})`);
  }
  return objects.subarray(0, filled);
}
