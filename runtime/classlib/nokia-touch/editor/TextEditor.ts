import { isWithin } from '../../../api/core/arrays.ts';
import { cancel, post, type QueuedEvent } from '../../../api/core/events.ts';
import { continuation, recover } from '../../../api/core/flow.ts';
import { CustomItem, Font, type Graphics } from '../../../api/index.ts';
import type { Overlay } from '../../../api/javax/microedition/lcdui/display/extensions.ts';
import type { KeyPhase, PointerPhase } from '../../../api/javax/microedition/lcdui/display/state.ts';
import { contains } from '../../../api/javax/microedition/lcdui/drawing/rectangle.ts';
import { REPEATING_KEYS } from '../../../api/javax/microedition/lcdui/Screen.ts';
import {
  beginEditing,
  isEditable,
  modeHint,
  placeCaret,
  pressInText,
  typeInText,
} from '../../../api/javax/microedition/lcdui/text/text-input.ts';
import { tappingTimeLeft } from '../../../api/javax/microedition/lcdui/text/text-layout.ts';
import { TextModel } from '../../../api/javax/microedition/lcdui/text/text-model.ts';
import type { Key } from '../../../api/platform/device.ts';
import { exception, invoke } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { ACTION, INPUT_ACTION, LISTENER } from './actions.ts';
import { CanvasItem } from './CanvasItem.ts';
import { drawTextEditor, revealCaret, wrapWidthOf } from './editor-drawing.ts';

declare module '../../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    TextEditor: TextEditor;
    TextEditorTouchControl: TextEditor;
  }
}

const PASSED_KEYS: readonly Key[] = ['soft1', 'soft2', 'fire'];
const [BLACK, WHITE] = [0xff000000 | 0, -1];

const ignore = continuation('TextEditor.ignore', () => {});

const tell = continuation('TextEditor.tell', (editor: TextEditor) => {
  const { $listener: listener, $actions: actions } = editor;
  editor.$actions = 0;
  if (listener) return recover(invoke(LISTENER, listener, INPUT_ACTION, editor, actions), ignore, null);
});

const endTapping = continuation('TextEditor.endTapping', (editor: TextEditor) => editor.$redraw());

/** Nokia's text field for a canvas or a CustomItem. It edits as a `TextField` does. */
export class TextEditor extends CanvasItem implements Overlay {
  static readonly DISABLE_SMILEY_MODE = 0x400000;

  readonly $text: TextModel;
  readonly $colors = {
    background: 0xffffff,
    foreground: BLACK,
    highlightBackground: BLACK,
    highlightForeground: WHITE,
  };
  readonly $scroll = { x: 0, y: 0 };
  readonly $indicator = { isVisible: true, place: null as { x: number; y: number } | null };
  /** The suite's wishes for a virtual keyboard, which never opens. */
  readonly $keyboard = { disabledModes: 0, preferredMode: 0, initialMode: null as string | null };
  /** How many of the characters before the caret are selected. */
  $selected = 0;
  $hasFocus = false;
  $isTouchEnabled = true;
  $isTouched = false;
  /** The keys whose presses it took, and so whose releases it takes. */
  readonly $heldKeys = new Set<Key>();
  $listener: JavaObject | null = null;
  /** What the listener has yet to be told. */
  $actions = 0;
  $tappingEnd: QueuedEvent | null = null;

  constructor(maxSize: number, constraints: number) {
    super();
    this.$text = new TextModel(this, maxSize, constraints & ~TextEditor.DISABLE_SMILEY_MODE);
    this.$text.isSingleLine = true;
    this.setFont(null);
  }

  getFont(): Font {
    return this.$text.style?.font as Font;
  }

  setFont(font: Font | null): void {
    this.$text.style = { font: font ?? Font.getDefaultFont(), padding: 0 };
    this.$changed();
  }

  setFocus(hasFocus: boolean): void {
    const editors = this.$stack().filter((item) => item instanceof TextEditor);
    if (hasFocus === this.$hasFocus) return;
    for (const editor of editors) editor.$hasFocus = hasFocus && editor === this;
    beginEditing(this.$text);
    this.$redraw();
  }

  override setVisible(isVisible: boolean): void {
    super.setVisible(isVisible);
    if (!isVisible) this.setFocus(false);
  }

  override setSize(width: number, height: number): void {
    super.setSize(width, height);
    this.$changed();
  }

  getSelection(): string {
    const { draft, caret } = this.$text;
    return draft.slice(caret - this.$selected, caret);
  }

  setSelection(index: number, length: number): void {
    if (!isWithin(this.$text.text().length, index, length))
      throw exception('StringIndexOutOfBoundsException', 'The range is not in the text');
    this.$edit((model) => Object.assign(model, { caret: index + length, tapping: null }));
    this.$selected = length;
  }

  /** @param x From the editor's left edge. */
  $placeCaret(x: number, y: number): void {
    this.$edit((model) => placeCaret(model, x + this.$scroll.x, y + this.$scroll.y, wrapWidthOf(this)));
  }

  /** Makes a change to the text, and tells the listener what it did. */
  $edit<Result>(change: (model: TextModel) => Result): Result {
    const model = this.$text;
    const { draft, caret, chosenMode } = model;
    const { y } = this.$scroll;
    const result = change(model);
    if (model.draft !== draft || model.caret !== caret) this.$selected = 0;
    this.$changed();
    if (model.draft !== draft) this.$tell(ACTION.CONTENT_CHANGE);
    if (model.caret !== caret) this.$tell(ACTION.CARET_MOVE);
    if (model.chosenMode !== chosenMode) this.$tell(ACTION.INPUT_MODE_CHANGE);
    if (this.$scroll.y !== y) this.$tell(ACTION.SCROLLBAR_CHANGED);
    return result;
  }

  $changed(): void {
    revealCaret(this);
    this.$redraw();
  }

  $tell(action: number): void {
    if (!this.$listener) return;
    if (this.$actions === 0) post(tell, this);
    this.$actions |= action;
  }

  $overlay(): Overlay {
    return this;
  }

  $draw(g: Graphics): void {
    if (this.$isVisible) drawTextEditor(g, this);
  }

  $takesText(): boolean {
    return this.$hasFocus && this.$isVisible && isEditable(this.$text);
  }

  $hint(): string {
    return this.$indicator.isVisible && !this.$indicator.place ? modeHint(this.$text) : '';
  }

  $type(text: string): void {
    this.$edit((model) => {
      if (/^[^\p{Cc}]/u.test(text)) this.$deleteSelection();
      typeInText(model, text);
    });
  }

  $key(phase: KeyPhase, key: Key): boolean {
    if (phase === 'released') return this.$heldKeys.delete(key);
    if (!this.$hasFocus || !this.$isVisible || PASSED_KEYS.includes(key)) return this.$heldKeys.has(key);
    const isLeaving = (phase === 'pressed' || REPEATING_KEYS.includes(key)) && this.$edit(() => this.$press(key));
    if (isLeaving && this.$host() instanceof CustomItem) return false;
    if (phase === 'pressed') this.$heldKeys.add(key);
    return true;
  }

  /** Returns whether the key would take the caret out of the editor, by its top or its bottom. */
  $press(key: Key): boolean {
    const replaces = (key === 'clear' || /^\d$/.test(key)) && isEditable(this.$text);
    if (replaces && this.$deleteSelection() && key === 'clear') return false;
    const isIgnored = pressInText(this.$text, key, wrapWidthOf(this)) === 'ignored';
    const isLeaving = isIgnored && (key === 'up' || key === 'down');
    if (isLeaving) this.$tell(key === 'up' ? ACTION.TRAVERSE_PREVIOUS : ACTION.TRAVERSE_NEXT);
    cancel(this.$tappingEnd);
    this.$tappingEnd = this.$text.tapping && post(endTapping, this, Math.ceil(tappingTimeLeft(this.$text)));
    return isLeaving;
  }

  /** Returns whether anything was selected. */
  $deleteSelection(): boolean {
    const { $text: model, $selected: length } = this;
    model.draft = model.draft.slice(0, model.caret - length) + model.draft.slice(model.caret);
    model.caret -= length;
    this.$selected = 0;
    return length > 0;
  }

  /** Without the focus it leaves touches to its parent, which is how a suite learns to give it the focus. */
  $pointer(phase: PointerPhase, x: number, y: number): boolean {
    const { $box: box } = this;
    if (phase === 'pressed') this.$isTouched = this.$hasFocus && this.$isVisible && contains(box, x, y);
    if (!this.$isTouched || !this.$isTouchEnabled) return false;
    if (phase === 'pressed' || phase === 'dragged') this.$placeCaret(x - box.x, y - box.y);
    return true;
  }
}
