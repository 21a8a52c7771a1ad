import type { VNode } from 'preact';
import { type Action, nameOf } from '../../input/actions.ts';
import { ACTIONS, addedKeysOf, codesOf, keyLabelOf } from '../../input/bindings.ts';
import { defineMessages } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const messages = defineMessages(
  {
    title: 'Keys',
    change: 'Change',
    typing: 'A text field has the focus, so letters and digits type, and Home, End and Delete edit.',
    diagonals: 'Diagonals',
    diagonalsHint: 'In this game, two directions at once press 1, 3, 7 or 9',
    move: 'Move',
    select: 'Select',
    soft: 'Soft keys',
    signs: '∗ and #',
    calls: 'Call, end',
    text: 'Type text',
    rewind: 'Rewind',
    slots: 'Save, load',
  },
  {
    'zh-CN': {
      title: '按键',
      change: '更改',
      typing: '正在编辑文本框，字母和数字会直接输入，Home、End 和 Delete 用于编辑。',
      diagonals: '斜向',
      diagonalsHint: '在这个游戏中，同时按两个方向等于按 1、3、7 或 9',
      move: '移动',
      select: '确认',
      soft: '软键',
      signs: '∗ 和 #',
      calls: '来电、挂机',
      text: '输入文字',
      rewind: '倒带',
      slots: '存档、读档',
    },
  },
);

const ROWS = {
  move: ['up', 'left', 'down', 'right'],
  select: ['fire'],
  soft: ['soft1', 'soft2'],
  signs: ['star', 'pound'],
  rewind: ['rewind'],
  slots: ['quickSave', 'quickLoad'],
  text: ['pencil'],
  calls: ['green', 'red'],
} satisfies Record<string, Action[]>;

/** Keys that neither type nor edit, and so still work the phone in a text field. */
const SILENT = /^(Arrow|F\d|Enter|Page|Insert|Backspace|Shift)/;
const UNLISTED = ACTIONS.filter((action) => !Object.values<Action[]>(ROWS).flat().includes(action));

/** The first key of each common action, and every key that the user has added. */
export function KeyGuide(): VNode {
  const { dialog, session, settings } = useApp();
  const { takesText } = session.status.value;
  const { hasDiagonals } = session.view.value;
  const t = messages();
  const bindings = settings.bindings.value;
  const works = (code: string) => !takesText || SILENT.test(code);
  const added = (action: Action) => addedKeysOf(action, bindings).filter(works);
  const first = (action: Action) => codesOf(action, bindings.keyboard).filter(works).slice(0, 1);
  const rows = [
    ...Object.entries<Action[]>(ROWS).map(([row, actions]) => ({
      name: t[row as keyof typeof ROWS],
      codes: [...new Set([...actions.flatMap(first), ...actions.flatMap(added)])],
    })),
    ...UNLISTED.map((action) => ({ name: nameOf(action), codes: added(action) })),
  ].filter(({ codes }) => codes.length > 0);
  return (
    <section class="tool key-guide">
      <header>
        <h2>{t.title}</h2>
        <Button
          title={t.diagonalsHint}
          aria-pressed={hasDiagonals}
          disabled={!session.viewKey.value}
          onClick={() => settings.changeView(session.viewKey.value, { hasDiagonals: !hasDiagonals })}
        >
          {t.diagonals} 1 3 7 9
        </Button>
        <Button aria-haspopup="dialog" onClick={() => (dialog.value = 'keys')}>
          {t.change}
        </Button>
      </header>
      <dl>
        {rows.map(({ name, codes }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {codes.map((code) => (
                <kbd key={code} class="cap">
                  {keyLabelOf(code)}
                </kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {takesText && <p class="hint">{t.typing}</p>}
    </section>
  );
}
