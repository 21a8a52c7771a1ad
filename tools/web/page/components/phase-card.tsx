import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useApp } from './app-context.ts';

/** Says why the phone is not running, and offers the way on. */
export function PhaseCard(): VNode | null {
  const { session } = useApp();
  const phase = session.phase.value;
  switch (phase.kind) {
    case 'elsewhere':
      return (
        <Card title="The phone is in another tab" action="Use it here" onAction={() => session.takeOver()}>
          Only one tab can have it, so that saves are never overwritten. Moving it here ends the game that is running
          there.
        </Card>
      );
    case 'frozen':
      return (
        <Card title="The game could not be saved" action="Try again" onAction={phase.retry}>
          {phase.reason} The game is frozen until the save goes through, and earlier saves are intact.
        </Card>
      );
    case 'broken':
      return (
        <Card title="The phone has stopped" action="Restart" onAction={() => session.start()}>
          What games have saved is intact. The cause: <code>{phase.reason}</code>
        </Card>
      );
    default:
      return null;
  }
}

interface CardProps {
  title: string;
  action: string;
  onAction(): void;
  children: ComponentChildren;
}

function Card({ title, action, onAction, children }: CardProps): VNode {
  const card = useRef<HTMLDivElement>(null);
  // The button is one Tab away. It does not take the focus, since the player may be hammering Enter.
  useEffect(() => card.current?.focus(), []);
  return (
    <div class="phase">
      <div class="card" role="alert" tabIndex={-1} ref={card}>
        <h2>{title}</h2>
        <p>{children}</p>
        <button type="button" class="button primary" onClick={onAction}>
          {action}
        </button>
      </div>
    </div>
  );
}
