import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { catalogue } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const SOURCE = 'rewind button';

const words = catalogue({ hold: 'Hold to rewind' }, { 'zh-CN': { hold: '按住倒带' } });

export function RewindButton(): VNode {
  const { controls, session, timeMachine } = useApp();
  const release = () => controls.hold(SOURCE, null);
  const canRewind = timeMachine.canSave.value;
  // A button that is disabled or gone is not told that it was let go.
  useEffect(() => release, [canRewind]);
  return (
    <Button
      icon="rewind"
      look={session.isRewinding.value ? 'rewind primary' : 'rewind'}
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
      {words().hold}
    </Button>
  );
}
