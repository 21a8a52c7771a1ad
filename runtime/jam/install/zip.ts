import { Inflate } from 'fflate';
import { concatenate, hasTag, MEGABYTE, viewOf } from '../../kernel/bytes.ts';
import { type ByteSource, sliceOf, sourceOf } from './byte-source.ts';
import { type Diagnostic, diagnostic } from './diagnostic.ts';
import { describeNonArchive } from './file-kinds.ts';
import { InstallError } from './install-error.ts';
import { INSTALL_LIMITS } from './limits.ts';
import { FILE_HEADER, readDirectory, type ZipDirectory, type ZipEntry } from './zip-directory.ts';

/** The contents of an archive, by path. */
export type Entries = Map<string, Uint8Array>;

/** The bytes are not a whole zip archive. */
export class BrokenArchiveError extends InstallError {
  constructor(problem: Diagnostic) {
    super(907, problem);
  }
}

const METHOD = { stored: 0, deflated: 8 } as const;
/** Deflate expands data a thousandfold at most, so one step cannot take much more memory than a limit allows. */
const STEP_BYTES = 32 * 1024;
/** No block needs this many steps before it gives output, so what is left is junk after the last block. */
const MAX_IDLE_STEPS = 4;
/** Many empty files are work too. */
const LEAST_ENTRY_BYTES = 256;

/** How many more bytes may be unpacked. What is spent is also spent from the allowance around it. */
export class Allowance {
  constructor(
    private room: number,
    readonly error: () => InstallError,
    private readonly outer?: Allowance,
  ) {}

  static of(name: string, bytes: number, outer?: Allowance): Allowance {
    const error = () => new InstallError(901, diagnostic('unpacksTooLarge', name, Math.floor(bytes / MEGABYTE)));
    return new Allowance(bytes, error, outer);
  }

  get isExceeded(): boolean {
    return this.room < 0;
  }

  spend(amount: number): void {
    this.outer?.spend(amount);
    this.room -= amount;
    if (this.isExceeded) throw this.error();
  }
}

/**
 * Unpacks a whole archive. Checksums and declared sizes are ignored, as phones ignored them.
 * The entries that cannot be unpacked are left out, and listed as `damaged`.
 */
export async function unzip(source: ByteSource, outer?: Allowance): Promise<{ entries: Entries; damaged: string[] }> {
  const { name } = source;
  const { archiveBytes, inflatedBytes, entries: maxEntries } = INSTALL_LIMITS;
  if (source.size > archiveBytes) throw tooLarge(name);
  const directory = await listZip(source, maxEntries);
  if (directory.entries.length > maxEntries)
    throw new InstallError(901, diagnostic('tooManyEntries', name, maxEntries));
  const allowance = Allowance.of(name, inflatedBytes, outer);
  const entries: Entries = new Map();
  const damaged: string[] = [];
  for (const entry of directory.entries) {
    const file = await openEntry(source, entry, allowance);
    // A stored entry is copied, so that it does not keep the whole archive in memory.
    if (file) entries.set(entry.path, new Uint8Array(await file.read(0, file.size)));
    else damaged.push(entry.path);
  }
  return { entries, damaged };
}

export function tooLarge(name: string): InstallError {
  return new InstallError(901, diagnostic('tooLarge', name, INSTALL_LIMITS.archiveBytes / MEGABYTE));
}

/** As `readDirectory`, but an archive that cannot be read is a `BrokenArchiveError`. */
export async function listZip(source: ByteSource, maxEntries: number): Promise<ZipDirectory> {
  const directory = await readDirectory(source, maxEntries);
  if (!directory) throw new BrokenArchiveError(await describeNonArchive(source));
  if (directory.entries.some(({ isEncrypted }) => isEncrypted))
    throw new BrokenArchiveError(diagnostic('encrypted', source.name));
  return directory;
}

/** Resolves to `null` if the entry is damaged. A stored entry stays in the archive until it is read. */
export async function openEntry(
  archive: ByteSource,
  entry: ZipEntry,
  allowance: Allowance,
): Promise<ByteSource | null> {
  const { path, method, packedSize, headerOffset } = entry;
  if (headerOffset < 0 || headerOffset > archive.size) return null;
  const header = await archive.read(headerOffset, headerOffset + FILE_HEADER.bytes);
  if (header.length < FILE_HEADER.bytes || !hasTag(header, 0, FILE_HEADER.tag)) return null;
  const start = headerOffset + header.length + viewOf(header).getUint16(26, true) + viewOf(header).getUint16(28, true);
  if (start + packedSize > archive.size) return null;
  const packed = { ...sliceOf(archive, start, packedSize), name: `${archive.name}/${path}` };
  if (method === METHOD.stored || packedSize === 0) {
    allowance.spend(Math.max(packedSize, LEAST_ENTRY_BYTES));
    return packed;
  }
  if (method !== METHOD.deflated) throw new InstallError(907, diagnostic('otherMethod', archive.name, method));
  const bytes = await inflate(packed, allowance);
  return bytes && sourceOf({ name: packed.name, bytes });
}

async function inflate(packed: ByteSource, allowance: Allowance): Promise<Uint8Array | null> {
  const chunks: Uint8Array[] = [];
  const inflater = new Inflate((chunk) => chunks.push(chunk));
  for (let at = 0, idleSteps = 0, isLast = false; !isLast; at += STEP_BYTES) {
    isLast = at + STEP_BYTES >= packed.size || idleSteps >= MAX_IDLE_STEPS;
    const input = await packed.read(at, at + STEP_BYTES);
    try {
      inflater.push(input, isLast);
    } catch {
      // How much it inflated before it failed is unknown, so this is an estimate.
      allowance.spend(STEP_BYTES);
      return null;
    }
    const { length } = chunks[chunks.length - 1];
    allowance.spend(Math.max(length, input.length, LEAST_ENTRY_BYTES));
    idleSteps = length > 0 ? 0 : idleSteps + 1;
  }
  return chunks.length === 1 ? chunks[0] : concatenate(chunks);
}
