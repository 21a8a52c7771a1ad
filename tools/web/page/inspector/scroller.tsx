import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';

/** A log that follows its newest entry, unless the user has scrolled back. */
export function Scroller({
  label,
  isQuiet,
  children,
}: {
  label: string;
  isQuiet?: boolean;
  children: ComponentChildren;
}): VNode {
  const box = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const follow = useCallback(() => {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, []);
  useLayoutEffect(follow);
  // The box shrinks when the device is turned, or a notice takes room from it.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, [follow]);
  return (
    <div
      class="scroller"
      role="log"
      aria-label={label}
      aria-live={isQuiet ? 'off' : 'polite'}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what can take the focus
      tabIndex={0}
      ref={box}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
        isFollowing.current = scrollTop + clientHeight >= scrollHeight - 4;
      }}
    >
      {children}
    </div>
  );
}
