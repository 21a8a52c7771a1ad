import { Canvas, Command, Font, type Graphics, type Image } from 'jamjar/midp';
import type { App } from '../App.ts';
import {
  boldFont,
  COLORS,
  drawOutlined,
  drawPoster,
  loadPoster,
  smallFont,
  TOP_CENTER,
  TOP_LEFT,
  TOP_RIGHT,
} from '../view/style.ts';

export interface Entry {
  readonly label: string;
  /** Shown on the right. */
  readonly value?: string;
  /** Without this, the entry is read-only. */
  readonly choose?: () => void;
}

/** A menu below the main one. */
export interface Page {
  readonly title: 'highScores' | 'options';
  readonly back: () => void;
}

/** Every page has room for this many entries, so that the picture stays still between them. */
const ROWS = 6;

/** A list of entries below the title picture. */
export class MenuCanvas extends Canvas {
  private readonly poster: Image;
  private back: Command | null = null;
  private logo: { language: string; image: Image } | null = null;

  /**
   * @param entries Called at each paint, so that labels can change.
   */
  constructor(
    private readonly app: App,
    private readonly entries: () => readonly Entry[],
    private chosen: number,
    private readonly page?: Page,
  ) {
    super();
    this.setFullScreenMode(true);
    this.poster = loadPoster('title', this.getWidth());
    if (page) this.setCommandListener({ commandAction: page.back });
    this.labelSoftKey();
  }

  override keyPressed(keyCode: number): void {
    const entries = this.entries();
    const action = this.getGameAction(keyCode);
    if (action === Canvas.FIRE) entries[this.chosen].choose?.();
    if (action === Canvas.UP || action === Canvas.DOWN) {
      const step = action === Canvas.UP ? entries.length - 1 : 1;
      do this.chosen = (this.chosen + step) % entries.length;
      while (!entries[this.chosen].choose);
      this.app.audio.play('hit');
    }
    this.labelSoftKey();
    this.repaint();
  }

  paint(g: Graphics): void {
    const width = this.getWidth();
    const height = this.getHeight();
    // In small bold type, the strokes of a Chinese character run together.
    const small = this.app.language === 'zh' ? smallFont() : boldFont(Font.SIZE_SMALL);
    const font = height >= 300 ? boldFont(Font.SIZE_MEDIUM) : small;
    const rowHeight = Math.max(font.getHeight() + 1, Math.floor((height - this.poster.getHeight()) / (ROWS + 0.4)));
    const top = height - Math.round((ROWS + 0.25) * rowHeight);
    drawPoster(g, this, this.poster, top + 2);
    g.drawImage(this.logoImage(), width >> 1, Math.max(1, (top - 0.8 * width) >> 2), TOP_CENTER);

    g.setFont(font);
    if (this.page) drawOutlined(g, this.app.text[this.page.title], width >> 1, top - rowHeight, COLORS.text);
    const margin = Math.max(4, (width - 14 * font.getHeight()) >> 1, width >> 4);
    for (const [row, { label, value, choose }] of this.entries().entries()) {
      const y = top + row * rowHeight;
      const isChosen = row === this.chosen;
      if (isChosen) drawBar(g, margin, y, width - 2 * margin, rowHeight);
      g.setColor(isChosen ? COLORS.chosenEntry : choose ? COLORS.entry : COLORS.gold);
      const textY = y + ((rowHeight - font.getHeight()) >> 1);
      if (value === undefined) {
        g.drawString(label, width >> 1, textY, TOP_CENTER);
      } else {
        g.drawString(label, margin + 3, textY, TOP_LEFT);
        g.drawString(value, width - margin - 3, textY, TOP_RIGHT);
      }
    }
  }

  /** The language can change while a page is up. */
  private labelSoftKey(): void {
    const label = this.app.text.back;
    if (!this.page || this.back?.getLabel() === label) return;
    if (this.back) this.removeCommand(this.back);
    this.back = new Command(label, Command.BACK, 0);
    this.addCommand(this.back);
  }

  private logoImage(): Image {
    const { language } = this.app;
    if (this.logo?.language !== language)
      this.logo = { language, image: loadPoster(`logo-${language}`, this.getWidth()) };
    return this.logo.image;
  }
}

function drawBar(g: Graphics, x: number, y: number, width: number, height: number): void {
  g.setColor(COLORS.barShade);
  g.fillRect(x + 1, y + 1, width - 2, height - 1);
  g.setColor(COLORS.text);
  g.fillRect(x + 1, y, width - 2, 1);
  g.setColor(COLORS.bar);
  g.fillRect(x, y + 1, width, height - 2);
}
