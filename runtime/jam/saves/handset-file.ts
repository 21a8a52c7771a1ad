import * as v from 'valibot';
import { checkLimit, type FileKind, readFile, writeFile } from '../../kernel/jamjar-file.ts';
import { STORAGE_PREFIX } from '../../kernel/storage.ts';
import { SAVE_PREFIXES, saveKeyOf } from '../../saves/saves.ts';
import { savesFrom } from '../../saves/saves-file.ts';
import { checkSavesSizes } from '../../saves/saves-limits.ts';
import { INSTALL_LIMITS } from '../install/limits.ts';

const { suite, removedSuite, archive, picture, keptSaves, state, stateJar } = STORAGE_PREFIX;

/** The storage that a handset file holds: all but what belongs to each handset, such as its alarms and unread messages. */
export const BACKED_UP = [suite, removedSuite, archive, picture, ...SAVE_PREFIXES, keptSaves, state, stateJar];

export const isBackedUp = (key: string): boolean => BACKED_UP.some((prefix) => key.startsWith(prefix));

const header = v.object({
  keys: v.array(v.pipe(v.string(), v.check(isBackedUp))),
  preferences: v.optional(v.unknown()),
});

type Header = v.InferOutput<typeof header>;

/** Format 1 has no preferences, removed suites or save states, and is otherwise the same. */
const HANDSET_FILE: FileKind<Header> = { name: 'handset', version: 2, header, checkSizes };

export interface HandsetFile {
  /** By their keys in storage. */
  readonly values: ReadonlyMap<string, Uint8Array>;
  /** The host's own settings, as JSON data that the runtime does not read. */
  readonly preferences?: unknown;
}

export function writeHandsetFile({ values, preferences }: HandsetFile): Uint8Array {
  return writeFile(HANDSET_FILE, { header: { keys: [...values.keys()], preferences }, parts: [...values.values()] });
}

/** A failure is a `FileError`. */
export function readHandsetFile(bytes: Uint8Array): HandsetFile {
  const { header, parts } = readFile(HANDSET_FILE, bytes);
  return { values: savesFrom(header.keys, parts), preferences: header.preferences };
}

function checkSizes({ keys }: Header, sizes: readonly number[]): void {
  const savesBySuite = new Map<string, Map<string, number>>();
  for (const [index, key] of keys.entries()) {
    if (key.startsWith(archive) || key.startsWith(stateJar))
      checkLimit('A JAR in the file takes', sizes.at(index) ?? 0, INSTALL_LIMITS.archiveBytes);
    const [, id] = key.split('/');
    const saveKey = saveKeyOf(id, key);
    if (saveKey) savesBySuite.set(id, (savesBySuite.get(id) ?? new Map()).set(saveKey, sizes.at(index) ?? 0));
  }
  for (const saves of savesBySuite.values()) checkSavesSizes([...saves.keys()], [...saves.values()]);
}
