import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isTouch } from '../model/media-queries.ts';

interface Props {
  class: string;
  accept?: string;
  multiple?: boolean;
  /** Picks a folder, and gives all the files in it. */
  isFolder?: boolean;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

/** A button that opens the browser's file picker. */
export function FileButton({ class: className, accept, multiple, isFolder, onFiles, children }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={className} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        // File pickers on phones grey out the extensions that they do not know, which include all of ours.
        accept={isTouch.value ? undefined : accept}
        multiple={multiple}
        // Preact's types lack this standard attribute.
        {...{ webkitdirectory: isFolder }}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise picking the same file again would be no change.
          currentTarget.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
