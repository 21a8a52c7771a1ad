import stringWidth from 'string-width';
import { print, printable } from './terminal.ts';

/** Prints rows in columns, which line up for Chinese names too. A row may leave out its last cells. */
export function printTable(headings: string[], rows: string[][]): void {
  const cells = [headings, ...rows].map((row) =>
    row.map(printable).map((text) => ({ text, width: stringWidth(text) })),
  );
  const widths = headings.map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row.at(column)?.width ?? 0), 0),
  );
  for (const row of cells) {
    const padded = row.map(({ text, width }, column) => text + ' '.repeat(widths[column] - width));
    print(padded.join('  ').trimEnd());
  }
}
