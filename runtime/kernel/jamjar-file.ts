/** The container format of the files that users keep: saves, handsets and recordings. See docs/reference/file-formats.md. */
import { sha256 } from '@noble/hashes/sha2';
import { Gunzip, Gzip, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { areEqualBytes, concatenate, MEGABYTE, split } from './bytes.ts';
import type { Steps } from './task.ts';

/** The most that a file may hold once it is inflated. */
export const MAX_FILE_BYTES = 512 * MEGABYTE;
const MAX_LINE_BYTES = 128 * MEGABYTE;
/** Deflate expands about 1,000 times at most, so a step gives no more than 16 MB. */
const INFLATE_STEP_BYTES = 16 * 1024;
/** Hashing and packing this much takes a few milliseconds. */
const WRITE_STEP_BYTES = 64 * 1024;
const HASH_BYTES = 32;
const NEWLINE = 0x0a;
const FILE_PREFIX = '{"jamjar":';

/** A file cannot be read or written. The message says why, in words for the user. */
export class FileError extends Error {
  override name = 'FileError';
}

export interface FileKind<Header> {
  /** Names the kind inside the file, and in messages: `a Jamjar ${name} file`. */
  readonly name: string;
  readonly version: number;
  readonly header: v.GenericSchema<unknown, Header>;
  /** Throws a `FileError` to refuse a file before its parts are inflated. */
  checkSizes?(header: Header, sizes: readonly number[]): void;
}

export interface FileContents<Header> {
  readonly header: Header;
  readonly parts: readonly Uint8Array[];
}

const envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    jamjar: v.string(),
    version: v.number(),
    sizes: v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  }),
);

/** @param what The start of the message, which the size follows: `The file holds`. */
export function checkLimit(what: string, bytes: number, limit: number, advice = ''): void {
  if (bytes <= limit) return;
  // The size is rounded up and the limit down, so that the message never shows two equal numbers.
  const inMegabytes = (size: number, round: (x: number) => number): number => round((size / MEGABYTE) * 10) / 10;
  const [size, most] = [inMegabytes(bytes, Math.ceil), inMegabytes(limit, Math.floor)];
  throw new FileError(`${what} ${size} MB, which is over the limit of ${most} MB${advice}`);
}

/** A file that would be too large to read again is a `FileError`. */
export function writeFile<Header>(kind: FileKind<Header>, contents: FileContents<Header>): Uint8Array {
  const body = bodyOf(kind, contents);
  return gzipSync(concatenate([body, sha256(body)]), { mtime: 0 });
}

/** As `writeFile`, for parts that are compressed already. */
export function* writeInSteps<Header>(kind: FileKind<Header>, contents: FileContents<Header>): Steps<Uint8Array> {
  const body = bodyOf(kind, contents);
  const chunks: Uint8Array[] = [];
  const gzip = new Gzip({ mtime: 0, level: 0 }, (chunk) => chunks.push(chunk));
  const hash = sha256.create();
  for (let at = 0; at < body.length; at += WRITE_STEP_BYTES) {
    yield;
    const bytes = body.subarray(at, at + WRITE_STEP_BYTES);
    hash.update(bytes);
    gzip.push(bytes);
  }
  gzip.push(hash.digest(), true);
  return concatenate(chunks);
}

function bodyOf<Header>(kind: FileKind<Header>, { header, parts }: FileContents<Header>): Uint8Array {
  const sizes = parts.map(({ length }) => length);
  const line = strToU8(`${JSON.stringify({ jamjar: kind.name, version: kind.version, sizes, header })}\n`);
  checkLimit('The file would hold', inflatedSize(line, sizes), MAX_FILE_BYTES);
  return concatenate([line, ...parts]);
}

/** Everything is checked before anything is returned. A failure is a `FileError`. */
export function readFile<Header>(kind: FileKind<Header>, file: Uint8Array): FileContents<Header> {
  const wanted = `a Jamjar ${kind.name} file`;
  const line = file[0] === 0x1f && file[1] === 0x8b ? firstLine(file) : null;
  if (!line) throw new FileError(`This is not ${wanted}`);
  const json = v.safeParse(envelope, strFromU8(line));
  if (!json.success) throw damaged();
  const { jamjar, version, sizes } = json.output;
  // gzip ends with the inflated size, modulo 2^32.
  const size = inflatedSize(line, sizes);
  if (new DataView(file.buffer, file.byteOffset).getUint32(file.length - 4, true) !== size % 2 ** 32) throw damaged();

  if (jamjar !== kind.name) throw new FileError(`This is a Jamjar ${jamjar} file, not ${wanted}`);
  if (version > kind.version) {
    throw new FileError(
      `The file is of format ${version}, from a later release of Jamjar. This one reads ${kind.version}`,
    );
  }
  checkLimit('The file holds', size, MAX_FILE_BYTES);
  const header = v.safeParse(kind.header, json.output.header);
  if (!header.success) throw damaged();
  kind.checkSizes?.(header.output, sizes);

  const whole = inflate(file, size);
  const body = whole.subarray(0, -HASH_BYTES);
  if (!areEqualBytes(sha256(body), whole.subarray(-HASH_BYTES))) throw damaged();
  return { header: header.output, parts: split(body.subarray(line.length), sizes) };
}

/** The kind that a file's first bytes name, such as `state`, or `null` if they are not those of a Jamjar file. */
export function kindOfFile(file: Uint8Array): string | null {
  try {
    const [start = new Uint8Array()] = inflatedChunks(file);
    return /^{"jamjar":"([a-z]+)"/.exec(strFromU8(start.subarray(0, 32), true))?.[1] ?? null;
  } catch {
    return null;
  }
}

function damaged(): FileError {
  return new FileError('The file is damaged or cut short');
}

function inflatedSize(line: Uint8Array, sizes: readonly number[]): number {
  return sizes.reduce((sum, size) => sum + size, line.length + HASH_BYTES);
}

/** The first line with its line feed, or `null` if this is not a Jamjar file. It inflates little more than that. */
function firstLine(file: Uint8Array): Uint8Array | null {
  const pieces: Uint8Array[] = [];
  let length = 0;
  for (const chunk of inflatedChunks(file)) {
    if (length === 0 && !FILE_PREFIX.startsWith(strFromU8(chunk.subarray(0, FILE_PREFIX.length), true))) return null;
    const end = chunk.indexOf(NEWLINE) + 1;
    pieces.push(end > 0 ? chunk.subarray(0, end) : chunk);
    if (end > 0) return concatenate(pieces);
    length += chunk.length;
    checkLimit("The file's header is more than", length, MAX_LINE_BYTES);
  }
  throw damaged();
}

function inflate(file: Uint8Array, size: number): Uint8Array {
  const whole = new Uint8Array(size);
  let length = 0;
  for (const chunk of inflatedChunks(file)) {
    if (length + chunk.length > size) throw damaged();
    whole.set(chunk, length);
    length += chunk.length;
  }
  return whole;
}

function* inflatedChunks(file: Uint8Array): Generator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const gunzip = new Gunzip((chunk) => chunks.push(chunk));
  for (let at = 0; at < file.length; at += INFLATE_STEP_BYTES) {
    try {
      gunzip.push(file.subarray(at, at + INFLATE_STEP_BYTES));
    } catch {
      throw damaged();
    }
    yield* chunks.splice(0);
  }
}
