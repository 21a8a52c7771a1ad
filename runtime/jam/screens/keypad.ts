import type { Key, Profile } from '../../kernel/profile.ts';
import type { Command, ListPage, Page, Row } from './page.ts';
import type { Theme } from './theme.ts';
import { type Cursor, clamp, overflowOf, rowsShown, scrollOf, selectedIndex, softKeysOf } from './viewport.ts';

const MOVES = { UP: [-1, 'line'], DOWN: [1, 'line'], LEFT: [-1, 'screen'], RIGHT: [1, 'screen'] } as const;
const LINES_PER_STEP = 3;
/** What is printed on each number key. */
const KEY_CHARACTERS = ['0 ', '1', 'ABC2', 'DEF3', 'GHI4', 'JKL5', 'MNO6', 'PQRS7', 'TUV8', 'WXYZ9'];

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
  if (page.kind === 'list' && key === 'pound') return page.jump ?? null;
  if (page.kind === 'list' && page.isAlphabet && /^\d$/.test(key)) {
    const characters = [...KEY_CHARACTERS[Number(key)]];
    selectNext(page, cursor, theme, ({ label }) => characters.some((character) => label.endsWith(character)));
    return null;
  }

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
  selectNext(page, cursor, theme, ({ label }) => label.toLowerCase().startsWith(text.toLowerCase()));
}

function selectNext(page: ListPage, cursor: Cursor, theme: Theme, isWanted: (row: Row) => boolean): void {
  const matches = page.rows.flatMap((row, index) => (isWanted(row) ? [index] : []));
  const current = selectedIndex(page, cursor);
  // The first row of an alphabet is selected before any key is pressed, and its own key must not skip it.
  const first = page.isAlphabet && cursor.selected === null ? 0 : current + 1;
  select(page, matches.find((index) => index >= first) ?? matches.at(0) ?? current, cursor, theme);
}

function select(page: ListPage, index: number, cursor: Cursor, theme: Theme): void {
  cursor.scroll = scrollOf(page, cursor, theme);
  cursor.selected = page.rows[index].key;
  cursor.scroll = scrollOf(page, cursor, theme);
}
