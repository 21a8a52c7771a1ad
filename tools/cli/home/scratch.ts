/** LevelDB cannot open a database without changing it, so we look at one through a copy in a scratch folder. */
import { copyFileSync, linkSync, mkdirSync, mkdtempSync, rmSync, statfsSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isTable, totalSize } from './database.ts';

const SPARE_BYTES = 2 ** 20;

/** Whether LevelDB has room in a folder to work on data of this size, which it may write three times. */
export function hasRoom(folder: string, bytes: number): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= 3 * bytes + SPARE_BYTES;
}

/** The temporary folder is often on the disk that is full, so the last resort is the one that Linux has in memory. */
export function makeScratch(bytes: number, ...preferredPlaces: string[]): string {
  for (const place of [...preferredPlaces, tmpdir(), '/dev/shm']) {
    try {
      if (hasRoom(place, bytes)) return mkdtempSync(join(place, 'jamjar-home-'));
    } catch {
      // It is missing or read-only, so try the next.
    }
  }
  throw new Error(`there is no room to work in ${tmpdir()}. Free some, or set TMPDIR to a folder on another disk`);
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** How many bytes `copyDatabase` writes. */
export function sizeOfCopy(dir: string, names: readonly string[]): number {
  return totalSize(
    dir,
    names.filter((name) => !isTable(name)),
  );
}

/**
 * Copies some files of a database to a new folder. Tables are only linked, and under their older extension, `.sst`:
 * LevelDB reads those but never writes one, so it cannot overwrite a table through its link.
 */
export function copyDatabase(dir: string, names: readonly string[], copy: string): string {
  mkdirSync(copy, { recursive: true });
  for (const name of names) {
    if (isTable(name)) link(resolve(dir, name), join(copy, linkName(name)));
    else copyFileSync(join(dir, name), join(copy, name));
  }
  return copy;
}

export const linkName = (table: string): string => table.replace('.ldb', '.sst');

/** Windows allows few users symbolic links, and FAT has no links at all. */
function link(from: string, to: string): void {
  for (const make of [symlinkSync, linkSync]) {
    try {
      make(from, to);
      return;
    } catch {
      // Try the next kind.
    }
  }
  copyFileSync(from, to);
}
