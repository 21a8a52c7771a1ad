/** Tells what a file is from its contents, since names lie. */
import { hasTag, viewOf } from '../../kernel/bytes.ts';
import { decode } from '../../kernel/charsets.ts';
import { kindOfFile } from '../../kernel/jamjar-file.ts';
import type { ByteSource } from './byte-source.ts';
import { type Diagnostic, diagnostic } from './diagnostic.ts';
import type { SuiteFile } from './files.ts';
import { INSTALL_LIMITS } from './limits.ts';
import { END_RECORD, FILE_HEADER } from './zip-directory.ts';

const HEAD_BYTES = 512;

const OTHER_ARCHIVES: readonly (readonly [start: RegExp, format: string])[] = [
  [/^.{257}ustar/s, 'tar'],
  [/^Rar!/, 'RAR'],
  [/^7z\xbc\xaf/, '7-Zip'],
  [/^.\x8b/, 'gzip'],
  [/^BZh\d1AY/, 'bzip2'],
  [/^\xfd7zXZ/, 'xz'],
];

/** The signatures of other files that users mistake for a JAR. */
const OTHER_FILES = [
  [/^$/, 'empty'],
  [/^\xca\xfe\xba\xbe/, 'classFile'],
  [/^MZ/, 'windowsProgram'],
  [/<!doctype html|<html/i, 'webPage'],
] as const;

/** The first bytes, as text with a character for each. */
export async function headOf(source: ByteSource): Promise<string> {
  return decode(await source.read(0, HEAD_BYTES), 'ISO-8859-1');
}

/** The format of an archive that is not a zip. It may hold JARs uncompressed, and so end as a zip does. */
export function otherArchiveFormat(head: string): string | undefined {
  return head.startsWith(FILE_HEADER.tag) ? undefined : OTHER_ARCHIVES.find(([start]) => start.test(head))?.[1];
}

/** Says what a file is instead of a whole zip archive. */
export async function describeNonArchive(source: ByteSource): Promise<Diagnostic> {
  const { name, size } = source;
  const [head, bytes] = [await headOf(source), await source.read(0, INSTALL_LIMITS.archiveBytes)];
  const kind = kindOfFile(bytes);
  if (kind) return diagnostic('jamjarFile', name, kind);
  const format = otherArchiveFormat(head);
  if (format) return diagnostic('otherArchive', name, format);
  if (!head.startsWith(FILE_HEADER.tag))
    return diagnostic(OTHER_FILES.find(([start]) => start.test(head))?.[1] ?? 'notArchive', name);
  const hasEnd = hasTag(await source.read(Math.max(0, size - END_RECORD.bytes), size), 0, END_RECORD.tag);
  return diagnostic(hasEnd ? 'damaged' : 'truncated', name);
}

/**
 * Splits a `.kjx` file, as KDDI's phones took them, into its JAD and JAR. After `KJX` and one more byte come the file's
 * name, the JAD's length in two bytes, the JAD's name, the JAD and the JAR. A name follows its length, in one byte.
 */
export function splitKjx({ name, bytes }: SuiteFile): [jad: SuiteFile, jar: SuiteFile] | null {
  const lengthAt = 5 + bytes[4];
  if (!hasTag(bytes, 0, 'KJX') || !(lengthAt + 3 <= bytes.length)) return null;
  const jadStart = lengthAt + 3 + bytes[lengthAt + 2];
  const jarStart = jadStart + viewOf(bytes).getUint16(lengthAt);
  if (!hasTag(bytes, jarStart, FILE_HEADER.tag)) return null;
  return [
    { name: `${name}.jad`, bytes: bytes.slice(jadStart, jarStart) },
    { name, bytes: bytes.slice(jarStart) },
  ];
}
