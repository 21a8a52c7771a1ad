import type { SkipCounts } from '../../../../runtime/index.ts';
import { messages } from './installer-messages.ts';
import type { Notice } from './notices.ts';

/** In the order that a summary gives them. */
const KINDS = ['failed', 'installed', 'updated', 'unchanged', 'left'] as const;
const TONES = ['bad', 'info', 'good'] as const;
/** Files that are skipped for any other reason are reported as failures. */
const QUIET_REASONS = ['loneDescriptor', 'noSuite', 'otherFile'] as const;
/** Every failure is listed, however many there are. */
const MAX_SUCCESSES = 100;

/** What became of one suite's files. */
export interface InstallReport extends Notice {
  kind: (typeof KINDS)[number];
}

/** The one notice for the files that the user brought together: failures first, then installs with notes, then the rest. */
export function summarize(reports: readonly InstallReport[], skipped: SkipCounts, wasStopped: boolean): Notice {
  const t = messages();
  const skips = QUIET_REASONS.flatMap((reason) => (skipped[reason] ? t.skips[reason](skipped[reason]) : []));
  const details = [...(wasStopped ? [t.stopped] : []), ...(skips.length > 0 ? [t.skipped(t.summary(skips))] : [])];
  if (reports.length === 0) return { tone: 'info', title: t.noneInstalled, details };
  if (reports.length === 1) return { ...reports[0], details: [...(reports[0].details ?? []), ...details] };
  const counts = KINDS.flatMap((kind) => {
    const { length } = reports.filter((report) => report.kind === kind);
    return length > 0 ? t.counts[kind](length) : [];
  });
  const sorted = TONES.flatMap((tone) => reports.filter((report) => report.tone === tone));
  const listed = sorted.slice(0, sorted.filter(({ tone }) => tone === 'bad').length + MAX_SUCCESSES);
  const parts: Notice[] = listed.map((report) => (report.tone === 'good' ? { ...report, details: [] } : report));
  if (listed.length < sorted.length) parts.push({ tone: 'good', title: t.more(sorted.length - listed.length) });
  // A good notice leaves by itself, and the user may have been away during a long install.
  const stays = details.length > 0 || listed.length < sorted.length;
  return { tone: stays && parts[0].tone === 'good' ? 'info' : parts[0].tone, title: t.summary(counts), details, parts };
}
