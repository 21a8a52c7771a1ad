import type { Font } from './Font.ts';
import type { Image } from './Image.ts';

export const Choice = {
  /** Exactly one element is selected. */
  EXCLUSIVE: 1,
  /** Any number of elements are selected. */
  MULTIPLE: 2,
  /** The highlighted element is selected, and choosing it invokes a command. For a `List` only. */
  IMPLICIT: 3,
  /** As `EXCLUSIVE`, showing only the selected element until it is opened. For a `ChoiceGroup` only. */
  POPUP: 4,
  TEXT_WRAP_DEFAULT: 0,
  TEXT_WRAP_ON: 1,
  TEXT_WRAP_OFF: 2,
} as const;

/** Elements to choose from, each a text with an optional image. A mutable image is shown as it was when given. */
export interface Choice {
  size(): number;
  getString(index: number): string;
  getImage(index: number): Image | null;
  /** Returns the new element's index. */
  append(text: string, image: Image | null): number;
  insert(index: number, text: string, image: Image | null): void;
  set(index: number, text: string, image: Image | null): void;
  delete(index: number): void;
  deleteAll(): void;

  isSelected(index: number): boolean;
  /** -1 if there are no elements, and always for `MULTIPLE`. */
  getSelectedIndex(): number;
  /** Only `MULTIPLE` can deselect: the other types ignore `false`. */
  setSelectedIndex(index: number, selected: boolean): void;
  /** Fills an array that has at least `size()` elements, and returns how many are selected. */
  getSelectedFlags(flags: boolean[]): number;
  /** Types that have one selection take the first `true`, or else the first element. */
  setSelectedFlags(flags: readonly boolean[]): void;

  getFitPolicy(): number;
  /** Long elements wrap, unless this is `TEXT_WRAP_OFF`. */
  setFitPolicy(fitPolicy: number): void;
  getFont(index: number): Font;
  setFont(index: number, font: Font | null): void;
}
