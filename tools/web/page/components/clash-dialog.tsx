import type { VNode } from 'preact';
import type { ClashAnswer, ClashQuestion } from '../model/installer.ts';
import { Dialog } from './dialog.tsx';

export function ClashDialog({ question }: { question: ClashQuestion }): VNode {
  const { installed, incoming, relation, fileName, answer } = question;
  const comparison =
    relation === 'same'
      ? 'like the installed one, but the files differ'
      : `which is ${relation} than the installed ${installed.version}`;
  return (
    <Dialog
      title={`${installed.name} is already installed`}
      onClose={(choice) => answer((choice || undefined) as ClashAnswer)}
    >
      <p>
        {fileName} is version {incoming.version}, {comparison}. Both are from {installed.vendor}.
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
