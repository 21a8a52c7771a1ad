import { Font, Graphics } from 'jamjar/midp';
import type { Assets } from '../shell/assets.ts';
import type { Texts } from '../shell/texts.ts';
import { Color } from './colors.ts';
import { breakLines } from './line-breaking.ts';

/** From a panel's edge to what is in it. */
export const PADDING = 7;
export const DIGIT_WIDTH = 5;

export interface PainterContext {
  readonly width: number;
  readonly height: number;
  readonly assets: Assets;
  readonly texts: Texts;
}

/** The look of the game's text, panels and bars. */
export class Painter {
  readonly font: Font;
  readonly lineHeight: number;

  constructor(private readonly game: PainterContext) {
    const small = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, Font.SIZE_SMALL);
    // Chinese characters are hard to read below 12 pixels, so they take a larger font wherever there is room.
    const needsLarger = game.texts.language === 'zh' && small.getHeight() < 12 && game.width >= 176;
    this.font = needsLarger ? Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, Font.SIZE_MEDIUM) : small;
    this.lineHeight = this.font.getHeight() + 1;
  }

  wrap(text: string, width: number): string[] {
    return breakLines(text, width, (part) => this.font.stringWidth(part));
  }

  fill(g: Graphics, color: number, x: number, y: number, width: number, height: number): void {
    g.setColor(color);
    g.fillRect(x, y, width, height);
  }

  text(g: Graphics, text: string, x: number, y: number, color: number, anchor: number = Graphics.LEFT): void {
    g.setColor(color);
    g.drawString(text, x, y, anchor | Graphics.TOP);
  }

  centred(g: Graphics, text: string, x: number, y: number, color: number): void {
    this.text(g, text, x, y, color, Graphics.HCENTER);
  }

  lines(g: Graphics, lines: string[], x: number, y: number, color: number): void {
    for (let index = 0; index < lines.length; index++)
      this.text(g, lines[index], x, y + index * this.lineHeight, color);
  }

  /** Centred, between two short rules. */
  heading(g: Graphics, text: string, x: number, y: number): void {
    const half = (this.font.stringWidth(text) >> 1) + 4;
    const middle = y + (this.lineHeight >> 1) - 1;
    this.centred(g, text, x, y, Color.GOLD);
    this.fill(g, Color.BRASS, x - half - 5, middle, 5, 1);
    g.fillRect(x + half, middle, 5, 1);
  }

  /** A number in the game's own digits, which have an outline and so can be read over anything. */
  number(g: Graphics, value: number, x: number, y: number, style: string, pitch = DIGIT_WIDTH): void {
    const { assets } = this.game;
    const icons = assets.sheet('icons');
    const image = assets.image(icons.image);
    const { frames } = icons.animation(`${style}-digits`);
    const digits = String(value);
    for (let index = 0; index < digits.length; index++)
      icons.draw(g, image, frames[Number(digits[index])], x + index * pitch, y);
  }

  plate(g: Graphics, color: number, x: number, y: number, width: number, height: number): void {
    this.fill(g, Color.INK, x, y, width, height);
    this.fill(g, Color.BRASS, x + 1, y + 1, width - 2, height - 2);
    this.fill(g, color, x + 2, y + 2, width - 4, height - 4);
  }

  /** A plate with an ornament in each corner. */
  panel(g: Graphics, x: number, y: number, width: number, height: number): void {
    this.plate(g, Color.PANEL, x, y, width, height);
    for (let corner = 0; corner < 4; corner++) {
      const isRight = corner % 2 === 1;
      const isLower = corner > 1;
      this.game.assets.draw(
        g,
        'icons',
        isLower ? 'lower-corner' : 'corner',
        isRight ? x + width - 1 : x + 1,
        isLower ? y + height - 1 : y + 1,
        0,
        isRight,
      );
    }
  }

  highlight(g: Graphics, x: number, y: number, width: number, height: number): void {
    this.fill(g, Color.LACQUER, x + 1, y, width - 2, height);
    this.fill(g, Color.RED, x, y + 1, 1, height - 2);
    g.fillRect(x + width - 1, y + 1, 1, height - 2);
  }

  /** @param part From 0 to 1. Any part above 0 shows. */
  bar(g: Graphics, color: number, part: number, x: number, y: number, width: number, height: number): void {
    const filled = Math.ceil(width * Math.min(1, part));
    this.fill(g, Color.TRACK, x + filled, y, width - filled, height);
    this.fill(g, color, x, y, filled, height);
    // Halfway to white, for a shine.
    if (height > 2) this.fill(g, ((color & 0xfefefe) >> 1) + 0x7f7f7f, x, y, filled, 1);
  }

  scrollBar(g: Graphics, x: number, y: number, height: number, first: number, shown: number, total: number): void {
    if (shown >= total) return;
    this.fill(g, Color.TRACK, x, y, 2, height);
    this.fill(g, Color.GOLD, x, y + Math.floor((height * first) / total), 2, Math.ceil((height * shown) / total));
  }

  /** Takes the names of labels. */
  softKeys(g: Graphics, left: string, right?: string): void {
    const { texts, width, height } = this.game;
    for (const [side, name] of [left, right].entries()) {
      if (!name) continue;
      const label = texts.label(name);
      const room = this.font.stringWidth(label) + 6;
      const x = side * (width - room);
      this.fill(g, Color.INK, x, height - this.lineHeight, room, this.lineHeight);
      this.text(g, label, x + 3, height - this.lineHeight + 1, Color.GOLD);
    }
  }
}
