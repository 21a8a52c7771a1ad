import type { Key, Size } from '../../../platform/device.ts';
import { fieldHeight, margin } from './drawing/metrics.ts';
import { inset, type Rectangle } from './drawing/rectangle.ts';
import type { Graphics } from './Graphics.ts';
import { Item } from './Item.ts';
import type { Band, Reaction } from './items/reaction.ts';
import * as kinds from './text/constraints.ts';
import { drawEditor } from './text/text-drawing.ts';
import { beginEditing, modeHint, placeCaret, pressInText, typeInText } from './text/text-input.ts';
import { caretBox, layOutText } from './text/text-layout.ts';
import { TextModel, textOfRange } from './text/text-model.ts';

/** Text in a Form for the user to edit. Its constraints are one kind, such as `NUMERIC`, joined with any modifiers. */
export class TextField extends Item {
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

  getString(): string {
    return this.$text.text();
  }

  /** Throws `IllegalArgumentException`, as every change does, if the result is too long or breaks the constraints. */
  setString(text: string | null): void {
    this.$text.set(text ?? '');
  }

  /** Copies the text to the start of an array, and returns its length. */
  getChars(data: Uint16Array): number {
    return this.$text.copyTo(data);
  }

  setChars(data: Uint16Array | null, offset: number, length: number): void {
    this.$text.set(data ? textOfRange(data, offset, length) : '');
  }

  /** A position outside the text means its nearer end. */
  insert(text: string, position: number): void;
  insert(data: Uint16Array, offset: number, length: number, position: number): void;
  insert(source: string | Uint16Array, first: number, length?: number, position?: number): void {
    this.$text.insert(source, first, length, position);
  }

  delete(offset: number, length: number): void {
    this.$text.delete(offset, length);
  }

  size(): number {
    return this.$text.text().length;
  }

  getMaxSize(): number {
    return this.$text.maxSize;
  }

  /** Cuts the text to fit, and returns the new maximum. */
  setMaxSize(maxSize: number): number {
    return this.$text.setMaxSize(maxSize);
  }

  getCaretPosition(): number {
    return this.$text.caretPosition();
  }

  getConstraints(): number {
    return this.$text.constraints;
  }

  /** Empties the text if it breaks the new constraints. */
  setConstraints(constraints: number): void {
    this.$text.setConstraints(constraints);
  }

  /** Knows `MIDP_UPPERCASE_LATIN` and `IS_LATIN_DIGITS`. With any other name, typing starts in lower case. */
  setInitialInputMode(characterSubset: string | null): void {
    this.$text.setInitialInputMode(characterSubset);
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
  override $type(text: string): Reaction {
    return typeInText(this.$text, text);
  }

  /** @internal */
  override $hint(): string {
    return modeHint(this.$text);
  }
}
