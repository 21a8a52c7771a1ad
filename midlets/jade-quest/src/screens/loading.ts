import type { Graphics } from 'jamjar/midp';
import { Color } from '../view/colors.ts';
import type { Screen, ScreenContext } from './screen.ts';

/** Long enough to read the name of an area. */
const CAPTION_MS = 500;

export class Loading implements Screen {
  readonly name = 'loading';
  private readonly dueAt: number;

  constructor(
    private readonly game: ScreenContext,
    private readonly caption: string,
    private readonly finish: () => void,
  ) {
    this.dueAt = game.time + (caption ? CAPTION_MS : 0);
  }

  update(): void {
    if (this.game.time >= this.dueAt) this.finish();
  }

  paint(g: Graphics): void {
    const { width, height, painter } = this.game;
    painter.fill(g, Color.INK, 0, 0, width, height);
    if (this.caption) painter.heading(g, this.caption, width >> 1, (height >> 1) - painter.lineHeight);
  }
}
