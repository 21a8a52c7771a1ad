import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { defineMessages } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const SOURCE = 'rewind button';

const messages = defineMessages({ hold: 'Hold to rewind' }, { 'zh-CN': { hold: '按住倒带' } });

export function RewindButton(): VNode {
  const { controls, session, saveStates } = useApp();
  const release = () => controls.hold(SOURCE, null);
  const canRewind = saveStates.canRewind.value;
  // A button that is disabled or gone is not told that it was let go.
  useEffect(() => release, [canRewind]);
  return (
    <Button
      icon="rewind"
      variant={session.isRewinding.value ? 'rewind primary' : 'rewind'}
      disabled={!canRewind}
      onPointerDown={({ button, currentTarget, pointerId }) => {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        controls.hold(SOURCE, 'rewind');
      }}
      onLostPointerCapture={release}
      onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && controls.hold(SOURCE, 'rewind')}
      onKeyUp={release}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {messages().hold}
    </Button>
  );
}
