import { device } from '../../../core/context.ts';
import { post } from '../../../core/events.ts';
import { after, call, continuation, type Flow } from '../../../core/flow.ts';
import type { Key, Size } from '../../../platform/device.ts';
import { editorAmong, type Overlay } from './display/extensions.ts';
import { gameActionOf, gameActionOfCode } from './display/keypad.ts';
import { requestPaint } from './display/painting.ts';
import { contentWidth } from './drawing/metrics.ts';
import { cropped } from './drawing/rectangle.ts';
import { cellOf, revealFocus } from './form/focus.ts';
import { runInOrder, task } from './form/tasks.ts';
import type { Graphics } from './Graphics.ts';
import { Item } from './Item.ts';
import { contentBox, labelHeight, preferredWidth, UNLOCKED } from './items/item-size.ts';
import type { Band, Reaction } from './items/reaction.ts';

const QUESTIONS = ['getMinContentWidth', 'getMinContentHeight', 'getPrefContentWidth', 'getPrefContentHeight'] as const;

type Question = (typeof QUESTIONS)[number];

interface CustomRecord {
  /** The sizes that the subclass last returned. */
  readonly answers: Record<Question, number>;
  isMeasured: boolean;
  /** The size that was last passed to `sizeChanged`. */
  size: Size | null;
  /** The part that its last `traverse` asked to keep in view. */
  band: Band | null;
  needsTraversal: boolean;
}

interface SizeQuery {
  readonly item: CustomItem;
  readonly question: Question;
}

/** The other dimension, as far as it is known when a preferred one is asked for. */
function tentativeSize({ item, question }: SizeQuery): number {
  const { lockedHeight } = item.$item;
  if (question === 'getPrefContentHeight') return preferredWidth(item);
  return lockedHeight === UNLOCKED ? UNLOCKED : Math.max(0, lockedHeight - labelHeight(item, preferredWidth(item)));
}

const ask = continuation('lcdui.askCustom', (query: SizeQuery) => {
  const { item, question } = query;
  const answer =
    question === 'getMinContentWidth' || question === 'getMinContentHeight'
      ? call('CustomItem', item, question)
      : call('CustomItem', item, question, tentativeSize(query));
  return after(answer, noteAnswer, query);
});

const noteAnswer = continuation('lcdui.noteCustomAnswer', ({ item, question }: SizeQuery, answer: number) => {
  const { answers } = item.$custom;
  if (answers[question] === Math.max(0, answer)) return;
  answers[question] = Math.max(0, answer);
  item.$item.form?.$changed();
});

const noteTraversal = continuation(
  'lcdui.noteTraversal',
  ({ item, rectangle }: { item: CustomItem; rectangle: Int32Array }, stayed: boolean): Reaction => {
    if (!stayed) return 'ignored';
    item.$custom.band = { y: rectangle[1], height: Math.max(0, rectangle[3]) };
    if (item.$item.form) revealFocus(item.$item.form);
    return 'used';
  },
);

const takeInvalidation = continuation('lcdui.invalidateCustom', (item: CustomItem) => {
  item.$custom.needsTraversal = true;
  item.$changed();
});

/** An item that the application measures, draws and operates itself. */
export abstract class CustomItem extends Item {
  static readonly NONE = 0;
  static readonly TRAVERSE_HORIZONTAL = 1;
  static readonly TRAVERSE_VERTICAL = 2;
  static readonly KEY_PRESS = 4;
  static readonly KEY_RELEASE = 8;
  static readonly KEY_REPEAT = 0x10;
  static readonly POINTER_PRESS = 0x20;
  static readonly POINTER_RELEASE = 0x40;
  static readonly POINTER_DRAG = 0x80;

  /** @internal */
  readonly $custom: CustomRecord = {
    answers: { getMinContentWidth: 0, getMinContentHeight: 0, getPrefContentWidth: 0, getPrefContentHeight: 0 },
    isMeasured: false,
    size: null,
    band: null,
    needsTraversal: false,
  };

  /** @internal From the top one down. */
  declare $overlays?: Overlay[];

  constructor(label: string | null) {
    super(label);
  }

  abstract getMinContentWidth(): number;

  abstract getMinContentHeight(): number;

  /** @param height The height that it is likely to get, or -1. */
  abstract getPrefContentWidth(height: number): number;

  /** @param width The width that it is likely to get, or -1. */
  abstract getPrefContentHeight(width: number): number;

  /** Draws every pixel within the clip of `g`, whose origin is the content's top left corner. */
  abstract paint(g: Graphics, width: number, height: number): void;

  /** Which of the `TRAVERSE_`, `KEY_` and `POINTER_` events the handset delivers. */
  getInteractionModes(): number {
    return device().keypad.touch ? 2 * CustomItem.POINTER_DRAG - 1 : CustomItem.POINTER_PRESS - 1;
  }

  getGameAction(keyCode: number): number {
    return gameActionOfCode(keyCode);
  }

  /** Asks for the item to be measured again, and traversed again if it has the focus. */
  invalidate(): void {
    post(takeInvalidation, this as CustomItem);
  }

  repaint(): void;
  repaint(x: number, y: number, width: number, height: number): void;
  repaint(_x = 0, _y = 0, width = 1, height = 1): void {
    const { form } = this.$item;
    if (width > 0 && height > 0 && form?.$record.shownItems.includes(this)) requestPaint(form);
  }

  /**
   * Called when the focus enters the item, and for each direction key after that. `direction` is `Canvas.UP` or its
   * like, or `NONE`. `visibleRectangle` holds the x, y, width and height of the part that is in view. To keep the focus,
   * put the part that should be in view there and return true.
   */
  traverse(
    _direction: number,
    _viewportWidth: number,
    _viewportHeight: number,
    _visibleRectangle: Int32Array,
  ): boolean {
    return false;
  }

  /** Called when the focus has left the item. */
  traverseOut(): void {}

  sizeChanged(_width: number, _height: number): void {}

  /** Called when some of the item comes into view. */
  showNotify(): void {}

  hideNotify(): void {}

  keyPressed(_keyCode: number): void {}

  keyRepeated(_keyCode: number): void {}

  keyReleased(_keyCode: number): void {}

  pointerPressed(_x: number, _y: number): void {}

  pointerDragged(_x: number, _y: number): void {}

  pointerReleased(_x: number, _y: number): void {}

  /** @internal */
  override $changed(): void {
    this.$custom.isMeasured = false;
    super.$changed();
  }

  /** @internal */
  override $measure(): Flow<void> {
    this.$custom.isMeasured = true;
    return runInOrder(QUESTIONS.map((question) => task(ask, { item: this as CustomItem, question })));
  }

  /** @internal */
  override $minimumSize(): Size {
    const { answers } = this.$custom;
    return { width: answers.getMinContentWidth, height: answers.getMinContentHeight };
  }

  /** @internal */
  override $naturalWidth(): number {
    return this.$custom.answers.getPrefContentWidth;
  }

  /** @internal */
  $heightAt(): number {
    return this.$custom.answers.getPrefContentHeight;
  }

  /** @internal The Form calls `paint` once it has drawn everything else. */
  $draw(): void {}

  /** @internal */
  override $isInteractive(): boolean {
    return true;
  }

  /** @internal */
  override $activeBand(size: Size): Band {
    return this.$custom.band ?? super.$activeBand(size);
  }

  /** @internal */
  override $takesText(): boolean {
    return editorAmong(this.$overlays) !== undefined;
  }

  /** @internal An overlay reports its own changes. */
  override $type(text: string): Reaction {
    editorAmong(this.$overlays)?.$type(text);
    return 'ignored';
  }

  /** @internal */
  override $hint(): string {
    return editorAmong(this.$overlays)?.$hint() ?? '';
  }

  /** @internal The Form hands over only direction keys, and a select key that is for the default command. */
  override $press(key: Key): Flow<Reaction> {
    return key === 'fire' ? 'ignored' : this.$traverse(key);
  }

  /** @internal */
  $traverse(key: Key | null): Flow<Reaction> {
    const { form } = this.$item;
    const cell = form && cellOf(form, this);
    if (!cell) return 'ignored';
    const view = form.$view();
    const box = contentBox(this, cell);
    const visible = cropped({ ...view, x: 0, y: view.y - box.y }, box.width, box.height);
    const rectangle = Int32Array.from(visible ? [visible.x, visible.y, visible.width, visible.height] : [0, 0, 0, 0]);
    this.$custom.needsTraversal = false;
    const direction = key ? gameActionOf(key) : CustomItem.NONE;
    const stayed = call(
      'CustomItem',
      this as CustomItem,
      'traverse',
      direction,
      contentWidth(),
      view.height,
      rectangle,
    );
    return after(stayed, noteTraversal, { item: this as CustomItem, rectangle });
  }
}
