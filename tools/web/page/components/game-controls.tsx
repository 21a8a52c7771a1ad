import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Icon } from './icon.tsx';
import { DiallingKeys, DirectionKeys, KeyButton, KeyGroup } from './keys.tsx';

const messages = defineMessages(
  { digits: '123: show the digits', save: 'Save', load: 'Load' },
  { 'zh-CN': { digits: '123：显示数字键', save: '存档', load: '读档' } },
);

/** Keys for two thumbs. None of them ends the game. */
export function GameControls(): VNode {
  const { takesText } = useApp().session.status.value;
  const hasDigits = useSignal(false);
  const toggleDigits = () => (hasDigits.value = !hasDigits.value);
  const t = messages();

  // A text field brings the digits out for as long as it has the focus.
  useLayoutEffect(() => {
    if (!takesText || hasDigits.peek()) return;
    hasDigits.value = true;
    return () => {
      hasDigits.value = false;
    };
  }, [takesText, hasDigits]);

  return (
    <KeyGroup>
      <div class="thumb left">
        <KeyButton control="soft1">
          <Icon name="bar" />
        </KeyButton>
        <div class="extras">
          {takesText ? (
            <>
              <KeyButton control="pencil">
                <Icon name="pencil" />
              </KeyButton>
              <KeyButton control="clear">C</KeyButton>
            </>
          ) : (
            <>
              <KeyButton control="quickSave">{t.save}</KeyButton>
              <KeyButton control="quickLoad">{t.load}</KeyButton>
            </>
          )}
        </div>
        <div class="reach">
          <div class="thumb-pad">
            <DirectionKeys />
          </div>
        </div>
      </div>
      <div class="thumb right">
        <div class="extras">
          <KeyButton control="rewind">
            <Icon name="rewind" />
          </KeyButton>
          <button
            type="button"
            class="key"
            aria-label={t.digits}
            aria-pressed={hasDigits.value}
            // A second finger makes no click.
            onPointerDown={toggleDigits}
            onClick={({ detail }) => detail === 0 && toggleDigits()}
          >
            123
          </button>
        </div>
        <KeyButton control="soft2">
          <Icon name="bar" />
        </KeyButton>
        <div class="reach">
          <div class="action-keys">
            {!hasDigits.value && <KeyButton control="fire" />}
            <DiallingKeys isLastRow={!hasDigits.value} hasLetters={takesText} />
          </div>
        </div>
      </div>
    </KeyGroup>
  );
}
