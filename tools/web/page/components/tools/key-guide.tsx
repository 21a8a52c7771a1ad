import type { VNode } from 'preact';
import type { Action } from '../../input/actions.ts';
import { codesOf, keyLabelOf } from '../../input/bindings.ts';
import { defineMessages } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const messages = defineMessages(
  {
    title: 'Keys',
    change: 'Change',
    typing: 'A text field has the focus, so letters and digits type.',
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
      typing: '正在编辑文本框，字母和数字会直接输入。',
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

/** Keys that type no character, and so still work the phone in a text field. */
const SILENT = /^(Arrow|F\d|Enter|Home|End|Page|Insert|Delete|Backspace|Shift)/;

/** The first key of each action, as the user has them now. */
export function KeyGuide(): VNode {
  const { dialog, session, settings } = useApp();
  const { takesText } = session.status.value;
  const { hasDiagonals } = session.view.value;
  const t = messages();
  const keyOf = (action: Action) =>
    codesOf(action, settings.bindings.value.keyboard)
      .filter((code) => !takesText || SILENT.test(code))
      .slice(0, 1);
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
        {Object.entries(ROWS).map(([row, actions]) => (
          <div key={row}>
            <dt>{t[row as keyof typeof ROWS]}</dt>
            <dd>
              {actions.flatMap(keyOf).map((code) => (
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
