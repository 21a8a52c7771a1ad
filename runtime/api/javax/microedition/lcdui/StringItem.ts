import type { Size } from '../../../platform/device.ts';
import { colors } from './drawing/colors.ts';
import { indentOf } from './drawing/direction.ts';
import { widest, wrap } from './drawing/line-breaking.ts';
import { bodyFont, contentWidth, margin } from './drawing/metrics.ts';
import type { Rectangle } from './drawing/rectangle.ts';
import { drawField, drawText, fill } from './drawing/shapes.ts';
import type { Font } from './Font.ts';
import type { Graphics } from './Graphics.ts';
import { checkAppearance, Item } from './Item.ts';
import { UNLOCKED } from './items/item-size.ts';

/** Text in a Form. With a command it becomes a link, or a button if its appearance is `BUTTON`. */
export class StringItem extends Item {
  /** @internal */
  readonly $record: { text: string | null; font: Font; readonly appearance: number };

  constructor(label: string | null, text: string | null, appearanceMode: number = Item.PLAIN) {
    super(label);
    this.$record = { text, font: bodyFont(), appearance: checkAppearance(appearanceMode) };
  }

  getText(): string | null {
    return this.$record.text;
  }

  setText(text: string | null): void {
    this.$record.text = text;
    this.$changed();
  }

  getFont(): Font {
    return this.$record.font;
  }

  setFont(font: Font | null): void {
    this.$record.font = font ?? bodyFont();
    this.$changed();
  }

  getAppearanceMode(): number {
    return this.$record.appearance;
  }

  /** @internal Whether its words run on from row to row with those of its neighbours, rather than fill a box. */
  $flows(): boolean {
    const { commands, lockedWidth, lockedHeight } = this.$item;
    const isLocked = lockedWidth !== UNLOCKED || lockedHeight !== UNLOCKED;
    return commands.length === 0 && !isLocked && this.$record.appearance !== Item.BUTTON;
  }

  /** @internal The space above and below a button's text. There is twice as much at its sides. */
  $padding(): number {
    return this.$record.appearance === Item.BUTTON ? margin() : 0;
  }

  /** @internal A line break at either end is a row break, and no part of the box. */
  $lines(width: number): string[] {
    const text = this.$record.text?.replace(/^\n|\n$/g, '');
    return text ? wrap(text, this.$record.font, width - 4 * this.$padding()) : [];
  }

  /** @internal */
  override $naturalWidth(): number {
    return widest(this.$lines(contentWidth()), this.$record.font) + 4 * this.$padding();
  }

  /** @internal */
  override $minimumSize(): Size {
    const line = this.$record.text ? this.$record.font.getHeight() : 0;
    return { width: Math.min(this.$naturalWidth(), line + 4 * this.$padding()), height: line + 2 * this.$padding() };
  }

  /** @internal */
  $heightAt(width: number): number {
    return this.$lines(width).length * this.$record.font.getHeight() + 2 * this.$padding();
  }

  /** @internal */
  $draw(g: Graphics, box: Rectangle, hasFocus: boolean): void {
    const { font, appearance } = this.$record;
    const isButton = appearance === Item.BUTTON;
    const isLink = !isButton && this.$item.commands.length > 0;
    if (isButton) drawField(g, box, hasFocus, hasFocus ? colors().highlight : colors().divider);
    const plainColor = isLink ? colors().highlight : colors().text;
    const color = isButton && hasFocus ? colors().highlightedText : plainColor;
    let y = box.y + (isButton ? Math.max(0, box.height - this.$heightAt(box.width)) >> 1 : 0) + this.$padding();
    for (const line of this.$lines(box.width)) {
      const width = font.stringWidth(line);
      const x = box.x + (isButton ? (box.width - width) >> 1 : indentOf(line, font, box.width));
      drawText(g, line, x, y, font, color);
      if (isLink) fill(g, { x, y: y + font.getBaselinePosition() + 1, width, height: 1 }, color);
      y += font.getHeight();
    }
  }
}
