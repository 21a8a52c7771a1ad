/** Decides, on the event thread, who gets each key and touch: the menu, a command or the shown screen. */
import { slot } from '../../../../core/context.ts';
import type { Flow } from '../../../../core/flow.ts';
import type { Key } from '../../../../platform/device.ts';
import { contains, type Rectangle } from '../drawing/rectangle.ts';
import { softKeyBar } from './areas.ts';
import { deliverTouch, withSharedOffers } from './extensions.ts';
import { chooseAmong, pressInMenu, touchMenu } from './menu.ts';
import { menuBar } from './menu-drawing.ts';
import { assignSoftKeys } from './soft-keys.ts';
import { displayState, type KeyPhase, type Menu, type PointerPhase } from './state.ts';

/** What the finger came down on, if that was not the shown screen. */
const touched = slot('touched', () => ({ softKey: null as Key | null, menu: null as Menu | null }));

function press(key: Key): Flow<void> {
  const { menu, shown, pressedKeys } = displayState();
  if (menu) return pressInMenu(menu, key);
  if (!shown) return;
  if (key === 'soft1' || key === 'soft2') {
    const offers = assignSoftKeys(withSharedOffers(shown.$takesCommands() ? shown.$offers() : []))[key];
    if (offers.length > 0) return chooseAmong(shown, offers);
  }
  pressedKeys.push(key);
  return shown.$key('pressed', key);
}

export function routeKey(phase: KeyPhase, key: Key): Flow<void> {
  if (phase === 'pressed') return press(key);
  const { menu, shown, pressedKeys } = displayState();
  if (menu && phase === 'repeated' && (key === 'up' || key === 'down')) return pressInMenu(menu, key);
  if (!shown || !pressedKeys.includes(key)) return;
  if (phase === 'released') pressedKeys.splice(pressedKeys.indexOf(key), 1);
  return shown.$key(phase, key);
}

function softKeyAt(bar: Rectangle, x: number, y: number): Key | null {
  if (!contains(bar, x, y)) return null;
  return x < bar.width / 2 ? 'soft1' : 'soft2';
}

function beginTouch(x: number, y: number): Flow<void> {
  const state = displayState();
  const { menu, shown } = state;
  const bar = menu ? menuBar() : shown && softKeyBar(shown.$area());
  const softKey = bar && softKeyAt(bar, x, y);
  Object.assign(touched(), { softKey, menu });
  if (softKey) return press(softKey);
  if (menu) return touchMenu(menu, 'pressed', x, y);
  if (!shown) return;
  const area = shown.$area();
  if (!contains(area, x, y)) return;
  state.touch = { x: x - area.x, y: y - area.y };
  return deliverTouch(shown, 'pressed', state.touch.x, state.touch.y);
}

/** A touch stays with whatever it began on. */
export function routePointer(phase: PointerPhase, x: number, y: number): Flow<void> {
  if (phase === 'pressed') return beginTouch(x, y);
  const state = displayState();
  const { softKey, menu } = touched();
  if (phase === 'released') Object.assign(touched(), { softKey: null, menu: null });
  if (softKey) return phase === 'released' ? routeKey('released', softKey) : undefined;
  if (menu && menu === state.menu) return touchMenu(menu, phase, x, y);
  if (!state.shown || !state.touch) return;
  const area = state.shown.$area();
  const point = { x: x - area.x, y: y - area.y };
  state.touch = phase === 'released' ? null : point;
  return deliverTouch(state.shown, phase, point.x, point.y);
}
