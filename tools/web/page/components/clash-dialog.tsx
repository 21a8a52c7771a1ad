import type { VNode } from 'preact';
import type { ClashAnswer, ClashQuestion } from '../model/installer.ts';
import { Dialog } from './dialog.tsx';

const RELATION = {
  newer: 'is newer than',
  older: 'is older than',
  same: 'is a different file with the same version as',
};

export function ClashDialog({ question }: { question: ClashQuestion }): VNode {
  const { installed, incoming, relation, answer } = question;
  return (
    <Dialog
      title={`${installed.name} is already installed`}
      onClose={(choice) => answer((choice || undefined) as ClashAnswer)}
    >
      <p>
        The one you added, {incoming.version}, {RELATION[relation]} the installed one, {installed.version}. Both are
        from {installed.vendor}.
      </p>
      <p class="hint">Updating keeps the saves. If you keep both, the new one starts without any.</p>
      <div class="choices">
        <button type="submit" class="button" value="">
          Cancel
        </button>
        <button type="submit" class="button" value="keep-both">
          Keep both
        </button>
        <button type="submit" class="button primary" value="update">
          Update
        </button>
      </div>
    </Dialog>
  );
}
