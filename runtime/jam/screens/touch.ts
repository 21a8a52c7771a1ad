import type { Look } from './look.ts';
import type { Command, Page } from './page.ts';
import { type Cursor, clamp, overflowOf, rowsShown, scrollOf, selectedIndex, softKeysOf } from './viewport.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A finger on the screen: where it came down, and how the page was scrolled then. */
export interface Touch extends Point {
  readonly scroll: number;
  /** Once it has strayed from where it came down, it is no longer a tap. */
  dragged: boolean;
}

export function beginTouch({ x, y }: Point, page: Page, cursor: Cursor, look: Look): Touch {
  return { x, y, scroll: scrollOf(page, cursor, look), dragged: false };
}

/** Drags the page. The selection is carried along so that it stays in sight. */
export function moveTouch(touch: Touch, { x, y }: Point, page: Page, cursor: Cursor, look: Look): void {
  const { rowHeight } = look;
  touch.dragged ||= Math.max(Math.abs(x - touch.x), Math.abs(y - touch.y)) > rowHeight / 4;
  if (!touch.dragged) return;
  cursor.scroll = clamp(Math.round(touch.scroll + touch.y - y), 0, overflowOf(page, look));
  if (page.kind !== 'list') return;
  const [first, last] = [
    Math.ceil(cursor.scroll / rowHeight),
    Math.floor(cursor.scroll / rowHeight) + rowsShown(look) - 1,
  ];
  cursor.selected = page.rows[clamp(selectedIndex(page, cursor), first, last)].key;
}

/** Gives the command that was tapped, if the touch was a tap. */
export function endTouch({ x, y, scroll, dragged }: Touch, page: Page, cursor: Cursor, look: Look): Command | null {
  if (dragged || y < look.barHeight) return null;
  if (y >= look.barHeight + look.bodyHeight) {
    return softKeysOf(page, cursor, look)[x < look.width / 2 ? 'left' : 'right']?.command ?? null;
  }
  const row = page.kind === 'list' && page.rows.at(Math.floor((y - look.barHeight + scroll) / look.rowHeight));
  if (!row) return null;
  Object.assign(cursor, { selected: row.key, scroll });
  return (x >= look.width - look.dotsWidth && row.options) || row.command;
}
