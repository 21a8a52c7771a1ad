import type { VNode } from 'preact';
import { messages } from './messages.ts';
import { useView } from './use-view.ts';

/** Names the MIDlet that a panel describes, and says if it has ended. */
export function Subject(): VNode | null {
  const midlet = useView('midlet', 250);
  if (!midlet) return null;
  return (
    <p class="subject" data-outcome={midlet.outcome}>
      {messages().subject[midlet.outcome](midlet.name)}
    </p>
  );
}
