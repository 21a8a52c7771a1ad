import { after, call, continuation, type Flow } from '../../../core/flow.ts';
import { IllegalStateException } from '../../../java/lang/IllegalStateException.ts';
import type { Key } from '../../../platform/device.ts';
import type { CustomItem } from './CustomItem.ts';
import { type Offer, offersOf } from './display/soft-keys.ts';
import type { KeyPhase, PointerPhase } from './display/state.ts';
import { contentWidth, margin } from './drawing/metrics.ts';
import type { Rectangle } from './drawing/rectangle.ts';
import { hideForm, paintForm, prepare } from './form/custom-items.ts';
import { applyPendingScroll, ensureFocus, moveFocus } from './form/focus.ts';
import { drawCell, overlaps } from './form/form-drawing.ts';
import { customKey, grabTouch, overlayTakes, pressInForm, react, tapInForm, touchItem } from './form/form-input.ts';
import { type FormLayout, layOutForm } from './form/form-layout.ts';
import { isFocusable } from './form/row-packing.ts';
import type { Graphics } from './Graphics.ts';
import type { Image } from './Image.ts';
import { ImageItem } from './ImageItem.ts';
import { Item } from './Item.ts';
import type { ItemStateListener } from './ItemStateListener.ts';
import { checkIndex } from './items/check-index.ts';
import { Screen } from './Screen.ts';
import { StringItem } from './StringItem.ts';

interface FormRecord {
  readonly items: Item[];
  listener: ItemStateListener | null;
  /** A cache, which is cleared at each change. */
  layout: FormLayout | null;
  focus: Item | null;
  /** The key that brought the focus to where it is, if one did. */
  entryKey: Key | null;
  /** The item to scroll to before the next frame. */
  toReveal: Item | null;
  /** The item that receives the current touch. */
  touched: Item | null;
  /** The CustomItem that has received `traverse` and not yet `traverseOut`. */
  entered: CustomItem | null;
  /** The CustomItems that have received `showNotify` and not yet `hideNotify`. */
  shownItems: CustomItem[];
}

const pressPrepared = continuation('lcdui.pressPrepared', ({ form, key }: { form: Form; key: Key }) =>
  pressInForm(form, key),
);

/** Replaces a range of a form's items. Nothing changes if any of the new ones is already in a screen. */
function splice(form: Form, index: number, count: number, added: readonly Item[]): void {
  if (added.some(({ $item }) => $item.form ?? $item.alert) || new Set(added).size < added.length) {
    throw new IllegalStateException('The item is already in a Form or an Alert');
  }
  for (const item of form.$record.items.splice(index, count, ...added)) item.$item.form = null;
  for (const item of added) item.$item.form = form;
  form.$changed();
}

function itemFor(content: Item | string | Image): Item {
  if (typeof content === 'string') return new StringItem(null, content);
  return content instanceof Item ? content : new ImageItem(null, content, Item.LAYOUT_DEFAULT, null);
}

/** A screen of items, laid out in rows. An item can be in one Form at a time. */
export class Form extends Screen {
  /** @internal */
  readonly $record: FormRecord = {
    items: [],
    listener: null,
    layout: null,
    focus: null,
    entryKey: null,
    toReveal: null,
    touched: null,
    entered: null,
    shownItems: [],
  };

  constructor(title: string | null, items: readonly Item[] | null = null) {
    super(title);
    splice(this, 0, 0, items ?? []);
  }

  /** Adds an item, or a new one that shows a text or an image, and returns its index. */
  append(content: Item | string | Image): number {
    const index = this.$record.items.length;
    splice(this, index, 0, [itemFor(content)]);
    return index;
  }

  insert(index: number, item: Item): void {
    checkIndex(index, this.$record.items.length + 1);
    splice(this, index, 0, [item]);
  }

  set(index: number, item: Item): void {
    checkIndex(index, this.$record.items.length);
    splice(this, index, 1, [item]);
  }

  delete(index: number): void {
    checkIndex(index, this.$record.items.length);
    splice(this, index, 1, []);
  }

  deleteAll(): void {
    splice(this, 0, this.$record.items.length, []);
  }

  get(index: number): Item {
    checkIndex(index, this.$record.items.length);
    return this.$record.items[index];
  }

  size(): number {
    return this.$record.items.length;
  }

  setItemStateListener(listener: ItemStateListener | null): void {
    this.$record.listener = listener;
  }

  /** The width of a row. */
  override getWidth(): number {
    return contentWidth();
  }

  /** The height of items that can be shown without scrolling. */
  override getHeight(): number {
    return this.$area().height - 2 * margin();
  }

  /** @internal */
  $reportEdit(item: Item): Flow<void> {
    const { listener } = this.$record;
    if (listener) return call('ItemStateListener', listener, 'itemStateChanged', item);
  }

  /** @internal Scrolls to an item, and gives it the focus if it takes it. */
  $goTo(item: Item): void {
    if (isFocusable(item)) moveFocus(this, item, null);
    this.$record.toReveal = item;
    this.$changed();
  }

  /** @internal */
  override $changed(): void {
    this.$record.layout = null;
    super.$changed();
  }

  /** @internal */
  $layout(): FormLayout {
    this.$record.layout ??= layOutForm(this.$record.items);
    return this.$record.layout;
  }

  /** @internal */
  $contentHeight(): number {
    return this.$layout().height;
  }

  /** @internal */
  override $beforeDraw(): void {
    applyPendingScroll(this);
  }

  /** @internal */
  override $paint(): Flow<void> {
    return paintForm(this);
  }

  /** @internal */
  $draw(g: Graphics, view: Rectangle): void {
    for (const cell of this.$layout().cells)
      if (overlaps(cell, view)) drawCell(g, cell, cell.item === this.$record.focus);
  }

  /** @internal */
  override $hide(): Flow<void> {
    return hideForm(this);
  }

  /** @internal */
  override $offers(): Offer[] {
    ensureFocus(this);
    const { focus } = this.$record;
    return [...(focus ? offersOf(focus.$item.commands, focus, focus.$item.defaultCommand) : []), ...super.$offers()];
  }

  /** @internal */
  override $invoke(offer: Offer): Flow<void> {
    const { command, item } = offer;
    if (!item) return super.$invoke(offer);
    if (item.$item.listener) return call('ItemCommandListener', item.$item.listener, 'commandAction', command, item);
  }

  /** @internal */
  override $hint(): string {
    return this.$record.focus?.$hint() ?? '';
  }

  /** @internal */
  override $key(phase: KeyPhase, key: Key): Flow<void> {
    ensureFocus(this);
    if (overlayTakes(this, phase, key)) return;
    return customKey(this, phase, key) ?? super.$key(phase, key);
  }

  /** @internal */
  $press(key: Key): Flow<void> {
    return after(prepare(this), pressPrepared, { form: this as Form, key });
  }

  /** @internal */
  override $takesText(): boolean {
    return this.$record.focus?.$takesText() ?? false;
  }

  /** @internal */
  override $type(text: string): Flow<void> {
    ensureFocus(this);
    const { focus } = this.$record;
    if (focus) return react(this, focus, focus.$type(text));
  }

  /** @internal */
  override $pointer(phase: PointerPhase, x: number, y: number): Flow<void> {
    const contentY = y + this.$view().y;
    if (phase === 'pressed') grabTouch(this, x, contentY);
    const { touched } = this.$record;
    return touched ? touchItem(this, touched, phase, x, contentY) : super.$pointer(phase, x, y);
  }

  /** @internal */
  override $tap(x: number, y: number): Flow<void> {
    return tapInForm(this, x, y);
  }
}
