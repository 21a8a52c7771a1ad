import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { StoredState } from '../../../../../runtime/index.ts';
import { rotatePicture, toFrame } from '../../../../shared/frame.ts';
import { language } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Picture } from '../picture.tsx';

/** Loads a suite's states, and again whenever they may have changed. */
export function useStates(suiteId: string): readonly StoredState[] {
  const { saveStates } = useApp();
  const states = useSignal<readonly StoredState[]>([]);
  useEffect(() => {
    saveStates.list(suiteId).then((found) => (states.value = found), console.warn);
  }, [saveStates.version.value, suiteId]);
  return states.value.filter((state) => state.suiteId === suiteId);
}

/** The screen as it was when the state was saved, turned as the user plays the game. */
export function StatePicture({ state: { suiteId, contents } }: { state: StoredState }): VNode {
  const { turns } = useApp().settings.viewOf(suiteId);
  const frame = useMemo(() => contents && toFrame(rotatePicture(contents.picture, turns)), [contents, turns]);
  return (
    <span class="state-picture" aria-hidden="true">
      {frame ? <Picture frame={frame} /> : '?'}
    </span>
  );
}

/** When a state was saved. The short form is the time if that was today, and otherwise the day. */
export function SavedAt({ state, isShort }: { state: StoredState; isShort?: boolean }): VNode | null {
  if (!state.contents) return null;
  const date = new Date(state.contents.savedAt);
  const isToday = date.toDateString() === new Date().toDateString();
  const short: Intl.DateTimeFormatOptions = isToday ? { timeStyle: 'medium' } : { month: 'short', day: 'numeric' };
  const format: Intl.DateTimeFormatOptions = isShort ? short : { dateStyle: 'medium', timeStyle: 'short' };
  return <time>{date.toLocaleString(language.value, { ...format, hourCycle: 'h23' })}</time>;
}
