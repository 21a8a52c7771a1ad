import type { Look } from './look.ts';
import type { ListPage, Page, SoftKey } from './page.ts';
import { layOutText } from './text-layout.ts';

/** Where the user is on a page. */
export interface Cursor {
  /** The key of the selected row. If no row has it, the first is selected. */
  selected: string | null;
  /** How many pixels of the body are above the screen. */
  scroll: number;
}

export const newCursor = (): Cursor => ({ selected: null, scroll: 0 });

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export function selectedIndex({ rows }: ListPage, { selected }: Cursor): number {
  return Math.max(
    0,
    rows.findIndex(({ key }) => key === selected),
  );
}

/** How far a page can scroll. */
export function overflowOf(page: Page, look: Look): number {
  if (page.kind !== 'list') return Math.max(0, layOutText(page, look).height - look.bodyHeight);
  return Math.max(0, page.rows.length - rowsShown(look)) * look.rowHeight;
}

export const rowsShown = (look: Look): number => Math.max(1, Math.floor(look.bodyHeight / look.rowHeight));

/** The cursor's scroll, moved as little as keeps it within the page and the selected row in sight. */
export function scrollOf(page: Page, cursor: Cursor, look: Look): number {
  const scroll = clamp(cursor.scroll, 0, overflowOf(page, look));
  if (page.kind !== 'list') return scroll;
  const index = selectedIndex(page, cursor);
  return clamp(scroll, (index + 1 - rowsShown(look)) * look.rowHeight, index * look.rowHeight);
}

export function softKeysOf(page: Page, cursor: Cursor, { words }: Look): { left?: SoftKey; right?: SoftKey } {
  if (page.kind !== 'list') return page;
  const { command, softKeyCommand, options } = page.rows[selectedIndex(page, cursor)];
  return {
    left: { label: page.chooseLabel, command: softKeyCommand ?? command },
    right: options ? { label: words.options, command: options } : page.right,
  };
}
