import type { Key, Size } from '../../../platform/device.ts';
import { fieldHeight, margin } from './drawing/metrics.ts';
import { inset, type Rectangle } from './drawing/rectangle.ts';
import type { Graphics } from './Graphics.ts';
import { Item } from './Item.ts';
import type { Band, Reaction } from './items/reaction.ts';
import * as kinds from './text/constraints.ts';
import { drawEditor } from './text/text-drawing.ts';
import { beginEditing, isEditable, modeHint, placeCaret, pressInText, typeInText } from './text/text-input.ts';
import { caretBox, layOutText } from './text/text-layout.ts';
import { TextModel } from './text/text-model.ts';
import { withEditableText } from './text/with-editable-text.ts';

/** Text in a Form for the user to edit. Its constraints are one kind, such as `NUMERIC`, joined with any modifiers. */
export class TextField extends withEditableText(Item) {
  static readonly ANY = kinds.ANY;
  static readonly EMAILADDR = kinds.EMAILADDR;
  static readonly NUMERIC = kinds.NUMERIC;
  static readonly PHONENUMBER = kinds.PHONENUMBER;
  static readonly URL = kinds.URL;
  static readonly DECIMAL = kinds.DECIMAL;
  static readonly CONSTRAINT_MASK = kinds.CONSTRAINT_MASK;

  static readonly PASSWORD = kinds.PASSWORD;
  static readonly UNEDITABLE = kinds.UNEDITABLE;
  static readonly SENSITIVE = kinds.SENSITIVE;
  static readonly NON_PREDICTIVE = kinds.NON_PREDICTIVE;
  static readonly INITIAL_CAPS_WORD = kinds.INITIAL_CAPS_WORD;
  static readonly INITIAL_CAPS_SENTENCE = kinds.INITIAL_CAPS_SENTENCE;

  /** @internal */
  readonly $text: TextModel;

  constructor(label: string | null, text: string | null, maxSize: number, constraints: number) {
    super(label, true);
    this.$text = new TextModel(this, maxSize, constraints);
    this.$text.set(text ?? '');
  }

  /** @internal */
  override $minimumSize(): Size {
    return { ...super.$minimumSize(), height: fieldHeight() };
  }

  /** @internal */
  $heightAt(width: number): number {
    return layOutText(this.$text, width).height;
  }

  /** @internal */
  $draw(g: Graphics, box: Rectangle, hasFocus: boolean): void {
    drawEditor(g, this.$text, box, hasFocus ? this.$item.form : null);
  }

  /** @internal */
  override $isInteractive(): boolean {
    return true;
  }

  /** @internal */
  override $enter(): void {
    beginEditing(this.$text);
  }

  /** @internal */
  override $activeBand({ width }: Size): Band {
    return inset(caretBox(layOutText(this.$text, width), this.$text.caret), -margin());
  }

  /** @internal */
  override $press(key: Key, { width }: Size): Reaction {
    return pressInText(this.$text, key, width);
  }

  /** @internal */
  override $tap(x: number, y: number, { width }: Size): Reaction {
    placeCaret(this.$text, x, y, width);
    return 'used';
  }

  /** @internal */
  override $takesText(): boolean {
    return isEditable(this.$text);
  }

  /** @internal */
  override $type(text: string): Reaction {
    return typeInText(this.$text, text);
  }

  /** @internal */
  override $hint(): string {
    return modeHint(this.$text);
  }
}
