/// <reference path="./jszip.d.ts" />
import JSZip, { type ZipEntry } from 'jszip/lib/index.js';
import { concatenate, MEGABYTE } from '../../kernel/bytes.ts';
import { decode } from '../../kernel/charsets.ts';
import type { SuiteFile } from './files.ts';
import { InstallError, messageOf } from './install-error.ts';
import { INSTALL_LIMITS } from './limits.ts';

/** The contents of an archive, by path. */
export type Entries = Map<string, Uint8Array>;

/** The bytes are not a whole zip archive. */
export class BrokenArchiveError extends InstallError {
  constructor(message: string, cause: unknown) {
    super(907, message, { cause });
  }
}

/** The signatures of files that users mistake for a JAR. */
const OTHER_FILES: readonly (readonly [start: RegExp, description: string])[] = [
  [/^$/, 'is empty. Its download may have failed'],
  [/^Rar!/, 'is a RAR archive. Unpack it, and install the JAR from inside'],
  [/^7z\xbc\xaf/, 'is a 7-Zip archive. Unpack it, and install the JAR from inside'],
  [/^.\x8b/, 'is a gzip archive. Unpack it, and install the JAR from inside'],
  [/^\xca\xfe\xba\xbe/, 'is a single class file, not a JAR'],
  [/^MZ/, 'is a Windows program, not a JAR'],
  [/<!doctype html|<html/i, 'is a web page, not a JAR. Its download may have failed'],
];

/** Inflates a whole archive. Checksums are ignored, as phones ignored them. */
export async function unzip(file: SuiteFile): Promise<Entries> {
  const entries: Entries = new Map();
  let room: number = INSTALL_LIMITS.inflatedBytes;
  for (const entry of await listEntries(file)) {
    const bytes = await inflate(entry, room).catch((cause: unknown) => {
      throw new BrokenArchiveError(`${file.name} is damaged: ${entry.name} cannot be unpacked from it`, cause);
    });
    if (!bytes) throw overLimit(file, `unpacks to more than ${INSTALL_LIMITS.inflatedBytes / MEGABYTE} MB`);
    room -= bytes.length;
    entries.set(entry.name.replaceAll('\\', '/').replace(/^\/+/, ''), bytes);
  }
  return entries;
}

async function listEntries(file: SuiteFile): Promise<ZipEntry[]> {
  const { archiveBytes, entries } = INSTALL_LIMITS;
  if (file.bytes.length > archiveBytes) throw overLimit(file, `is larger than ${archiveBytes / MEGABYTE} MB`);
  // jszip reads the whole directory before it can be asked its length, and the length that an archive gives can lie.
  if (countRecords(file.bytes, DIRECTORY_RECORD) > entries) throw overLimit(file, `holds more than ${entries} files`);
  try {
    const zip = await JSZip.loadAsync(file.bytes, { decodeFileName });
    return Object.values(zip.files).filter((entry) => !entry.dir);
  } catch (cause) {
    throw new BrokenArchiveError(`${file.name} ${diagnose(file.bytes, cause)}`, cause);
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

function diagnose(bytes: Uint8Array, cause: unknown): string {
  const start = decode(bytes.subarray(0, 256), 'ISO-8859-1');
  const other = start.startsWith('PK') ? undefined : OTHER_FILES.find(([pattern]) => pattern.test(start));
  if (other) return other[1];
  if (countRecords(bytes, FILE_RECORD) === 0) return 'is not a JAR, a JAD or a zip archive';
  if (/encrypted/i.test(messageOf(cause)))
    return 'is locked with a password. Unpack it, and install the JAR from inside';
  const endIsLost = countRecords(bytes.subarray(0, -18), END_RECORD) === 0;
  return endIsLost ? 'is cut off before its end. Download it again' : `is damaged (${messageOf(cause)})`;
}

function overLimit(file: SuiteFile, excess: string): InstallError {
  return new InstallError(901, `${file.name} ${excess}, which is the limit`);
}
