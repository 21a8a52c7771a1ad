import type { ListPage, Page, SoftKey } from './page.ts';
import { layOutText } from './text-layout.ts';
import type { Theme } from './theme.ts';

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
  const index = rows.findIndex(({ key }) => key === selected);
  return Math.max(0, index);
}

/** How far a page can scroll. */
export function overflowOf(page: Page, theme: Theme): number {
  if (page.kind !== 'list') return Math.max(0, layOutText(page, theme).height - theme.bodyHeight);
  return Math.max(0, page.rows.length - rowsShown(theme)) * theme.rowHeight;
}

export const rowsShown = (theme: Theme): number => Math.max(1, Math.floor(theme.bodyHeight / theme.rowHeight));

/** The cursor's scroll offset, adjusted as little as possible to stay within the page and keep the selected row visible. */
export function scrollOf(page: Page, cursor: Cursor, theme: Theme): number {
  const scroll = clamp(cursor.scroll, 0, overflowOf(page, theme));
  if (page.kind !== 'list') return scroll;
  const index = selectedIndex(page, cursor);
  return clamp(scroll, (index + 1 - rowsShown(theme)) * theme.rowHeight, index * theme.rowHeight);
}

export function softKeysOf(page: Page, cursor: Cursor, { messages }: Theme): { left?: SoftKey; right?: SoftKey } {
  if (page.kind !== 'list') return page;
  const { command, softKeyCommand, options } = page.rows[selectedIndex(page, cursor)];
  return {
    left: { label: page.chooseLabel, command: softKeyCommand ?? command },
    right: options ? { label: messages.options, command: options } : page.right,
  };
}
