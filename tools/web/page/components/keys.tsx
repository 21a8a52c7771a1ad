/** The parts that the handset's keypad and the game controls share. */
import type { ComponentChildren, VNode } from 'preact';
import { type Action, nameOf } from '../input/actions.ts';
import { followPointer } from '../input/pointer.ts';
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

const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;

const messages = defineMessages({ keypad: 'Keypad' }, { 'zh-CN': { keypad: '手机键盘' } });

export function KeyGroup({ children }: { children: ComponentChildren }): VNode {
  const app = useApp();
  return (
    <fieldset
      class="keypad"
      aria-label={messages().keypad}
      onPointerDown={(event) => event.button === 0 && followPointer(app, event)}
      onContextMenu={(event) => event.preventDefault()}
      onMouseDown={(event) => {
        event.preventDefault();
        document.querySelector<HTMLElement>(':focus:not(dialog *)')?.blur();
      }}
    >
      {children}
    </fieldset>
  );
}

export function KeyButton({ control, children }: { control: Action; children?: ComponentChildren }): VNode {
  const { controls } = useApp();
  // A click that no pointer made comes from a screen reader or voice control.
  const onClick = ({ detail }: MouseEvent) => {
    if (detail > 0 && control !== 'pencil') return;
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
    >
      {children}
    </button>
  );
}

export function DirectionKeys(): VNode[] {
  return DIRECTIONS.map((direction) => (
    <KeyButton key={direction} control={direction}>
      <Icon name="chevron" />
    </KeyButton>
  ));
}

/** With `isLastRow`, only star, 0 and hash. */
export function DiallingKeys({
  isLastRow = false,
  hasLetters = true,
}: {
  isLastRow?: boolean;
  hasLetters?: boolean;
}): VNode[] {
  return DIALLING.slice(isLastRow ? -3 : 0).map(([control, sign, letters]) => (
    <KeyButton key={control} control={control}>
      {sign}
      {hasLetters && letters && <small>{letters}</small>}
    </KeyButton>
  ));
}
