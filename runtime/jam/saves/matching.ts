import { haveSameAttributes, SIMILARITY, similarity } from '../install/identity.ts';
import type { SuiteLibrary } from '../install/library.ts';
import type { Entry } from '../install/suite-records.ts';

/**
 * Matches the suites of a handset file to the suites on this handset, one to one, best matches first.
 * An id only breaks a tie, since it depends on the order in which suites of the same name were installed.
 */
export function matchSuites(incoming: readonly Entry[], file: SuiteLibrary, here: SuiteLibrary): Map<Entry, Entry> {
  const pairs = incoming.flatMap((theirs) =>
    candidatesFor(theirs, file, here).map((ours) => ({ theirs, ours, score: scoreOf(ours, theirs) })),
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

/** Two JARs are one suite only if each is its handset's only installed build. Among several, each is its own. */
function candidatesFor(theirs: Entry, file: SuiteLibrary, here: SuiteLibrary): Entry[] {
  const { record } = theirs;
  const sameJar = [here.installed, here.removed].flatMap((records) => records.similarTo(record, SIMILARITY.sameJar));
  if (sameJar.length > 0) return sameJar;
  const ours = here.installed.onlyBuildOf(record);
  return ours && file.installed.onlyBuildOf(ours.record) === theirs ? [ours] : [];
}

function scoreOf(ours: Entry, theirs: Entry): number {
  const sameAttributes = Number(haveSameAttributes(ours.record, theirs.record));
  return 4 * similarity(ours.record, theirs.record) + 2 * sameAttributes + Number(ours.suite.id === theirs.suite.id);
}
