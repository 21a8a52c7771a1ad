/**
 * Lists a zip archive (PKWARE's APPNOTE, section 4.3). Zip libraries either need the whole archive in memory or refuse
 * faults that phones and `unzip` accept, so only the inflating is left to one.
 */
import { hasTag, viewOf } from '../../kernel/bytes.ts';
import { decode } from '../../kernel/charsets.ts';
import type { ByteSource } from './byte-source.ts';
import { INSTALL_LIMITS } from './limits.ts';

export const FILE_HEADER = { tag: 'PK\x03\x04', bytes: 30 } as const;
export const END_RECORD = { tag: 'PK\x05\x06', bytes: 22 } as const;
const DIRECTORY_RECORD = { tag: 'PK\x01\x02', bytes: 46 } as const;
/** With the locator that follows it. */
const ZIP64_END_RECORD = { tag: 'PK\x06\x06', bytes: 76 } as const;

const MAX_COMMENT_BYTES = 0xffff;
const IN_ZIP64_FIELD = 0xffffffff;
const EXTRA_FIELD = { zip64: 1, unicodePath: 0x7075 } as const;

export interface ZipEntry {
  /** It has forward slashes, and no `.`, `..` or empty parts. */
  readonly path: string;
  readonly method: number;
  readonly isEncrypted: boolean;
  readonly packedSize: number;
  /** Only a claim. */
  readonly declaredSize: number;
  readonly headerOffset: number;
}

export interface ZipDirectory {
  /** The files, without the folders. */
  readonly entries: readonly ZipEntry[];
  /** How many bytes of something else come before the archive. */
  readonly prefixBytes: number;
}

interface Location {
  readonly start: number;
  readonly end: number;
  readonly prefixBytes: number;
}

/** Resolves to `null` if there is no directory. It stops reading once it has more than `maxEntries`. */
export async function readDirectory(source: ByteSource, maxEntries: number): Promise<ZipDirectory | null> {
  // Junk can put the end record further back than a comment can.
  const location =
    (await locate(source, END_RECORD.bytes + MAX_COMMENT_BYTES)) ?? (await locate(source, INSTALL_LIMITS.archiveBytes));
  if (!location) return null;
  const { start, end, prefixBytes } = location;
  const bytes = await source.read(start, end);
  const view = viewOf(bytes);
  const entries: ZipEntry[] = [];
  let at = 0;
  while (entries.length <= maxEntries && at + DIRECTORY_RECORD.bytes <= bytes.length) {
    if (!hasTag(bytes, at, DIRECTORY_RECORD.tag)) break;
    const extraStart = at + DIRECTORY_RECORD.bytes + view.getUint16(at + 28, true);
    const extraEnd = extraStart + view.getUint16(at + 30, true);
    const extra = extraFields(bytes.subarray(extraStart, extraEnd));
    const name = decodeFileName(
      extra.get(EXTRA_FIELD.unicodePath)?.subarray(5) ?? bytes.subarray(at + DIRECTORY_RECORD.bytes, extraStart),
    );
    const narrow = [24, 20, 42].map((offset) => view.getUint32(at + offset, true));
    const [declaredSize, packedSize, offset] = widen(narrow, extra.get(EXTRA_FIELD.zip64));
    // Obfuscators disguise classes as folders.
    if (!/[/\\]$/.test(name) || name.endsWith('.class/')) {
      const [method, isEncrypted] = [view.getUint16(at + 10, true), (bytes[at + 8] & 1) === 1];
      const headerOffset = prefixBytes + offset;
      entries.push({ path: normalize(name), method, isEncrypted, packedSize, declaredSize, headerOffset });
    }
    at = extraEnd + view.getUint16(at + 32, true);
  }
  return { entries, prefixBytes };
}

/** Latin-1 keeps names distinct that UTF-8 would decode to the same replacement characters. */
export function decodeFileName(bytes: Uint8Array): string {
  const name = decode(bytes, 'UTF-8');
  return name.includes('\ufffd') ? decode(bytes, 'ISO-8859-1') : name;
}

/** Finds the last end record that leads to a directory. A comment or trailing junk may hold a false one. */
async function locate(source: ByteSource, searchedBytes: number): Promise<Location | null> {
  const tailStart = Math.max(0, source.size - searchedBytes - ZIP64_END_RECORD.bytes);
  const tail = await source.read(tailStart, source.size);
  const view = viewOf(tail);
  for (let at = tail.length - END_RECORD.bytes; at >= 0; at--) {
    if (tail[at] !== 0x50 || !hasTag(tail, at, END_RECORD.tag)) continue;
    if (tailStart + at === 0) return { start: 0, end: 0, prefixBytes: 0 };
    const wideAt = at - ZIP64_END_RECORD.bytes;
    const [end, size, offset] = hasTag(tail, wideAt, ZIP64_END_RECORD.tag)
      ? [tailStart + wideAt, getUint64(view, wideAt + 40), getUint64(view, wideAt + 48)]
      : [tailStart + at, view.getUint32(at + 12, true), view.getUint32(at + 16, true)];
    for (const start of [end - size, offset]) {
      if (start < 0 || start >= end || end - start > INSTALL_LIMITS.archiveBytes) continue;
      if (hasTag(await source.read(start, start + 4), 0, DIRECTORY_RECORD.tag))
        return { start, end, prefixBytes: start - offset };
    }
  }
  return null;
}

function extraFields(bytes: Uint8Array): Map<number, Uint8Array> {
  const [view, fields] = [viewOf(bytes), new Map<number, Uint8Array>()];
  for (let at = 0; at + 4 <= bytes.length; ) {
    const end = at + 4 + view.getUint16(at + 2, true);
    fields.set(view.getUint16(at, true), bytes.subarray(at + 4, end));
    at = end;
  }
  return fields;
}

/** The Zip64 field holds, in order, only the numbers that did not fit. */
function widen(numbers: number[], field: Uint8Array = new Uint8Array()): number[] {
  let used = 0;
  return numbers.map((number) =>
    number === IN_ZIP64_FIELD && 8 * (used + 1) <= field.length ? getUint64(viewOf(field), 8 * used++) : number,
  );
}

function getUint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

function normalize(name: string): string {
  const parts: string[] = [];
  for (const part of name.split(/[/\\]/)) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}
