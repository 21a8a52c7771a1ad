import { slot } from '../../../../core/context.ts';
import type { QueuedEvent } from '../../../../core/events.ts';
import type { Key } from '../../../../platform/device.ts';
import type { Displayable } from '../Displayable.ts';
import type { Rectangle } from '../drawing/rectangle.ts';
import type { Image } from '../Image.ts';

export type KeyPhase = 'pressed' | 'repeated' | 'released';
/** A touch is `cancelled` when its screen goes away under the finger. */
export type PointerPhase = 'pressed' | 'dragged' | 'released' | 'cancelled';

export interface MenuEntry {
  readonly text: string;
  readonly image: Image | null;
}

/** A list that the handset lays over the current screen. MIDP calls it a system screen. */
export interface Menu {
  readonly entries: readonly MenuEntry[];
  highlighted: number;
  firstVisible: number;
  hasBackdrop: boolean;
  /** The continuation that is given `state` and the index of the chosen entry. */
  readonly onChoice: string;
  readonly state: unknown;
}

export interface DisplayState {
  foreground: boolean;
  /** What `setCurrent` last asked for. */
  requested: Displayable | null;
  /** What the event thread has switched to. */
  current: Displayable | null;
  /** `current`, from just before its `showNotify` to just before its `hideNotify`. */
  shown: Displayable | null;
  menu: Menu | null;
  switchEvent: QueuedEvent | null;

  /** The part of the shown screen that awaits painting. */
  damage: Rectangle | null;
  barsAreStale: boolean;
  isPainting: boolean;
  paintEvent: QueuedEvent | null;
  /** What the platform was last told about text entry. */
  takesText: boolean;

  /** The keys for which the shown screen has received a press and not yet a release. */
  pressedKeys: Key[];
  /** Where the touch that the shown screen is following was last, in that screen's coordinates. */
  touch: { x: number; y: number } | null;
}

export const displayState = slot<DisplayState>('display', () => ({
  foreground: true,
  requested: null,
  current: null,
  shown: null,
  menu: null,
  switchEvent: null,
  damage: null,
  barsAreStale: true,
  isPainting: false,
  paintEvent: null,
  takesText: false,
  pressedKeys: [],
  touch: null,
}));

export function isVisible(screen: Displayable): boolean {
  const { foreground, shown } = displayState();
  return foreground && shown === screen;
}
