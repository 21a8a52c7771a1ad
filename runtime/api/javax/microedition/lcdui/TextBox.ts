import type { Flow } from '../../../core/flow.ts';
import type { Key } from '../../../platform/device.ts';
import { contentWidth, gutter, margin } from './drawing/metrics.ts';
import type { Graphics } from './Graphics.ts';
import { Screen } from './Screen.ts';
import { UNEDITABLE } from './text/constraints.ts';
import { drawEditor } from './text/text-drawing.ts';
import { beginEditing, isEditable, modeHint, placeCaret, pressInText, typeInText } from './text/text-input.ts';
import { caretBox, layOutText } from './text/text-layout.ts';
import { TextModel } from './text/text-model.ts';
import { withEditableText } from './text/with-editable-text.ts';

/** A screen of text for the user to edit. It takes the constraints of `TextField`. */
export class TextBox extends withEditableText(Screen) {
  /** @internal */
  readonly $text: TextModel;
  /** @internal */
  $isCaretRevealed = false;

  constructor(title: string | null, text: string | null, maxSize: number, constraints: number) {
    super(title);
    this.$text = new TextModel(this, maxSize, constraints);
    this.$text.set(text ?? '');
  }

  /** @internal */
  $isReadOnly(): boolean {
    return (this.$text.constraints & UNEDITABLE) !== 0;
  }

  /** @internal */
  override $changed(): void {
    this.$isCaretRevealed = false;
    super.$changed();
  }

  /** @internal */
  $contentHeight(): number {
    return Math.max(this.$area().height, layOutText(this.$text, contentWidth()).height + 2 * margin());
  }

  /** @internal Text that can only be read starts at its top, wherever the caret is. */
  override $beforeDraw(): void {
    if (this.$isCaretRevealed || this.$isReadOnly()) return;
    const { y, height } = caretBox(layOutText(this.$text, contentWidth()), this.$text.caret);
    this.$reveal(y - margin(), height + 4 * margin());
    this.$isCaretRevealed = true;
  }

  /** @internal */
  $draw(g: Graphics): void {
    const box = { x: gutter(), y: margin(), width: contentWidth(), height: this.$contentHeight() - 2 * margin() };
    drawEditor(g, this.$text, box, this);
  }

  /** @internal */
  override $show(): void {
    beginEditing(this.$text);
  }

  /** @internal */
  $press(key: Key): Flow<void> {
    if (key === 'fire') return this.$pressSelect();
    if (this.$isReadOnly()) this.$scrollWith(key);
    else if (pressInText(this.$text, key, contentWidth()) !== 'ignored') this.$changed();
  }

  /** @internal */
  override $tap(x: number, y: number): void {
    placeCaret(this.$text, x - gutter(), y - margin(), contentWidth());
    this.$changed();
  }

  /** @internal */
  override $takesText(): boolean {
    return isEditable(this.$text);
  }

  /** @internal */
  override $type(text: string): void {
    if (typeInText(this.$text, text) !== 'ignored') this.$changed();
  }

  /** @internal */
  override $hint(): string {
    return modeHint(this.$text);
  }
}
