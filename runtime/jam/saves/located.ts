/** Whether a stored value may say where the user was. A file that cannot be read counts as not saying so. */
import { FileError } from '../../kernel/jamjar-file.ts';
import { STORAGE_PREFIX } from '../../kernel/storage.ts';
import { LOCATED_KEY, mayHoldLocation, saveKeyOf } from '../../saves/saves.ts';
import { readSavesFile } from '../../saves/saves-file.ts';
import { describeState } from '../../states/state-file.ts';

export function isLocated(storedKey: string, value: Uint8Array): boolean {
  try {
    if (storedKey.startsWith(STORAGE_PREFIX.state)) return describeState(value).holdsLocation;
    if (storedKey.startsWith(STORAGE_PREFIX.keptSaves)) return mayHoldLocation(readSavesFile(value).saves);
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
  return saveKeyOf(storedKey.split('/')[1], storedKey) === LOCATED_KEY;
}
