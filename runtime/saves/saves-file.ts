import * as v from 'valibot';
import { FileError, type FileKind, readFile, writeFile } from '../kernel/jamjar-file.ts';
import { isSaveKey, type Saves } from './saves.ts';
import { checkSavesSizes } from './saves-limits.ts';

/** Whose saves a file holds. */
export const suiteSchema = v.object({ name: v.string(), vendor: v.string(), version: v.string() });

/** The keys of the file's parts, in order. */
export const saveKeysSchema = v.array(v.pipe(v.string(), v.check(isSaveKey)));

const header = v.object({ suite: suiteSchema, keys: saveKeysSchema });

const SAVES_FILE: FileKind<v.InferOutput<typeof header>> = { name: 'saves', version: 1, header };

export interface SavesFile {
  readonly suite: v.InferOutput<typeof suiteSchema>;
  readonly saves: Saves;
}

export function writeSavesFile({ suite: { name, vendor, version }, saves }: SavesFile): Uint8Array {
  const keys = [...saves.keys()];
  return writeFile(SAVES_FILE, { header: { suite: { name, vendor, version }, keys }, parts: [...saves.values()] });
}

/**
 * A failure is a `FileError`.
 * @param quotaKB The record store quota that the saves must fit, if there is one.
 */
export function readSavesFile(bytes: Uint8Array, quotaKB?: number): SavesFile {
  const { header, parts } = readFile(
    { ...SAVES_FILE, checkSizes: ({ keys }, sizes) => checkSavesSizes(keys, sizes, quotaKB) },
    bytes,
  );
  return { suite: header.suite, saves: savesFrom(header.keys, parts) };
}

export function savesFrom(keys: readonly string[], parts: readonly Uint8Array[]): Saves {
  if (keys.length !== parts.length) throw new FileError('The file is damaged');
  return new Map(keys.map((key, index) => [key, parts[index].slice()]));
}
