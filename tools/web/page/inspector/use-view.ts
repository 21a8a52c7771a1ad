import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { View, ViewName } from '../../inspector-protocol.ts';
import { useApp } from '../components/app-context.ts';

/** The phone is paused while a view is read, so the wait before the next read is this many times as long. */
const REST_FACTOR = 9;
const MAX_REST_MS = 3000;

/** Reads a view again and again, for as long as the component is mounted. It is `undefined` until the first answer. */
export function useView<Name extends ViewName>(name: Name, intervalMs: number): View<Name> | undefined {
  const { session } = useApp();
  const view = useSignal<View<Name> | undefined>(undefined);
  useEffect(() => {
    let timer = 0;
    let isMounted = true;
    const poll = async (): Promise<void> => {
      let tookMs = 0;
      try {
        if (document.hidden) return;
        view.value = (await session.ask(async (phone) => {
          const start = performance.now();
          const answer = await phone.inspector.read(name);
          tookMs = performance.now() - start;
          return answer;
        })) as View<Name>;
      } finally {
        const restMs = Math.max(intervalMs, Math.min(tookMs * REST_FACTOR, MAX_REST_MS));
        if (isMounted) timer = window.setTimeout(poll, restMs);
      }
    };
    // On a timer, so that the Worker has been told that the inspector is open.
    timer = window.setTimeout(poll);
    return () => {
      isMounted = false;
      clearTimeout(timer);
    };
  }, [session, view, name, intervalMs]);
  return view.value;
}
