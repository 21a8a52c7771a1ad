import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { sendText } from '../input/typing.ts';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Dialog } from './dialog.tsx';

const messages = defineMessages(
  {
    title: 'Type text',
    hint: 'It goes into the text field that has the focus on the phone.',
    gone: 'The phone has left its text field, so there is nowhere to send this.',
    send: 'Send to the phone',
  },
  {
    'zh-CN': {
      title: '输入文字',
      hint: '文字会输入到手机上当前的文本框中。',
      gone: '手机已离开文本框，文字无处发送。',
      send: '发送到手机',
    },
  },
);

/** A real input, for the input methods and on-screen keyboards that send no usable key events. */
export function TextDialog(): VNode {
  const { dialog, session } = useApp();
  const { takesText } = session.status.value;
  const input = useRef<HTMLInputElement>(null);
  const onClose = (choice: string) => {
    const text = input.current?.value;
    if (choice && text) sendText(session, text);
    dialog.value = null;
  };
  return (
    <Dialog title={messages().title} onClose={onClose}>
      <label>
        <span class="hint">{takesText ? messages().hint : messages().gone}</span>
        <input ref={input} type="text" autocomplete="off" />
      </label>
      <div class="choices">
        <button type="submit" class="button primary" value="send" disabled={!takesText}>
          {messages().send}
        </button>
      </div>
    </Dialog>
  );
}
