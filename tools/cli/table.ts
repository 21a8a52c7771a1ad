import stringWidth from 'string-width';
import { print, printable } from './terminal.ts';

/** Prints rows in columns, which line up for Chinese names too. */
export function printTable(headings: string[], rows: string[][]): void {
  const cells = [headings, ...rows].map((row) => row.map(printable));
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column]))));
  for (const row of cells) {
    const padded = row.map((cell, column) => cell + ' '.repeat(widths[column] - stringWidth(cell)));
    print(padded.join('  ').trimEnd());
  }
}
