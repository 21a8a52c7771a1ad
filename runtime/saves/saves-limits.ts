/** How large the saves in a file may be. docs/reference/limits.md lists the limits. */

import { MEGABYTE } from '../kernel/bytes.ts';
import { checkLimit } from '../kernel/jamjar-file.ts';
import { STORAGE_PREFIX } from '../kernel/storage.ts';
import { PROFILES } from '../profiles/built-in.ts';
import { CARD_BYTES } from '../system/card-system.ts';
import { OVERHEAD } from '../system/records/state.ts';

/** The largest record store quota that a profile may give. */
const MAX_QUOTA_KB = 65_536;
/** Saves from any built-in handset are accepted for any suite, which keeps its data even if its own quota is smaller. */
const BUILT_IN_QUOTA_KB = Math.max(...PROFILES.map(({ recordStoreKB }) => recordStoreKB));
/** For the stores' headers, their directory and the stores that were set aside, which do not count against the quota. */
const OTHER_BYTES = 32 * MEGABYTE;
const RECORD_KEY = /^records\/stores\/.*\/\d+$/;

/**
 * Throws a `FileError` if saves are larger than a suite could have written.
 * @param keys As in `Saves`.
 * @param quotaKB The record store quota of the suite that they are for, if it is known.
 */
export function checkSavesSizes(keys: readonly string[], sizes: readonly number[], quotaKB = MAX_QUOTA_KB): void {
  const bytes = { records: 0, card: 0, other: 0 };
  for (const [index, size] of sizes.entries()) {
    const key = keys.at(index) ?? '';
    if (RECORD_KEY.test(key)) bytes.records += size + OVERHEAD.record;
    else bytes[key.startsWith(STORAGE_PREFIX.card) ? 'card' : 'other'] += size;
  }
  const advice =
    bytes.records <= MAX_QUOTA_KB * 1024 ? '. Give the suite a handset profile with a larger recordStoreKB first' : '';
  checkLimit('The record stores take', bytes.records, Math.max(quotaKB, BUILT_IN_QUOTA_KB) * 1024, advice);
  checkLimit('The files of the memory card take', bytes.card, CARD_BYTES);
  checkLimit('The headers and set-aside stores take', bytes.other, OTHER_BYTES);
}
