/** Which item of a Form has the focus, and keeping it in view. */
import type { Key } from '../../../../platform/device.ts';
import { requestPaint } from '../display/painting.ts';
import { margin } from '../drawing/metrics.ts';
import type { Form } from '../Form.ts';
import type { Item } from '../Item.ts';
import { contentBox } from '../items/item-size.ts';
import type { Band } from '../items/reaction.ts';
import type { Cell } from './form-layout.ts';
import { isFocusable } from './row-packing.ts';

/** The item's first cell. */
export function cellOf(form: Form, item: Item | null): Cell | undefined {
  return form.$layout().cells.find((cell) => cell.item === item);
}

/** The part of a cell where the user is working. The first row of an item brings the label with it. */
export function activeBand(cell: Cell): Band {
  if (cell.run) return cell;
  const box = contentBox(cell.item, cell);
  const { y, height } = cell.item.$activeBand(box);
  return y <= 0 ? { y: cell.y, height: box.y - cell.y + y + height } : { y: box.y + y, height };
}

/** Scrolls to the focus when the Form is next drawn. */
export function revealFocus(form: Form): void {
  form.$record.toReveal = form.$record.focus;
  requestPaint(form);
}

export function moveFocus(form: Form, item: Item, key: Key | null): void {
  if (item !== form.$record.focus) {
    form.$record.focus = item;
    form.$record.entryKey = key;
    item.$enter(key);
  }
  revealFocus(form);
}

/** Gives the focus to the first item that takes it, if no such item has it. */
export function ensureFocus(form: Form): void {
  const record = form.$record;
  if (record.focus?.$item.form === form && isFocusable(record.focus)) return;
  record.focus = record.items.find(isFocusable) ?? null;
  record.entryKey = null;
}

export function applyPendingScroll(form: Form): void {
  const cell = cellOf(form, form.$record.toReveal);
  form.$record.toReveal = null;
  if (!cell) return;
  const { y, height } = activeBand(cell);
  form.$reveal(y - margin(), height + 2 * margin());
}
