import type { Graphics } from 'jamjar/midp';
import { Key, type Keys } from '../shell/keys.ts';
import { Color } from '../view/colors.ts';
import type { Backdrop } from '../view/context.ts';
import { PADDING } from '../view/painter.ts';
import type { Screen, ScreenContext } from './screen.ts';

/** A long text that scrolls. Up and down move a line, and 5 turns the page. */
export class TextScreen implements Screen {
  private readonly lines: string[];
  private readonly shown: number;
  private readonly width: number;
  private first = 0;

  /** @param name Also the name of its title's label. */
  constructor(
    private readonly game: ScreenContext,
    private readonly backdrop: Backdrop,
    readonly name: string,
    paragraphs: string[],
    private readonly close: () => void,
  ) {
    const { painter, width, height } = game;
    this.width = Math.min(width - 4, painter.lineHeight * 16);
    this.lines = paragraphs.flatMap((text) => painter.wrap(text, this.width - PADDING * 2));
    this.shown = Math.min(
      this.lines.length,
      Math.floor((height - backdrop.top - PADDING * 2 - 6) / painter.lineHeight) - 2,
    );
  }

  update(keys: Keys): void {
    const last = this.lines.length - this.shown;
    const turnsPage = keys.wasPressed(Key.FIRE | Key.SOFT_LEFT);
    const move = turnsPage ? this.shown : Number(keys.wasPressed(Key.DOWN)) - Number(keys.wasPressed(Key.UP));
    if (keys.wasPressed(Key.SOFT_RIGHT) || (turnsPage && this.first === last)) this.close();
    else this.first = Math.max(0, Math.min(last, this.first + move));
  }

  paint(g: Graphics): void {
    const { painter, texts, width, height } = this.game;
    const { lineHeight } = painter;
    const panelHeight = (this.shown + 1) * lineHeight + PADDING * 2 + 4;
    const x = (width - this.width) >> 1;
    const y = (this.backdrop.top + height - lineHeight - panelHeight) >> 1;
    const top = y + PADDING + lineHeight + 4;
    this.backdrop.paintBehind(g);
    painter.panel(g, x, y, this.width, panelHeight);
    painter.heading(g, texts.label(this.name), width >> 1, y + PADDING);
    painter.lines(g, this.lines.slice(this.first, this.first + this.shown), x + PADDING, top, Color.TEXT);
    painter.scrollBar(g, x + this.width - 5, top, this.shown * lineHeight, this.first, this.shown, this.lines.length);
    painter.softKeys(g, 'choose', 'back');
  }
}
