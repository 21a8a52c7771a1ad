import { Font, Graphics } from 'jamjar/midp';
import { COLORS } from './colors.ts';

const PANEL_PADDING = 10;

const CENTRED = Graphics.TOP | Graphics.HCENTER;

/** A word with the space after it, or a Chinese character with any punctuation that must stay beside it. */
const UNBREAKABLE = /[!-~]+ ?|.[，。！]?/g;

/** Text and the panels behind it, in the phone's own fonts. Everything is centred across the screen. */
export class TextRenderer {
  readonly body: Font;
  readonly heading: Font;
  /** From one line of `body` to the next. */
  readonly line: number;

  constructor(
    private readonly width: number,
    private readonly height: number,
    leastLineHeight: number,
  ) {
    const plain = (size: number) => Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, size);
    const small = plain(Font.SIZE_SMALL);
    this.body = small.getHeight() < Math.max(leastLineHeight, height / 25) ? plain(Font.SIZE_MEDIUM) : small;
    this.heading = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_LARGE);
    this.line = this.body.getHeight() + Math.floor(height / 100);
  }

  write(g: Graphics, text: string, y: number, color: number = COLORS.text, font = this.body): void {
    g.setFont(font);
    g.setColor(COLORS.ink);
    g.drawString(text, (this.width >> 1) + 1, y + 1, CENTRED);
    g.setColor(color);
    g.drawString(text, this.width >> 1, y, CENTRED);
  }

  /** Returns where the next line goes. */
  writeLines(g: Graphics, lines: readonly string[], y: number): number {
    for (const [index, text] of lines.entries()) this.write(g, text, y + index * this.line);
    return y + lines.length * this.line;
  }

  /** Returns where the next line goes. */
  writeHeading(g: Graphics, text: string, y: number, color: number = COLORS.gold): number {
    this.write(g, text, y, color, this.heading);
    return y + this.heading.getHeight() + 3;
  }

  wrap(text: string): string[] {
    const lines = [''];
    for (const piece of text.match(UNBREAKABLE) ?? []) {
      if (this.body.stringWidth((lines[lines.length - 1] + piece).trim()) > this.panelWidth - this.line + 4)
        lines.push('');
      lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trim());
  }

  get panelWidth(): number {
    return Math.min(this.width - 8, this.line * 13);
  }

  private get header(): number {
    return this.heading.getHeight() + 6;
  }

  /** The most that a panel can hold under its title. */
  get panelRoom(): number {
    return this.height - this.header - PANEL_PADDING;
  }

  /** Draws a panel for a heading and so many pixels more, in the middle of the screen. Returns where those begin. */
  panel(g: Graphics, title: string, room: number, color?: number): number {
    const { panelWidth: width } = this;
    const { header } = this;
    const height = header + room + PANEL_PADDING;
    const left = (this.width - width) >> 1;
    const top = (this.height - height) >> 1;
    g.setColor(COLORS.ink);
    g.fillRoundRect(left - 1, top - 1, width + 2, height + 2, 8, 8);
    g.setColor(COLORS.panel);
    g.fillRect(left + 2, top + 2, width - 4, header - 2);
    g.setColor(COLORS.edge);
    g.drawRoundRect(left, top, width - 1, height - 1, 6, 6);
    g.drawLine(left, top + header, left + width - 1, top + header);
    g.setColor(COLORS.mint);
    g.drawLine(left + (width >> 2), top, left + width - (width >> 2), top);
    this.writeHeading(g, title, top + 4, color);
    return top + header + 5;
  }
}
