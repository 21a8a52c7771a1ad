import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';

interface Props {
  title: string;
  class?: string;
  /** Gets the `value` of the button that submitted the form, or nothing if the user backed out. */
  onClose(choice: string): void;
  children: ComponentChildren;
}

/** A modal form. The browser traps the focus, closes it on Escape, and gives the focus back. */
export function Dialog({ title, class: className, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={className}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      <form method="dialog">
        <h2 id={titleId}>{title}</h2>
        {children}
        <button type="button" class="button bare close" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </form>
    </dialog>
  );
}
