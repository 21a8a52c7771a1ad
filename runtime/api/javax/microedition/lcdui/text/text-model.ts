import { isWithin } from '../../../../core/arrays.ts';
import { ArrayIndexOutOfBoundsException } from '../../../../java/lang/ArrayIndexOutOfBoundsException.ts';
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import { StringIndexOutOfBoundsException } from '../../../../java/lang/StringIndexOutOfBoundsException.ts';
import type { Key } from '../../../../platform/device.ts';
import { clamp } from '../drawing/rectangle.ts';
import type { Font } from '../Font.ts';
import { checkConstraints, isLegal } from './constraints.ts';

export type InputMode = 'abc' | 'ABC' | '123';

const INITIAL_MODES = new Map<string | null, InputMode>([
  ['MIDP_UPPERCASE_LATIN', 'ABC'],
  ['IS_LATIN_DIGITS', '123'],
  ['IS_FULLWIDTH_DIGITS', '123'],
]);

function checkMaxSize(maxSize: number): number {
  if (maxSize <= 0) throw new IllegalArgumentException('The maximum size must be positive');
  return maxSize;
}

export function textOfRange(data: Uint16Array, offset: number, length: number): string {
  if (!isWithin(data.length, offset, length)) throw new ArrayIndexOutOfBoundsException('The range is not in the array');
  return Array.from(data.subarray(offset, offset + length), (unit) => String.fromCharCode(unit)).join('');
}

/** The contents and the caret that TextField and TextBox share. */
export class TextModel {
  /** What the user sees, which may be the start of a number and not yet a legal one. */
  draft = '';
  caret = 0;
  maxSize: number;
  constraints: number;
  initialMode: InputMode = 'abc';
  /** The mode that the user has switched to since editing began. */
  chosenMode: InputMode | null = null;
  /** The key whose next press, if it comes in time, replaces the character before the caret. */
  tapping: { key: Key; count: number; until: number } | null = null;
  /** Replaces the font and padding of the handset's own fields. */
  style?: { readonly font: Font; readonly padding: number };
  /** Whether the user cannot type a line break. */
  isSingleLine?: boolean;

  constructor(
    readonly owner: { $changed(): void },
    maxSize: number,
    constraints: number,
  ) {
    this.maxSize = checkMaxSize(maxSize);
    this.constraints = checkConstraints(constraints);
  }

  /** What the application sees. */
  text(): string {
    return isLegal(this.draft, this.constraints) ? this.draft : '';
  }

  caretPosition(): number {
    return Math.min(this.caret, this.text().length);
  }

  set(text: string, caret = text.length): void {
    if (text.length > this.maxSize) throw new IllegalArgumentException(`The text is longer than ${this.maxSize}`);
    if (!isLegal(text, this.constraints)) throw new IllegalArgumentException('The text breaks the constraints');
    // A listener that writes back what it has just read must not cut a multi-tap short.
    if (text === this.draft) return;
    this.draft = text;
    this.caret = caret;
    this.tapping = null;
    this.owner.$changed();
  }

  insert(source: string | Uint16Array, first: number, length = 0, position = first): void {
    const added = typeof source === 'string' ? source : textOfRange(source, first, length);
    const text = this.text();
    const at = clamp(position, 0, text.length);
    const caret = this.caretPosition();
    this.set(text.slice(0, at) + added + text.slice(at), caret >= at ? caret + added.length : caret);
  }

  delete(offset: number, length: number): void {
    const text = this.text();
    if (!isWithin(text.length, offset, length))
      throw new StringIndexOutOfBoundsException('The range is not in the text');
    const caret = this.caretPosition();
    this.set(text.slice(0, offset) + text.slice(offset + length), caret - clamp(caret - offset, 0, length));
  }

  copyTo(data: Uint16Array): number {
    const text = this.text();
    if (data.length < text.length) throw new ArrayIndexOutOfBoundsException('The array is too short');
    for (let index = 0; index < text.length; index++) data[index] = text.charCodeAt(index);
    return text.length;
  }

  setMaxSize(maxSize: number): number {
    if (this.draft.length > checkMaxSize(maxSize))
      this.set(this.text().slice(0, maxSize), Math.min(this.caretPosition(), maxSize));
    this.maxSize = maxSize;
    return maxSize;
  }

  setConstraints(constraints: number): void {
    const text = this.text();
    this.constraints = checkConstraints(constraints);
    this.set(isLegal(text, constraints) ? text : '');
    this.owner.$changed();
  }

  setInitialInputMode(characterSubset: string | null): void {
    this.initialMode = INITIAL_MODES.get(characterSubset) ?? 'abc';
  }
}
