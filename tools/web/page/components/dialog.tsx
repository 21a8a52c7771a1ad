import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { defineMessages } from '../language.ts';
import { Icon } from './icon.tsx';

const messages = defineMessages({ close: 'Close' }, { 'zh-CN': { close: '关闭' } });

interface Props {
  title: string;
  class?: string;
  /** Whether the body is plain content. By default it is one form, which its buttons submit. */
  isPlain?: boolean;
  /** Gets the `value` of the button that submitted the form, or nothing if the user backed out. */
  onClose(choice: string): void;
  children: ComponentChildren;
  /** It goes below the body. */
  footer?: ComponentChildren;
}

/** A modal dialog. The browser traps the focus, closes it on Escape, and gives the focus back. */
export function Dialog({ title, class: className, isPlain, onClose, children, footer }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const body = (
    <>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button
        type="button"
        class="button bare close"
        aria-label={messages().close}
        onClick={() => dialog.current?.close()}
      >
        <Icon name="close" />
      </button>
    </>
  );
  return (
    <dialog
      ref={dialog}
      class={className}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      {isPlain ? (
        <div class="body">{body}</div>
      ) : (
        <form class="body" method="dialog">
          {body}
        </form>
      )}
      {footer}
    </dialog>
  );
}
