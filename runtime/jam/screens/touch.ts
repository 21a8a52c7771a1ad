import type { Command, Page } from './page.ts';
import type { Theme } from './theme.ts';
import { type Cursor, clamp, overflowOf, rowsShown, scrollOf, selectedIndex, softKeysOf } from './viewport.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A finger on the screen: where it came down, and how the page was scrolled then. */
export interface Touch extends Point {
  readonly scroll: number;
  /** Once the finger has moved away from where it came down, the touch is no longer a tap. */
  dragged: boolean;
}

export function beginTouch({ x, y }: Point, page: Page, cursor: Cursor, theme: Theme): Touch {
  return { x, y, scroll: scrollOf(page, cursor, theme), dragged: false };
}

/** Drags the page. The selection is carried along so that it stays in sight. */
export function moveTouch(touch: Touch, { x, y }: Point, page: Page, cursor: Cursor, theme: Theme): void {
  const { rowHeight } = theme;
  touch.dragged ||= Math.max(Math.abs(x - touch.x), Math.abs(y - touch.y)) > rowHeight / 4;
  if (!touch.dragged) return;
  cursor.scroll = clamp(Math.round(touch.scroll + touch.y - y), 0, overflowOf(page, theme));
  if (page.kind !== 'list') return;
  const first = Math.ceil(cursor.scroll / rowHeight);
  const last = Math.floor(cursor.scroll / rowHeight) + rowsShown(theme) - 1;
  cursor.selected = page.rows[clamp(selectedIndex(page, cursor), first, last)].key;
}

/** Gives the command that was tapped, if the touch was a tap. */
export function endTouch({ x, y, scroll, dragged }: Touch, page: Page, cursor: Cursor, theme: Theme): Command | null {
  if (dragged) return null;
  if (y < theme.barHeight) return (page.kind === 'list' && page.jump) || null;
  if (y >= theme.barHeight + theme.bodyHeight) {
    return softKeysOf(page, cursor, theme)[x < theme.width / 2 ? 'left' : 'right']?.command ?? null;
  }
  const row = page.kind === 'list' && page.rows.at(Math.floor((y - theme.barHeight + scroll) / theme.rowHeight));
  if (!row) return null;
  Object.assign(cursor, { selected: row.key, scroll });
  return (x >= theme.width - theme.dotsWidth && row.options) || row.command;
}
