import type { VNode } from 'preact';
import type { NetworkQuestion } from '../model/gateway.ts';
import { Dialog } from './dialog.tsx';

export function NetworkDialog({ question: { suite, host, answer } }: { question: NetworkQuestion }): VNode {
  return (
    <Dialog
      title={`Let ${suite.name} use the network?`}
      onClose={(choice) => answer(choice ? choice === 'allow' : undefined)}
    >
      <p>
        It wants to reach <strong>{host}</strong>. If you allow it, it can send what it knows, such as its saves and
        what you type into it, to this or any other server.
      </p>
      <p class="hint">Your cookies are never sent. You can change your mind in the Network panel.</p>
      {/* The user is in mid-game, and the first button takes the focus, so a stray Enter must decide nothing. */}
      <div class="choices">
        <button type="submit" class="button" value="">
          Not now
        </button>
        <button type="submit" class="button" value="refuse">
          Never
        </button>
        <button type="submit" class="button primary" value="allow">
          Allow
        </button>
      </div>
    </Dialog>
  );
}
