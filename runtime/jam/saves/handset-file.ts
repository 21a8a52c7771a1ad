import * as v from 'valibot';
import { type FileKind, readFile, writeFile } from '../../kernel/jamjar-file.ts';
import { STORAGE_PREFIX } from '../../kernel/storage.ts';
import { savesFrom } from './saves-file.ts';

const { suite, archive, records, sharedRecords, card, keptSaves } = STORAGE_PREFIX;

/** What a handset file holds of storage: all but the receipts for bundled suites, which each handset has its own of. */
export const BACKED_UP = [suite, archive, records, sharedRecords, card, keptSaves];

export const isBackedUp = (key: string): boolean => BACKED_UP.some((prefix) => key.startsWith(prefix));

const header = v.object({ keys: v.array(v.pipe(v.string(), v.check(isBackedUp))) });

const HANDSET_FILE: FileKind<v.InferOutput<typeof header>> = { name: 'handset', version: 1, header };

/** @param values By their keys in storage. */
export function writeHandsetFile(values: ReadonlyMap<string, Uint8Array>): Uint8Array {
  return writeFile(HANDSET_FILE, { header: { keys: [...values.keys()] }, parts: [...values.values()] });
}

/** A failure is a `FileError`. */
export function readHandsetFile(bytes: Uint8Array): ReadonlyMap<string, Uint8Array> {
  const { header, parts } = readFile(HANDSET_FILE, bytes);
  return savesFrom(header.keys, parts);
}
