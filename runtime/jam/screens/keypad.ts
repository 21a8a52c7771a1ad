import type { Key, Profile } from '../../kernel/profile.ts';
import type { Command, ListPage, Page } from './page.ts';
import type { Theme } from './theme.ts';
import { type Cursor, clamp, overflowOf, rowsShown, scrollOf, selectedIndex, softKeysOf } from './viewport.ts';

const MOVES = { UP: [-1, 'line'], DOWN: [1, 'line'], LEFT: [-1, 'screen'], RIGHT: [1, 'screen'] } as const;
const LINES_PER_STEP = 3;

/** Moves the cursor for a key, or gives the command that the key stands for. */
export function pressKey(
  key: Key,
  keypad: Profile['keypad'],
  page: Page,
  cursor: Cursor,
  theme: Theme,
): Command | null {
  const { left, right } = softKeysOf(page, cursor, theme);
  if (key === 'soft1') return left?.command ?? null;
  if (key === 'soft2') return right?.command ?? null;
  if (key === 'clear') return page.right?.command.kind === 'back' ? page.right.command : null;

  const means = (action: keyof typeof keypad.gameActions) =>
    key === action.toLowerCase() || keypad.gameActions[action].includes(key);
  if (means('FIRE')) return (page.kind === 'list' ? page.rows[selectedIndex(page, cursor)].command : page.fire) ?? null;
  const action = (['UP', 'DOWN', 'LEFT', 'RIGHT'] as const).find(means);
  if (!action) return null;

  const [direction, stride] = MOVES[action];
  if (page.kind === 'list') {
    const [index, count] = [selectedIndex(page, cursor), page.rows.length];
    const wanted = index + direction * (stride === 'line' ? 1 : rowsShown(theme));
    select(page, stride === 'line' ? (wanted + count) % count : clamp(wanted, 0, count - 1), cursor, theme);
  } else {
    const line = theme.fonts.body.height;
    const distance = stride === 'line' ? LINES_PER_STEP * line : Math.max(line, theme.bodyHeight - line);
    cursor.scroll = clamp(scrollOf(page, cursor, theme) + direction * distance, 0, overflowOf(page, theme));
  }
  return null;
}

/** A letter from a full keyboard selects the next row that begins with it. */
export function typeLetter(text: string, page: Page, cursor: Cursor, theme: Theme): void {
  if (page.kind !== 'list' || !/^\p{L}$/u.test(text)) return;
  const matches = page.rows.flatMap(({ label }, index) =>
    label.toLowerCase().startsWith(text.toLowerCase()) ? [index] : [],
  );
  const current = selectedIndex(page, cursor);
  select(page, matches.find((index) => index > current) ?? matches.at(0) ?? current, cursor, theme);
}

function select(page: ListPage, index: number, cursor: Cursor, theme: Theme): void {
  cursor.scroll = scrollOf(page, cursor, theme);
  cursor.selected = page.rows[index].key;
  cursor.scroll = scrollOf(page, cursor, theme);
}
