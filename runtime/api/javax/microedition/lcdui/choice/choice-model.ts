import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import { Choice } from '../Choice.ts';
import { bodyFont } from '../drawing/metrics.ts';
import { type Picture, pictureOf } from '../drawing/picture.ts';
import type { Font } from '../Font.ts';
import type { Image } from '../Image.ts';
import { checkIndex } from '../items/check-index.ts';

export interface Element {
  text: string;
  picture: Picture | null;
  font: Font;
  /** Only `MULTIPLE` uses this. */
  isMarked: boolean;
  /** Its text as it was last wrapped. */
  wrapped: { width: number; lines: string[] } | null;
}

/** The elements and selection that List and ChoiceGroup share. */
export class ChoiceModel {
  readonly elements: Element[] = [];
  /** The selection of every type but `MULTIPLE`. */
  selected = 0;
  highlighted = 0;
  fitPolicy: number = Choice.TEXT_WRAP_DEFAULT;

  constructor(
    readonly owner: { $changed(): void },
    readonly type: number,
    allowedType: number,
  ) {
    if (type !== Choice.EXCLUSIVE && type !== Choice.MULTIPLE && type !== allowedType) {
      throw new IllegalArgumentException(`${type} is not a type of choice that can be used here`);
    }
  }

  fill(texts: readonly string[], images: readonly (Image | null)[] | null): void {
    if (images && images.length !== texts.length) throw new IllegalArgumentException('The arrays differ in length');
    for (const [index, text] of texts.entries()) this.insert(index, text, images?.[index] ?? null);
  }

  at(index: number): Element {
    checkIndex(index, this.elements.length);
    return this.elements[index];
  }

  /** Returns the index. The selection and the highlight stay on their elements. */
  insert(index: number, text: string, image: Image | null): number {
    checkIndex(index, this.elements.length + 1);
    this.elements.splice(index, 0, {
      text,
      picture: pictureOf(image),
      font: bodyFont(),
      isMarked: false,
      wrapped: null,
    });
    if (this.elements.length > 1) this.moveCursors((cursor) => (cursor >= index ? cursor + 1 : cursor));
    this.owner.$changed();
    return index;
  }

  deleteAll(): void {
    this.elements.length = this.selected = this.highlighted = 0;
    this.owner.$changed();
  }

  delete(index: number): void {
    checkIndex(index, this.elements.length);
    this.elements.splice(index, 1);
    const last = Math.max(0, this.elements.length - 1);
    this.moveCursors((cursor) => Math.min(cursor > index ? cursor - 1 : cursor, last));
    this.owner.$changed();
  }

  update(index: number, changes: Partial<Element>): void {
    Object.assign(this.at(index), changes, { wrapped: null });
    this.owner.$changed();
  }

  setFitPolicy(fitPolicy: number): void {
    if (fitPolicy < Choice.TEXT_WRAP_DEFAULT || fitPolicy > Choice.TEXT_WRAP_OFF) {
      throw new IllegalArgumentException(`${fitPolicy} is not a fit policy`);
    }
    this.fitPolicy = fitPolicy;
    for (const element of this.elements) element.wrapped = null;
    this.owner.$changed();
  }

  isSelected(index: number): boolean {
    const { isMarked } = this.at(index);
    return this.type === Choice.MULTIPLE ? isMarked : index === this.selected;
  }

  selectedIndex(): number {
    return this.type === Choice.MULTIPLE || this.elements.length === 0 ? -1 : this.selected;
  }

  select(index: number, selected: boolean): void {
    const element = this.at(index);
    if (this.type === Choice.MULTIPLE) element.isMarked = selected;
    else if (selected) this.selected = this.highlighted = index;
    this.owner.$changed();
  }

  readFlags(flags: boolean[]): number {
    this.checkFlags(flags);
    for (let index = 0; index < flags.length; index++)
      flags[index] = index < this.elements.length && this.isSelected(index);
    return flags.filter(Boolean).length;
  }

  writeFlags(flags: readonly boolean[]): void {
    this.checkFlags(flags);
    const used = flags.slice(0, this.elements.length);
    if (this.type === Choice.MULTIPLE) for (const [index, flag] of used.entries()) this.select(index, flag);
    else if (used.length > 0) this.select(Math.max(0, used.indexOf(true)), true);
  }

  highlight(index: number): void {
    this.highlighted = index;
    if (this.type === Choice.IMPLICIT) this.selected = index;
    this.owner.$changed();
  }

  /** Does what the select key does to the highlighted element, and says whether that changed anything. */
  toggle(): boolean {
    if (this.elements.length === 0) return false;
    const wasSelected = this.isSelected(this.highlighted);
    this.select(this.highlighted, !wasSelected);
    return this.type === Choice.MULTIPLE || !wasSelected;
  }

  private moveCursors(move: (cursor: number) => number): void {
    this.selected = move(this.selected);
    this.highlighted = move(this.highlighted);
  }

  private checkFlags(flags: readonly boolean[]): void {
    if (flags.length < this.elements.length) throw new IllegalArgumentException('The array is too short');
  }
}
