import { type Graphics, Image } from 'jamjar/midp';
import type { PlayerStats } from '../rules/battle.ts';
import { LEVEL_COUNT } from '../rules/level.ts';
import type { Art } from './art.ts';
import { COLORS } from './colors.ts';
import { statusBarHeight } from './sheets.ts';

/** The score, a lamp for each level, and the lives. It is redrawn only when one of them changes. */
export class StatusBar {
  readonly height: number;
  private readonly picture: Image;
  private readonly shown = { level: 0, score: 0, lives: 0 };

  constructor(
    private readonly art: Art,
    private readonly width: number,
  ) {
    this.height = statusBarHeight(art.scale);
    this.picture = Image.createImage(width, this.height);
  }

  draw(g: Graphics, level: number, { score, lives }: PlayerStats): void {
    const { shown } = this;
    if (level !== shown.level || score !== shown.score || lives !== shown.lives) {
      shown.level = level;
      shown.score = score;
      shown.lives = lives;
      this.redraw(this.picture.getGraphics());
    }
    g.drawImage(this.picture, 0, 0, 0);
  }

  private redraw(g: Graphics): void {
    const { width, height, shown } = this;
    const { sprites, scale } = this.art;
    const middle = (height - 1) / 2;
    g.setColor(COLORS.panel);
    g.fillRect(0, 0, width, height);
    g.setColor(COLORS.edge);
    g.fillRect(0, height - 1, width, 1);
    sprites.digits.drawNumber(g, shown.score, 3 * sprites.digits.width, middle, 6);
    const step = Math.round(5 * scale);
    for (let level = 1; level <= LEVEL_COUNT; level++) {
      g.setColor(level < shown.level ? COLORS.aim : level === shown.level ? COLORS.gold : COLORS.edge);
      g.fillRect(width / 2 + (level - 1 - LEVEL_COUNT / 2) * step, middle - step / 2, step - 2, step);
    }
    for (let life = 0; life < shown.lives; life++) {
      sprites.life.draw(g, 0, width - (life + 0.5) * sprites.life.width - 1, middle);
    }
  }
}
