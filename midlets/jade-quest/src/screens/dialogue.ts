import type { Graphics } from 'jamjar/midp';
import { Key, type Keys } from '../shell/keys.ts';
import type { Line } from '../shell/texts.ts';
import { Color } from '../view/colors.ts';
import type { Backdrop } from '../view/context.ts';
import { PADDING } from '../view/painter.ts';
import type { Screen, ScreenContext } from './screen.ts';

/** Characters typed per step. Chinese is slower, because each character says more. */
const TYPING = { en: 2, zh: 1 };
const PORTRAIT = 26;

interface Page {
  speaker?: string;
  lines: string[];
}

/** Lines that are typed out a page at a time, in a box at the foot of the screen. */
export class Dialogue implements Screen {
  readonly name = 'dialogue';
  private readonly pages: Page[];
  private readonly linesPerPage: number;
  private typed = 0;

  constructor(
    private readonly game: ScreenContext,
    private readonly backdrop: Backdrop,
    lines: Line[],
    private readonly finish: () => void,
  ) {
    const { painter, width } = game;
    const wrapped = lines.map(({ speaker, text }) => ({ speaker, lines: painter.wrap(text, width - 4 - PADDING * 2) }));
    this.linesPerPage = Math.min(4, Math.max(2, ...wrapped.map((page) => page.lines.length)));
    this.pages = wrapped.flatMap((page) => this.divide(page));
  }

  update(keys: Keys): void {
    const { length } = this.pages[0].lines.join('');
    const isTyped = this.typed >= length;
    this.typed += TYPING[this.game.texts.language];
    if (!keys.wasPressed(Key.FIRE | Key.SOFT_LEFT | Key.SOFT_RIGHT)) return;
    this.typed = isTyped ? 0 : length;
    if (!isTyped) return;
    this.game.sound.play('select');
    if (this.pages.length > 1) this.pages.shift();
    else this.finish();
  }

  paint(g: Graphics): void {
    const { painter, assets, width, height, time } = this.game;
    const { speaker, lines } = this.pages[0];
    const boxHeight = this.linesPerPage * painter.lineHeight + PADDING * 2;
    const top = height - boxHeight - 2;
    this.backdrop.paintBehind(g, boxHeight + PORTRAIT / 2);
    if (speaker) this.paintSpeaker(g, speaker, top);
    painter.panel(g, 2, top, width - 4, boxHeight);
    let left = this.typed;
    for (const [index, line] of lines.entries()) {
      const color = speaker ? Color.TEXT : Color.JADE;
      if (left > 0)
        painter.text(g, line.slice(0, left), 2 + PADDING, top + PADDING + index * painter.lineHeight, color);
      left -= line.length;
    }
    if (left >= 0) assets.draw(g, 'icons', 'pointer', width - 20, height - 8 + ((time >> 8) & 1), 200);
  }

  /** Shares the lines out evenly, so that no page is left with one word. */
  private divide({ speaker, lines }: Page): Page[] {
    const count = Math.ceil(lines.length / this.linesPerPage);
    const each = Math.ceil(lines.length / count);
    return Array.from({ length: count }, (_, index) => ({
      speaker,
      lines: lines.slice(index * each, (index + 1) * each),
    }));
  }

  /** The hero speaks from the right, and all others from the left. */
  private paintSpeaker(g: Graphics, speaker: string, bottom: number): void {
    const { painter, assets, texts, width, height } = this.game;
    const name = texts.label(speaker);
    const plateWidth = painter.font.stringWidth(name) + 10;
    const plateHeight = painter.lineHeight + 3;
    const isHero = speaker === 'hero';
    const x = isHero ? width - PORTRAIT - 8 : 8;
    const y = bottom - PORTRAIT + 1;
    const plateX = isHero ? x - plateWidth + 1 : x + PORTRAIT - 1;
    painter.plate(g, Color.LACQUER, plateX, bottom - plateHeight + 1, plateWidth, plateHeight);
    painter.text(g, name, plateX + 5, bottom - plateHeight + 3, Color.WHITE);
    painter.plate(g, Color.PARCHMENT, x, y, PORTRAIT, PORTRAIT);
    g.setClip(x + 2, y + 2, PORTRAIT - 4, PORTRAIT - 4);
    const sheet = assets.sheet(speaker);
    const face = sheet.box('face', 0);
    if (face) sheet.draw(g, assets.image(sheet.image), 0, x + 2 - face.x, y + 2 - face.y);
    g.setClip(0, 0, width, height);
  }
}
