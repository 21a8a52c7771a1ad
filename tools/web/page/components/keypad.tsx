import type { VNode } from 'preact';
import { Icon } from './icon.tsx';
import { DiallingKeys, DirectionKeys, KeyButton, KeyGroup } from './keys.tsx';

/** The handset's own keys. */
export function Keypad(): VNode {
  return (
    <KeyGroup>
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
        <DirectionKeys />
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
        <DiallingKeys />
      </div>
    </KeyGroup>
  );
}
