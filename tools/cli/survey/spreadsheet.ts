import { stringify } from 'csv-stringify/sync';
import { printable } from '../terminal.ts';
import { type Entry, flagsOf, screenShareOf, yesOrNo } from './findings.ts';

const COLUMNS: Record<string, (entry: Entry) => string | number | null | undefined> = {
  File: ({ file }) => file,
  Suite: ({ report }) => report?.suite.name,
  Vendor: ({ report }) => report?.suite.vendor,
  Result: ({ verdict }) => verdict,
  Started: ({ started }) => yesOrNo(started),
  Handset: ({ handset }) => handset?.id,
  Screen: ({ handset }) => handset && `${handset.width}x${handset.height}`,
  'Screen used (%)': screenShareOf,
  Keys: ({ takesKeys }) => yesOrNo(takesKeys),
  Play: ({ search }) => yesOrNo(search?.reachedPlay),
  Sound: ({ sound }) => sound,
  Missing: ({ missing }) => missing.join('; '),
  Flags: (entry) => flagsOf(entry).join('; '),
  Problems: ({ concerns }) => concerns.map(({ detail }) => detail).join('; '),
  Input: ({ search }) => search?.input,
  Seconds: ({ search }) => search?.seconds,
};

/** CSV in which no cell is a formula. The byte-order mark tells Excel that it is UTF-8. */
export function spreadsheet(entries: readonly Entry[]): string {
  const rows = entries.map((entry) =>
    Object.values(COLUMNS).map((cell) => printable(String(cell(entry) ?? '')).trim()),
  );
  return stringify([Object.keys(COLUMNS), ...rows], {
    bom: true,
    escape_formulas: true,
    quoted: true,
    record_delimiter: 'windows',
  });
}
