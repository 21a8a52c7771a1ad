import { haveSameAttributes, LIKENESS, likeness } from '../install/identity.ts';
import type { Entry } from '../install/suite-records.ts';

/**
 * Finds, for the suites of a handset file, the suites here that they are. The surest pairs are made first, and no suite is
 * in two. An id only breaks a tie, since it depends on the order in which namesakes were installed.
 */
export function matchSuites(incoming: readonly Entry[], present: readonly Entry[]): Map<Entry, Entry> {
  const pairs = incoming.flatMap((theirs) =>
    present
      .filter((ours) => likeness(ours.record, theirs.record) >= LIKENESS.release)
      .map((ours) => ({ theirs, ours, score: scoreOf(ours, theirs) })),
  );
  const matches = new Map<Entry, Entry>();
  const taken = new Set<Entry>();
  for (const { theirs, ours } of pairs.sort((a, b) => b.score - a.score)) {
    if (matches.has(theirs) || taken.has(ours)) continue;
    matches.set(theirs, ours);
    taken.add(ours);
  }
  return matches;
}

function scoreOf(ours: Entry, theirs: Entry): number {
  const sameAttributes = Number(haveSameAttributes(ours.record, theirs.record));
  return 4 * likeness(ours.record, theirs.record) + 2 * sameAttributes + Number(ours.suite.id === theirs.suite.id);
}
