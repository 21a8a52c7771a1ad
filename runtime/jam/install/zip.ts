/// <reference path="./jszip.d.ts" />

import JSZip, { type ZipEntry } from 'jszip/lib/index.js';
import { concatenate, MEGABYTE } from '../../kernel/bytes.ts';
import { decode } from '../../kernel/charsets.ts';
import { kindOfFile } from '../../kernel/jamjar-file.ts';
import { type Diagnostic, diagnostic } from './diagnostic.ts';
import type { SuiteFile } from './files.ts';
import { InstallError, messageOf } from './install-error.ts';
import { INSTALL_LIMITS } from './limits.ts';

/** The contents of an archive, by path. */
export type Entries = Map<string, Uint8Array>;

/** The bytes are not a whole zip archive. */
export class BrokenArchiveError extends InstallError {
  constructor(problem: Diagnostic, cause: unknown) {
    super(907, problem, { cause });
  }
}

/** The signatures of files that users mistake for a JAR. */
const OTHER_FILES: readonly (readonly [start: RegExp, describe: (file: string) => Diagnostic])[] = [
  [/^$/, (file) => diagnostic('empty', file)],
  [/^Rar!/, (file) => diagnostic('otherArchive', file, 'RAR')],
  [/^7z\xbc\xaf/, (file) => diagnostic('otherArchive', file, '7-Zip')],
  [/^.\x8b/, (file) => diagnostic('otherArchive', file, 'gzip')],
  [/^\xca\xfe\xba\xbe/, (file) => diagnostic('classFile', file)],
  [/^MZ/, (file) => diagnostic('windowsProgram', file)],
  [/<!doctype html|<html/i, (file) => diagnostic('webPage', file)],
];

/** Inflates a whole archive. Checksums are ignored, as phones ignored them. */
export async function unzip(file: SuiteFile): Promise<Entries> {
  const entries: Entries = new Map();
  let room: number = INSTALL_LIMITS.inflatedBytes;
  for (const entry of await listEntries(file)) {
    const bytes = await inflate(entry, room).catch((cause: unknown) => {
      throw new BrokenArchiveError(diagnostic('damagedEntry', file.name, entry.name), cause);
    });
    if (!bytes) throw overLimit('unpacksTooLarge', file, INSTALL_LIMITS.inflatedBytes / MEGABYTE);
    room -= bytes.length;
    entries.set(entry.name.replaceAll('\\', '/').replace(/^\/+/, ''), bytes);
  }
  return entries;
}

async function listEntries(file: SuiteFile): Promise<ZipEntry[]> {
  const { archiveBytes, entries } = INSTALL_LIMITS;
  if (file.bytes.length > archiveBytes) throw overLimit('tooLarge', file, archiveBytes / MEGABYTE);
  // jszip reads the whole directory before it can be asked its length, and the length that an archive gives can lie.
  if (countRecords(file.bytes, DIRECTORY_RECORD) > entries) throw overLimit('tooManyEntries', file, entries);
  try {
    const zip = await JSZip.loadAsync(file.bytes, { decodeFileName });
    return Object.values(zip.files).filter((entry) => !entry.dir);
  } catch (cause) {
    throw new BrokenArchiveError(diagnose(file, cause), cause);
  }
}

/** Returns `null` as soon as the entry exceeds `room`. Its declared size is not trusted. */
function inflate(entry: ZipEntry, room: number): Promise<Uint8Array | null> {
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array[] = [];
    let length = 0;
    const stream = entry.internalStream('uint8array');
    stream.on('data', (chunk) => {
      length += chunk.length;
      if (length <= room) chunks.push(chunk);
      else {
        stream.pause();
        resolve(null);
      }
    });
    stream.on('error', reject);
    stream.on('end', () => resolve(concatenate(chunks)));
    stream.resume();
  });
}

/** For names that the archive does not mark as UTF-8. */
function decodeFileName(bytes: Uint8Array): string {
  const name = decode(bytes, 'UTF-8');
  // Latin-1 keeps names distinct that UTF-8 would decode to the same replacement characters.
  const distinct = name.includes('\ufffd') ? decode(bytes, 'ISO-8859-1') : name;
  // Obfuscators disguise classes as folders, whose data jszip would drop.
  return distinct.replace(/\.class\/$/, '.class');
}

/** The two bytes after `PK` that begin each kind of record. */
const DIRECTORY_RECORD = 0x0102;
const FILE_RECORD = 0x0304;
const END_RECORD = 0x0506;

function countRecords(bytes: Uint8Array, kind: number): number {
  let count = 0;
  for (let at = bytes.indexOf(0x50); at >= 0; at = bytes.indexOf(0x50, at + 1)) {
    if (bytes[at + 1] === 0x4b && ((bytes[at + 2] << 8) | bytes[at + 3]) === kind) count++;
  }
  return count;
}

function diagnose({ name, bytes }: SuiteFile, cause: unknown): Diagnostic {
  const kind = kindOfFile(bytes);
  if (kind) return diagnostic('jamjarFile', name, kind);
  const start = decode(bytes.subarray(0, 256), 'ISO-8859-1');
  const other = start.startsWith('PK') ? undefined : OTHER_FILES.find(([pattern]) => pattern.test(start));
  if (other) return other[1](name);
  if (countRecords(bytes, FILE_RECORD) === 0) return diagnostic('notArchive', name);
  if (/encrypted/i.test(messageOf(cause))) return diagnostic('encrypted', name);
  const endIsLost = countRecords(bytes.subarray(0, -18), END_RECORD) === 0;
  return endIsLost ? diagnostic('truncated', name) : diagnostic('damaged', name, messageOf(cause));
}

function overLimit(
  code: 'tooLarge' | 'unpacksTooLarge' | 'tooManyEntries',
  file: SuiteFile,
  limit: number,
): InstallError {
  return new InstallError(901, diagnostic(code, file.name, limit));
}
