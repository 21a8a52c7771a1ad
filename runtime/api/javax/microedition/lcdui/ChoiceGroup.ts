import { continuation } from '../../../core/flow.ts';
import type { Key, Size } from '../../../platform/device.ts';
import { Choice } from './Choice.ts';
import { drawPopup, drawRows } from './choice/choice-drawing.ts';
import { heightOf, type Row, rowAt, rowsOf } from './choice/choice-layout.ts';
import { ChoiceModel } from './choice/choice-model.ts';
import { withChoice } from './choice/with-choice.ts';
import { openMenu } from './display/menu.ts';
import { fieldHeight, margin } from './drawing/metrics.ts';
import type { Rectangle } from './drawing/rectangle.ts';
import type { Graphics } from './Graphics.ts';
import type { Image } from './Image.ts';
import { Item } from './Item.ts';
import type { Band, Reaction } from './items/reaction.ts';

const popupChoice = continuation('lcdui.popupChoice', (group: ChoiceGroup, index: number) => {
  const choice = group.$choice;
  if (index >= choice.elements.length || index === choice.selected) return;
  choice.select(index, true);
  return group.$item.form?.$reportEdit(group);
});

/** Radio buttons, check boxes or a pop-up in a Form. */
export class ChoiceGroup extends withChoice(Item) {
  static readonly EXCLUSIVE = Choice.EXCLUSIVE;
  static readonly MULTIPLE = Choice.MULTIPLE;
  static readonly POPUP = Choice.POPUP;

  /** @internal */
  readonly $choice: ChoiceModel;

  constructor(
    label: string | null,
    choiceType: number,
    texts: readonly string[] = [],
    images: readonly (Image | null)[] | null = null,
  ) {
    super(label, true);
    this.$choice = new ChoiceModel(this, choiceType, Choice.POPUP);
    this.$choice.fill(texts, images);
  }

  /** @internal None for a pop-up. */
  $rows(width: number): Row[] {
    return this.$choice.type === Choice.POPUP ? [] : rowsOf(this.$choice, width, margin());
  }

  /** @internal */
  $heightAt(width: number): number {
    return this.$choice.type === Choice.POPUP ? fieldHeight() : heightOf(this.$rows(width));
  }

  /** @internal */
  $draw(g: Graphics, box: Rectangle, hasFocus: boolean): void {
    if (this.$choice.type === Choice.POPUP) drawPopup(g, this.$choice, box, hasFocus);
    else drawRows(g, this.$choice, this.$rows(box.width), box, hasFocus);
  }

  /** @internal */
  override $isInteractive(): boolean {
    return this.$choice.elements.length > 0;
  }

  /** @internal */
  override $enter(key: Key | null): void {
    if (key === 'down') this.$choice.highlighted = 0;
    if (key === 'up') this.$choice.highlighted = Math.max(0, this.$choice.elements.length - 1);
  }

  /** @internal */
  override $activeBand(size: Size): Band {
    return this.$rows(size.width).at(this.$choice.highlighted) ?? super.$activeBand(size);
  }

  /** @internal */
  override $press(key: Key): Reaction {
    const { type, elements, highlighted, selected } = this.$choice;
    if (elements.length === 0) return 'ignored';
    if (type === Choice.POPUP) {
      if (key !== 'fire') return 'ignored';
      const entries = elements.map(({ text, picture }) => ({ text, image: picture?.snapshot ?? null }));
      openMenu(entries, selected, popupChoice, this as ChoiceGroup);
      return 'used';
    }
    if (key === 'fire') return this.$choice.toggle() ? 'edited' : 'used';
    const next = highlighted + Number(key === 'down') - Number(key === 'up');
    if (next === highlighted || !elements[next]) return 'ignored';
    this.$choice.highlight(next);
    return 'used';
  }

  /** @internal */
  override $tap(_x: number, y: number, size: Size): Reaction {
    if (this.$choice.type !== Choice.POPUP) {
      const index = rowAt(this.$rows(size.width), y);
      if (index < 0) return 'used';
      this.$choice.highlight(index);
    }
    return this.$press('fire');
  }
}
