/** Opens the handset's menu over the current screen, and handles its input. */
import { after, type Continuation, continuation, continueWith, type Flow } from '../../../../core/flow.ts';
import type { Key } from '../../../../platform/device.ts';
import type { Displayable } from '../Displayable.ts';
import { rowHeight } from '../drawing/metrics.ts';
import { clamp, contains } from '../drawing/rectangle.ts';
import { invokeOffer } from './extensions.ts';
import { menuRows } from './menu-drawing.ts';
import type { Offer } from './soft-keys.ts';
import { displayState, type Menu, type MenuEntry, type PointerPhase } from './state.ts';
import { requestSwitch, switchNow } from './switching.ts';

export function openMenu<State>(
  entries: readonly MenuEntry[],
  highlighted: number,
  onChoice: Continuation<State, number, void>,
  state: State,
): void {
  displayState().menu = { entries, highlighted, firstVisible: 0, hasBackdrop: false, onChoice: onChoice.name, state };
  requestSwitch();
}

/** Invokes a lone command, and lets the user choose among several. */
export function chooseAmong(screen: Displayable, offers: readonly Offer[]): Flow<void> {
  if (offers.length === 1) return invokeOffer(screen, offers[0]);
  if (offers.length === 0) return;
  const entries = offers.map(({ command }) => ({ text: command.$record.longLabel || command.$caption, image: null }));
  openMenu(entries, 0, invokeChosen, { screen, offers });
}

function close(): Flow<void> {
  displayState().menu = null;
  return switchNow();
}

/** MIDP requires the screen to be shown again before its listener is told of the choice. */
function choose(menu: Menu): Flow<void> {
  return after(close(), reportChoice, menu);
}

function highlight(menu: Menu, index: number): void {
  if (index === menu.highlighted) return;
  menu.highlighted = index;
  requestSwitch();
}

export function pressInMenu(menu: Menu, key: Key): Flow<void> {
  const count = menu.entries.length;
  if (key === 'fire' || key === 'soft1') return choose(menu);
  if (key === 'soft2' || key === 'clear') return close();
  if (key === 'up') highlight(menu, (menu.highlighted + count - 1) % count);
  if (key === 'down') highlight(menu, (menu.highlighted + 1) % count);
}

/** The highlight follows the finger, which scrolls a long menu by passing its edge. */
export function touchMenu(menu: Menu, phase: PointerPhase, x: number, y: number): Flow<void> {
  const rows = menuRows(menu);
  const isInside = contains(rows, x, y);
  if (phase === 'pressed' && !isInside) return close();
  if (phase === 'released') return isInside ? choose(menu) : undefined;
  const row = clamp(Math.floor((y - rows.y) / rowHeight()), -1, rows.height / rowHeight());
  highlight(menu, clamp(menu.firstVisible + row, 0, menu.entries.length - 1));
}

const reportChoice = continuation(
  'lcdui.reportChoice',
  (menu: Menu) => continueWith(menu.onChoice, menu.state, menu.highlighted) as Flow<void>,
);

const invokeChosen = continuation(
  'lcdui.invokeChosen',
  ({ screen, offers }: { screen: Displayable; offers: readonly Offer[] }, index: number) =>
    invokeOffer(screen, offers[index]),
);
