import { type SkipCounts, type SkipReason, SuiteWalk } from '../../runtime/index.ts';
import { filesAt } from './disk-files.ts';
import { pairFiles } from './suite-files.ts';

const SKIPPED: Record<SkipReason, readonly [one: string, several: string]> = {
  overLimit: ['file over a limit', 'files over a limit'],
  unreadable: ['file that cannot be read', 'files that cannot be read'],
  otherArchive: ['archive that is not a zip', 'archives that are not zips'],
  loneDescriptor: ['JAD without a JAR', 'JADs without a JAR'],
  noSuite: ['zip with no suite', 'zips with no suite'],
  otherFile: ['other file', 'other files'],
};

/** Finds the suites in files and folders. A JAR or JAD that is named brings its partner from beside it. */
export function walkPaths(paths: readonly string[]): SuiteWalk {
  return new SuiteWalk(filesAt([...new Set(pairFiles(paths).flat())]));
}

/** A line that counts what a walk skipped, or none if it skipped nothing. */
export function describeSkipped(counts: SkipCounts): string[] {
  const parts = Object.entries(SKIPPED).flatMap(([reason, [one, several]]) => {
    const count = counts[reason as SkipReason];
    return count ? `${count} ${count === 1 ? one : several}` : [];
  });
  return parts.length > 0 ? [`Skipped ${parts.join(', ')}`] : [];
}
