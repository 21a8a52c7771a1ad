import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useApp } from './app-context.ts';
import { Dialog } from './dialog.tsx';

/** A real input, for the input methods and on-screen keyboards that send no usable key events. */
export function TextDialog(): VNode {
  const { dialog, session } = useApp();
  const input = useRef<HTMLInputElement>(null);
  const onClose = (choice: string) => {
    const text = input.current?.value;
    if (choice && text) session.send({ kind: 'text', text });
    dialog.value = null;
  };
  return (
    <Dialog title="Type text" onClose={onClose}>
      <label>
        <span class="hint">It goes into the text field that has the focus on the phone.</span>
        <input ref={input} type="text" autocomplete="off" />
      </label>
      <div class="choices">
        <button type="submit" class="button primary" value="send">
          Send to the phone
        </button>
      </div>
    </Dialog>
  );
}
