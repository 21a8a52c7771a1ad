/** The envelope of the files that Jamjar writes for users: saves, recordings. docs/files.md describes it. */
import { sha256 } from '@noble/hashes/sha2';
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { areEqualBytes, concatenate, split } from './bytes.ts';

const MAX_INFLATED_MB = 512;
const HASH_BYTES = 32;
const NEWLINE = 0x0a;
const OPENING = '{"jamjar":';

/** A file cannot be read. The message says why, in words for the user. */
export class FileError extends Error {
  override name = 'FileError';
}

export interface FileKind<Header> {
  /** Names the kind inside the file, and in messages: `a Jamjar ${name} file`. */
  readonly name: string;
  readonly version: number;
  readonly header: v.GenericSchema<unknown, Header>;
}

export interface FileContents<Header> {
  readonly header: Header;
  readonly parts: readonly Uint8Array[];
}

const envelope = v.looseObject({
  jamjar: v.string(),
  version: v.number(),
  sizes: v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
});

export function writeFile<Header>(kind: FileKind<Header>, { header, parts }: FileContents<Header>): Uint8Array {
  const sizes = parts.map(({ length }) => length);
  const line = JSON.stringify({ jamjar: kind.name, version: kind.version, sizes, header });
  const body = concatenate([strToU8(`${line}\n`), ...parts]);
  return gzipSync(concatenate([body, sha256(body)]), { mtime: 0 });
}

/** Everything is checked before anything is returned. A failure is a `FileError`. */
export function readFile<Header>(kind: FileKind<Header>, file: Uint8Array): FileContents<Header> {
  const wanted = `a Jamjar ${kind.name} file`;
  const damaged = new FileError('The file is damaged or cut short');
  if (file[0] !== 0x1f || file[1] !== 0x8b) throw new FileError(`This is not ${wanted}`);
  const whole = inflate(file);
  if (!whole) throw damaged;
  if (strFromU8(whole.subarray(0, OPENING.length), true) !== OPENING) throw new FileError(`This is not ${wanted}`);
  const body = whole.subarray(0, -HASH_BYTES);
  if (!areEqualBytes(sha256(body), whole.subarray(-HASH_BYTES))) throw damaged;

  const lineEnd = body.indexOf(NEWLINE);
  const line = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), strFromU8(body.subarray(0, lineEnd)));
  if (!line.success) throw damaged;
  const { jamjar, version, sizes } = line.output;
  if (jamjar !== kind.name) throw new FileError(`This is a Jamjar ${jamjar} file, not ${wanted}`);
  if (version > kind.version) {
    throw new FileError(
      `The file is of format ${version}, from a later release of Jamjar. This one reads ${kind.version}`,
    );
  }
  const header = v.safeParse(kind.header, line.output.header);
  const rest = body.subarray(lineEnd + 1);
  if (!header.success || sizes.reduce((sum, size) => sum + size, 0) !== rest.length) throw damaged;
  return { header: header.output, parts: split(rest, sizes) };
}

function inflate(file: Uint8Array): Uint8Array | null {
  try {
    // gzip ends with the inflated size. No more than that is kept, whatever the stream goes on to say.
    const size = new DataView(file.buffer, file.byteOffset).getUint32(file.length - 4, true);
    return size > MAX_INFLATED_MB * 2 ** 20 ? null : gunzipSync(file, { out: new Uint8Array(size) });
  } catch {
    return null;
  }
}
