import type { Extensible } from '../items/mixin.ts';
import { type TextModel, textOfRange } from './text-model.ts';

/** What a TextField and a TextBox have in common. */
export interface EditableText {
  getString(): string;
  /** Throws `IllegalArgumentException`, as every change does, if the result is too long or breaks the constraints. */
  setString(text: string | null): void;
  /** Copies the text to the start of an array, and returns its length. */
  getChars(data: Uint16Array): number;
  setChars(data: Uint16Array | null, offset: number, length: number): void;
  /** A position outside the text means its nearer end. */
  insert(text: string, position: number): void;
  insert(data: Uint16Array, offset: number, length: number, position: number): void;
  delete(offset: number, length: number): void;
  size(): number;
  getMaxSize(): number;
  /** Cuts the text to fit, and returns the new maximum. */
  setMaxSize(maxSize: number): number;
  getCaretPosition(): number;
  getConstraints(): number;
  /** Empties the text if it breaks the new constraints. */
  setConstraints(constraints: number): void;
  /** Knows `MIDP_UPPERCASE_LATIN` and `IS_LATIN_DIGITS`. With any other name, typing starts in lower case. */
  setInitialInputMode(characterSubset: string | null): void;
}

/** Adds the methods of `EditableText` to a class, whose subclass supplies `$text`. */
export function withEditableText<Base extends Extensible>(base: Base): Base & Extensible<EditableText> {
  abstract class WithEditableText extends base implements EditableText {
    abstract readonly $text: TextModel;

    getString(): string {
      return this.$text.text();
    }

    setString(text: string | null): void {
      this.$text.set(text ?? '');
    }

    getChars(data: Uint16Array): number {
      return this.$text.copyTo(data);
    }

    setChars(data: Uint16Array | null, offset: number, length: number): void {
      this.$text.set(data ? textOfRange(data, offset, length) : '');
    }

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

    setMaxSize(maxSize: number): number {
      return this.$text.setMaxSize(maxSize);
    }

    getCaretPosition(): number {
      return this.$text.caretPosition();
    }

    getConstraints(): number {
      return this.$text.constraints;
    }

    setConstraints(constraints: number): void {
      this.$text.setConstraints(constraints);
    }

    setInitialInputMode(characterSubset: string | null): void {
      this.$text.setInitialInputMode(characterSubset);
    }
  }
  return WithEditableText;
}
