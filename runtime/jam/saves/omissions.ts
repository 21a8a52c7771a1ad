import { STORAGE_PREFIX } from '../../kernel/storage.ts';
import { storeNameOf, storesPrefix } from '../../system/records/stored-format.ts';

/** Something that an export lacks, in whole or in part, because a stored value of it failed its checksum or a download failed. */
export interface Omission {
  /** The suite's name, or its id if the name was lost too. */
  readonly suite: string;
  /** `listing` is the suite's name, attributes and settings, without which an import skips the suite. */
  readonly kind: 'listing' | 'jar' | 'store' | 'cardFile' | 'apiData' | 'keptSaves' | 'state' | 'setAsideStore';
  /** Of a store or a file; otherwise empty. */
  readonly name: string;
}

export interface Export {
  readonly file: Uint8Array;
  /** A host must show these, or the user will think that the file is complete. */
  readonly leftOut: readonly Omission[];
  /** Whether it may hold a location that a suite was given. Tell the user before they get the file. */
  readonly holdsLocation: boolean;
}

/** Describes the data that the storage keys held, without duplicates. */
export function omissionsOf(keys: readonly string[], suites: readonly { id: string; name: string }[]): Omission[] {
  const omissions = keys.flatMap((key) => {
    const [, id] = key.split('/');
    const what = meaningOf(key, id);
    return what ? { suite: suites.find((suite) => suite.id === id)?.name ?? id, name: '', ...what } : [];
  });
  return [...new Map(omissions.map((omission) => [JSON.stringify(omission), omission])).values()];
}

function meaningOf(key: string, suiteId: string): { kind: Omission['kind']; name?: string } | null {
  const { suite, removedSuite, archive, records, card, apiData, keptSaves, state, stateJar } = STORAGE_PREFIX;
  if (key.startsWith(suite)) return { kind: 'listing' };
  if (key.startsWith(archive)) return { kind: 'jar' };
  if (key.startsWith(keptSaves) || key.startsWith(removedSuite)) return { kind: 'keptSaves' };
  if (key.startsWith(state) || key.startsWith(stateJar)) return { kind: 'state' };
  if (key.startsWith(card)) return { kind: 'cardFile', name: `E:${key.slice(card.length + suiteId.length)}` };
  if (key.startsWith(apiData)) return { kind: 'apiData' };
  if (key.startsWith(storesPrefix(suiteId))) return { kind: 'store', name: storeNameOf(suiteId, key) };
  if (key.startsWith(records)) return { kind: 'setAsideStore' };
  // That leaves the directory of shared stores, which the next launch writes again.
  return null;
}
