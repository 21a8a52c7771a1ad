import { softKeyDrop } from '../../api/javax/microedition/lcdui/theme.ts';
import { drawImage } from '../../graphics/blit.ts';
import { fillRoundRect } from '../../graphics/curves.ts';
import { Painter } from '../../graphics/painter.ts';
import { createSurface, OPAQUE } from '../../graphics/surface.ts';
import type { BitmapFont } from '../../graphics/text/fonts.ts';
import { Icons } from './icons.ts';
import { shorten } from './line-breaking.ts';
import type { Icon, ListPage, Page, Row, TextPage } from './page.ts';
import { layOutText } from './text-layout.ts';
import type { Theme } from './theme.ts';
import { type Cursor, overflowOf, scrollOf, selectedIndex, softKeysOf } from './viewport.ts';

export class PagePainter {
  private readonly icons: Icons;
  private readonly painter: Painter;

  constructor(private readonly theme: Theme) {
    this.icons = new Icons(theme);
    this.painter = new Painter(createSurface(theme.width, theme.height));
  }

  /** Gives new pixels for the whole screen. */
  paint(page: Page, cursor: Cursor): Int32Array {
    const { painter, theme } = this;
    const { colors } = theme;
    const scroll = scrollOf(page, cursor, theme);
    const overflow = overflowOf(page, theme);
    painter.target.pixels.fill(OPAQUE | colors.bar);
    painter.resetClip();
    this.fill(colors.barEdge, 0, theme.barHeight - 1, theme.width, 1);
    this.fill(colors.barEdge, 0, theme.height - theme.barHeight, theme.width, 1);
    this.paintTitle(page, cursor, overflow > 0);
    this.paintSoftKeys(page, cursor);

    painter.setClip(0, theme.barHeight, theme.width, theme.bodyHeight);
    if (page.kind === 'list' || !page.dark) this.fill(colors.background, 0, 0, theme.width, theme.height);
    const top = theme.barHeight - scroll;
    if (page.kind === 'list') this.paintList(page, cursor, top, theme.width - (overflow && theme.scrollBarWidth));
    else this.paintText(page, top);
    if (overflow > 0) this.paintScrollBar(scroll, overflow);
    return painter.target.pixels.slice();
  }

  private paintTitle(page: Page, cursor: Cursor, scrolls: boolean): void {
    const { colors, fonts, margin, width, barPadding } = this.theme;
    const position =
      page.kind === 'list' && scrolls
        ? this.theme.messages.position(selectedIndex(page, cursor) + 1, page.rows.length)
        : '';
    const positionX = width - margin - fonts.small.stringWidth(position);
    const positionY = barPadding + fonts.bold.baseline - fonts.small.baseline;
    this.write(position, fonts.small, colors.barMutedText, positionX, positionY, width);
    this.write(page.title, fonts.bold, colors.barText, margin, barPadding, positionX - 2 * margin);
  }

  private paintSoftKeys(page: Page, cursor: Cursor): void {
    const { colors, fonts, margin, width, height, barPadding, barHeight } = this.theme;
    const { left, right } = softKeysOf(page, cursor, this.theme);
    const y = height - barHeight + barPadding + softKeyDrop(colors);
    const room = (left && right ? width / 2 : width) - margin;
    const rightLabel = shorten(right?.label ?? '', fonts.bold, room);
    this.write(left?.label ?? '', fonts.bold, colors.barText, margin, y, room);
    this.write(rightLabel, fonts.bold, colors.barText, width - margin - fonts.bold.stringWidth(rightLabel), y, room);
  }

  private paintList(page: ListPage, cursor: Cursor, top: number, width: number): void {
    const { rowHeight, barHeight, bodyHeight } = this.theme;
    // A pixel that is left over below the last whole row stays empty.
    const bottom = barHeight + bodyHeight - 1;
    const selected = selectedIndex(page, cursor);
    const first = Math.max(0, Math.floor(-top / rowHeight));
    for (let index = first; index < page.rows.length && top + index * rowHeight < bottom; index++)
      this.paintRow(page.rows[index], index === selected, top + index * rowHeight, width);
  }

  private paintRow(row: Row, isSelected: boolean, y: number, width: number): void {
    const { colors, hasColor, fonts, margin, iconSide, rowHeight } = this.theme;
    const textX = iconSide + 2 * margin + Math.max(3, margin);
    // A black icon would vanish on a black highlight.
    const litX = hasColor ? 0 : textX - margin;
    if (isSelected) this.fill(colors.highlight, litX, y, width - litX, rowHeight);
    else this.fill(colors.divider, textX, y + rowHeight - 1, width - textX, 1);
    this.paintIcon(row.icon, margin + (margin >> 1), y + ((rowHeight - iconSide) >> 1), iconSide);

    const dotsWidth = row.options ? this.theme.dotsWidth : 0;
    const room = width - textX - Math.max(margin, dotsWidth);
    const textY = y + ((rowHeight - fonts.body.height - (row.detail ? fonts.small.height : 0)) >> 1);
    const muted = isSelected ? colors.focus : colors.mutedText;
    this.write(row.label, fonts.body, isSelected ? colors.highlightedText : colors.text, textX, textY, room);
    this.write(row.detail ?? '', fonts.small, muted, textX, textY + fonts.body.height, room);
    if (dotsWidth > 0) this.paintDots(muted, width - (dotsWidth >> 1), y + (rowHeight >> 1));
  }

  private paintDots(color: number, centreX: number, centreY: number): void {
    const side = this.theme.scrollBarWidth;
    this.painter.setColor(color);
    for (const step of [-2, 0, 2]) {
      fillRoundRect(this.painter, centreX - (side >> 1), centreY - (side >> 1) + step * side, side, side, side, side);
    }
  }

  private paintText(page: TextPage, top: number): void {
    const { icon, lines } = layOutText(page, this.theme);
    if (icon) this.paintIcon(page.icon, icon.x, top + icon.y, icon.side);
    for (const { text, font, color, x, y } of lines) this.write(text, font, color, x, top + y, this.theme.width);
  }

  private paintScrollBar(scroll: number, overflow: number): void {
    const { colors, width, barHeight, bodyHeight, scrollBarWidth, margin } = this.theme;
    const length = Math.max(3 * margin, Math.floor((bodyHeight * bodyHeight) / (bodyHeight + overflow)));
    const offset = Math.round(((bodyHeight - length) * scroll) / overflow);
    this.fill(colors.divider, width - scrollBarWidth, barHeight, scrollBarWidth, bodyHeight);
    this.fill(colors.mutedText, width - scrollBarWidth, barHeight + offset, scrollBarWidth, length);
  }

  private paintIcon(icon: Icon, x: number, y: number, side: number): void {
    const image = this.icons.get(icon, side);
    drawImage(this.painter, image, x + ((side - image.width) >> 1), y + ((side - image.height) >> 1));
  }

  private write(text: string, font: BitmapFont, color: number, x: number, y: number, room: number): void {
    this.painter.setColor(color);
    font.draw(this.painter, shorten(text, font, room), x, y);
  }

  private fill(color: number, x: number, y: number, width: number, height: number): void {
    this.painter.setColor(color);
    this.painter.fillRect(x, y, width, height);
  }
}
