import { messages } from './installer-messages.ts';
import type { Notice } from './notices.ts';

/** In the order that a summary gives them. */
const KINDS = ['failed', 'installed', 'updated', 'unchanged', 'left'] as const;
const TONES = ['bad', 'info', 'good'] as const;

/** What became of one suite's files. */
export interface InstallReport extends Notice {
  kind: (typeof KINDS)[number];
}

/** The one notice for the files that the user brought together: failures first, then installs with notes, then the rest. */
export function summarize(reports: readonly InstallReport[]): Notice {
  if (reports.length === 1) return reports[0];
  const t = messages();
  const counts = KINDS.flatMap((kind) => {
    const { length } = reports.filter((report) => report.kind === kind);
    return length > 0 ? t.counts[kind](length) : [];
  });
  const sorted = TONES.flatMap((tone) => reports.filter((report) => report.tone === tone));
  const parts = sorted.map((report) => (report.tone === 'good' ? { ...report, details: [] } : report));
  return { tone: parts[0].tone, title: t.summary(counts), parts };
}
