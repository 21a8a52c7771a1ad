/** Moves a Form's focus, and hands keys and touches to the item that has it. */
import { after, call, continuation, type Flow } from '../../../../core/flow.ts';
import type { Key } from '../../../../platform/device.ts';
import { CustomItem } from '../CustomItem.ts';
import { KEY_CALLBACKS, POINTER_CALLBACKS } from '../display/callbacks.ts';
import { keyCodeOf } from '../display/keypad.ts';
import { chooseAmong } from '../display/menu.ts';
import { requestPaint } from '../display/painting.ts';
import type { KeyPhase, PointerPhase } from '../display/state.ts';
import { contains } from '../drawing/rectangle.ts';
import type { Form } from '../Form.ts';
import { Gauge } from '../Gauge.ts';
import type { Item } from '../Item.ts';
import { contentBox } from '../items/item-size.ts';
import type { Reaction } from '../items/reaction.ts';
import { activeBand, applyPendingScroll, cellOf, moveFocus, revealFocus } from './focus.ts';
import { focusBox, overlaps } from './form-drawing.ts';
import type { Cell } from './form-layout.ts';
import { isFocusable } from './row-packing.ts';

const DIRECTIONS: Partial<Record<Key, number>> = { up: -1, left: -1, down: 1, right: 1 };

export function react(form: Form, item: Item, reaction: Reaction): Flow<void> {
  if (reaction === 'ignored') return;
  form.$changed();
  revealFocus(form);
  if (reaction === 'edited') return form.$reportEdit(item);
}

/** Goes to the next item that takes the focus if it is in view or nearly so, and otherwise scrolls. */
function moveFocusOrScroll(form: Form, key: Key, direction: number): void {
  const { items, focus } = form.$record;
  const index = focus ? items.indexOf(focus) : -1;
  const ahead = direction > 0 ? items.slice(index + 1) : items.slice(0, Math.max(index, 0)).reverse();
  const next = cellOf(form, ahead.find(isFocusable) ?? null);
  const view = form.$view();
  const step = form.$scrollStep();
  const isNear = next && (direction > 0 ? next.y < view.y + view.height + step : next.y + next.height > view.y - step);
  if (isNear) moveFocus(form, next.item, key);
  else form.$scrollWith(key);
}

/** What the select key or a tap does to an item that has no use for it. */
function activate(form: Form, item: Item | null): Flow<void> {
  if (item?.$item.defaultCommand) return form.$invoke({ command: item.$item.defaultCommand, item });
  const offers = form.$offers().filter((offer) => offer.item);
  return offers.length > 0 ? chooseAmong(form, offers) : form.$pressSelect();
}

const finishPress = continuation(
  'lcdui.finishPress',
  ({ form, item, key }: { form: Form; item: Item | null; key: Key }, reaction: Reaction): Flow<void> => {
    if (item && reaction !== 'ignored') return react(form, item, reaction);
    if (key === 'fire') return activate(form, item);
    const direction = DIRECTIONS[key];
    if (direction) moveFocusOrScroll(form, key, direction);
  },
);

export function pressInForm(form: Form, key: Key): Flow<void> {
  applyPendingScroll(form);
  const cell = cellOf(form, form.$record.focus);
  if (!cell) return finishPress.run({ form, item: null, key }, 'ignored');
  const band = activeBand(cell);
  const view = form.$view();
  if (!overlaps(band, view)) {
    // The focus is out of sight: scroll to it before moving it, and do not operate it unseen.
    if (key === (band.y < view.y ? 'up' : 'down')) return form.$scrollWith(key);
    if (key === 'fire') return form.$pressSelect();
  }
  return after(cell.item.$press(key, contentBox(cell.item, cell)), finishPress, { form, item: cell.item, key });
}

/** Whether something that lies over the item with the focus took the key. */
export function overlayTakes(form: Form, phase: KeyPhase, key: Key): boolean {
  const { focus } = form.$record;
  return focus instanceof CustomItem && (focus.$overlays?.some((overlay) => overlay.$key(phase, key)) ?? false);
}

/** The call that gives a key to a CustomItem with the focus, unless the Form needs that key. */
export function customKey(form: Form, phase: KeyPhase, key: Key): Flow<void> | null {
  const { focus } = form.$record;
  if (!(focus instanceof CustomItem) || DIRECTIONS[key] || (key === 'fire' && focus.$item.defaultCommand)) return null;
  return call('CustomItem', focus, KEY_CALLBACKS[phase], keyCodeOf(key));
}

function focusableAt(form: Form, x: number, y: number): Cell | undefined {
  return form.$layout().cells.find((cell) => !cell.run && isFocusable(cell.item) && contains(focusBox(cell), x, y));
}

export function tapInForm(form: Form, x: number, y: number): Flow<void> {
  const cell = focusableAt(form, x, y);
  if (!cell) return;
  const { item } = cell;
  const box = contentBox(item, cell);
  moveFocus(form, item, null);
  const reaction = y < box.y ? 'used' : item.$tap(x - box.x, y - box.y, box);
  return reaction === 'ignored' ? activate(form, item) : react(form, item, reaction);
}

/** A touch that begins on a slider or a CustomItem goes to that item, and does not scroll. */
export function grabTouch(form: Form, x: number, y: number): void {
  const cell = focusableAt(form, x, y);
  const item = cell && contains(contentBox(cell.item, cell), x, y) ? cell.item : null;
  const grabs = item instanceof CustomItem || (item instanceof Gauge && item.$isInteractive());
  form.$record.touched = grabs ? item : null;
  if (!grabs || item === form.$record.focus) return;
  form.$record.focus = item;
  form.$record.entryKey = null;
  requestPaint(form);
}

export function touchItem(form: Form, item: Item, phase: PointerPhase, x: number, y: number): Flow<void> {
  const cell = cellOf(form, item);
  if (!cell) return;
  const box = contentBox(item, cell);
  if (item instanceof CustomItem) {
    if (item.$overlays?.some((overlay) => overlay.$pointer(phase, x - box.x, y - box.y))) return;
    return call('CustomItem', item, POINTER_CALLBACKS[phase], x - box.x, y - box.y);
  }
  if (phase !== 'cancelled') return react(form, item, item.$tap(x - box.x, y - box.y, box));
}
