/** The calls that a Form makes to its CustomItems, in the order that MIDP specifies. */
import { after, call, continuation, type Flow } from '../../../../core/flow.ts';
import { CustomItem } from '../CustomItem.ts';
import { drawOverlays } from '../display/extensions.ts';
import { screenGraphics } from '../display/frame.ts';
import { takeDamage } from '../display/painting.ts';
import { displayState } from '../display/state.ts';
import { cropped } from '../drawing/rectangle.ts';
import type { Form } from '../Form.ts';
import type { Graphics } from '../Graphics.ts';
import { contentBox } from '../items/item-size.ts';
import { cellOf, ensureFocus } from './focus.ts';
import { overlaps } from './form-drawing.ts';
import { runInOrder, task } from './tasks.ts';

function customItems(form: Form): CustomItem[] {
  return form.$record.items.filter((item) => item instanceof CustomItem);
}

const measure = continuation('lcdui.measureCustom', (item: CustomItem) => item.$measure());

const resize = continuation('lcdui.resizeCustom', (item: CustomItem): Flow<void> => {
  const cell = item.$item.form && cellOf(item.$item.form, item);
  if (!cell) return;
  const { width, height } = contentBox(item, cell);
  const { size } = item.$custom;
  if (size?.width === width && size.height === height) return;
  item.$custom.size = { width, height };
  return call('CustomItem', item, 'sizeChanged', width, height);
});

const traverseOut = continuation('lcdui.traverseOut', (form: Form): Flow<void> => {
  ensureFocus(form);
  const { entered, focus } = form.$record;
  if (!entered || (entered === focus && displayState().requested === form)) return;
  form.$record.entered = null;
  return call('CustomItem', entered, 'traverseOut');
});

const traverseIn = continuation('lcdui.traverseIn', (form: Form): Flow<unknown> => {
  const record = form.$record;
  const { focus, entered, entryKey } = record;
  if (!(focus instanceof CustomItem) || (focus === entered && !focus.$custom.needsTraversal)) return;
  if (displayState().requested !== form) return;
  record.entered = focus;
  record.entryKey = null;
  return focus.$traverse(entryKey);
});

/** Brings sizes and traversal up to date, as must be done before a key is handled or a frame is drawn. */
export function prepare(form: Form): Flow<void> {
  const items = customItems(form);
  return runInOrder([
    ...items.filter((item) => !item.$custom.isMeasured).map((item) => task(measure, item)),
    ...items.map((item) => task(resize, item)),
    task(traverseOut, form),
    task(traverseIn, form),
  ]);
}

interface Placed {
  readonly form: Form;
  readonly item: CustomItem;
}

const show = continuation('lcdui.showCustom', ({ form, item }: Placed) => {
  form.$record.shownItems.push(item);
  return call('CustomItem', item, 'showNotify');
});

const hide = continuation('lcdui.hideCustom', ({ form, item }: Placed) => {
  form.$record.shownItems = form.$record.shownItems.filter((other) => other !== item);
  return call('CustomItem', item, 'hideNotify');
});

/** The screen, clipped to the part of the item that is in view, if there is any. */
function graphicsFor({ form, item }: Placed): Graphics | undefined {
  const cell = cellOf(form, item);
  const { size } = item.$custom;
  if (!cell || !size) return;
  const area = form.$area();
  const { x, y } = contentBox(item, cell);
  const top = y - form.$view().y;
  const visible = cropped({ x, y: top, ...size }, area.width, area.height);
  if (!visible) return;
  const g = screenGraphics();
  g.$reset(visible.x, area.y + visible.y, visible.width, visible.height, x, area.y + top);
  return g;
}

const paint = continuation('lcdui.paintCustom', (placed: Placed): Flow<void> => {
  const g = graphicsFor(placed);
  const { size } = placed.item.$custom;
  if (g && size) return call('CustomItem', placed.item, 'paint', g, size.width, size.height);
});

const paintOverlays = continuation('lcdui.paintCustomOverlays', (placed: Placed): void => {
  const g = graphicsFor(placed);
  if (g) drawOverlays(g, placed.item.$overlays ?? []);
});

const drawPrepared = continuation('lcdui.drawForm', (form: Form): Flow<void> => {
  // Whatever measuring and traversal have just asked for is part of this frame.
  takeDamage();
  form.$drawAll();
  const view = form.$view();
  const { shownItems } = form.$record;
  const inView = form
    .$layout()
    .cells.flatMap((cell) => (cell.item instanceof CustomItem && overlaps(cell, view) ? [cell.item] : []));
  return runInOrder([
    ...shownItems.filter((item) => !inView.includes(item)).map((item) => task(hide, { form, item })),
    ...inView.filter((item) => !shownItems.includes(item)).map((item) => task(show, { form, item })),
    ...inView.map((item) => task(paint, { form, item })),
    ...inView.filter((item) => item.$overlays).map((item) => task(paintOverlays, { form, item })),
  ]);
});

/** Draws the Form, and then has each CustomItem in view draw itself in place. */
export function paintForm(form: Form): Flow<void> {
  return after(prepare(form), drawPrepared, form);
}

export function hideForm(form: Form): Flow<void> {
  return runInOrder([task(traverseOut, form), ...form.$record.shownItems.map((item) => task(hide, { form, item }))]);
}
