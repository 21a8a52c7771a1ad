import type { ComponentChildren, VNode } from 'preact';
import { type Action, isKey, nameOf } from '../input/actions.ts';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Icon } from './icon.tsx';

/** Each dialling key, with what is printed on it. */
const DIALLING: readonly (readonly [Action, string, string])[] = [
  ['1', '1', '.,?'],
  ['2', '2', 'abc'],
  ['3', '3', 'def'],
  ['4', '4', 'ghi'],
  ['5', '5', 'jkl'],
  ['6', '6', 'mno'],
  ['7', '7', 'pqrs'],
  ['8', '8', 'tuv'],
  ['9', '9', 'wxyz'],
  ['star', '∗', ''],
  ['0', '0', '␣'],
  ['pound', '#', ''],
];

const messages = defineMessages({ keypad: 'Keypad' }, { 'zh-CN': { keypad: '手机键盘' } });

const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;

export function Keypad(): VNode {
  const { controls } = useApp();
  const source = ({ pointerId }: PointerEvent) => `pointer ${pointerId}`;

  const onPointerDown = (event: PointerEvent) => {
    if (event.button !== 0) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    controls.hold(source(event), controlUnder(event));
  };

  // A thumb may slide from key to key, but never onto one that would interrupt the game.
  const onPointerMove = (event: PointerEvent) => {
    if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
    const control = controlUnder(event);
    if (control && isKey(control) && !control.startsWith('soft')) controls.hold(source(event), control);
  };

  return (
    <fieldset
      class="keypad"
      aria-label={messages().keypad}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={(event) => controls.hold(source(event), null)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div class="cluster left">
        <KeyButton control="soft1">
          <Icon name="bar" />
        </KeyButton>
        <KeyButton control="green">
          <Icon name="receiver" />
        </KeyButton>
        <KeyButton control="pencil">
          <Icon name="pencil" />
        </KeyButton>
      </div>
      <div class="pad">
        {DIRECTIONS.map((direction) => (
          <KeyButton key={direction} control={direction}>
            <Icon name="chevron" />
          </KeyButton>
        ))}
        <KeyButton control="fire" />
      </div>
      <div class="cluster right">
        <KeyButton control="soft2">
          <Icon name="bar" />
        </KeyButton>
        <KeyButton control="clear">C</KeyButton>
        <KeyButton control="red">
          <Icon name="receiver" />
        </KeyButton>
      </div>
      <div class="digits">
        {DIALLING.map(([control, sign, letters]) => (
          <KeyButton key={control} control={control}>
            {sign}
            {letters && <small>{letters}</small>}
          </KeyButton>
        ))}
      </div>
    </fieldset>
  );
}

function KeyButton({ control, children }: { control: Action; children?: ComponentChildren }) {
  const { controls } = useApp();
  // A click that no pointer made comes from a screen reader or voice control.
  const onClick = ({ detail }: MouseEvent) => {
    if (detail > 0) return;
    controls.hold('click', control);
    controls.hold('click', null);
  };
  return (
    <button
      type="button"
      class={controls.held.value.has(control) ? 'key held' : 'key'}
      data-control={control}
      aria-label={/^\d$/.test(control) ? undefined : nameOf(control)}
      tabIndex={-1}
      onClick={onClick}
      onMouseDown={(event) => {
        event.preventDefault();
        document.querySelector<HTMLElement>(':focus:not(dialog *)')?.blur();
      }}
    >
      {children}
    </button>
  );
}

function controlUnder({ clientX, clientY }: PointerEvent): Action | null {
  const key = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-control]');
  return (key?.dataset.control as Action | undefined) ?? null;
}
