import type { Graphics } from 'jamjar/midp';
import type { Button, Game } from '../game.ts';
import { COLORS } from '../view/colors.ts';

export interface Entry {
  /** A function, so that it can follow a setting or the language. */
  label(): string;
  choose(): void;
}

export class Menu {
  private chosen = 0;
  /** Where it was last drawn. */
  private top = Number.POSITIVE_INFINITY;

  constructor(
    private readonly game: Game,
    private readonly entries: readonly Entry[],
  ) {}

  get height(): number {
    return this.entries.length * this.game.textRenderer.line;
  }

  press(button: Button): void {
    const { length } = this.entries;
    if (button === 'fire') this.entries[this.chosen].choose();
    else if (button === 'up') this.chosen = (this.chosen + length - 1) % length;
    else if (button === 'down') this.chosen = (this.chosen + 1) % length;
    else return;
    this.game.audio.play('select');
  }

  tap(y: number): void {
    const index = Math.floor((y - this.top) / this.game.textRenderer.line);
    if (!this.entries[index]) return;
    this.chosen = index;
    this.press('fire');
  }

  draw(g: Graphics, top: number, frame: number): void {
    this.top = top;
    const { textRenderer, width, art } = this.game;
    const { line, body } = textRenderer;
    for (const [index, entry] of this.entries.entries()) {
      const label = entry.label();
      const y = top + index * line;
      const isChosen = index === this.chosen;
      if (isChosen) {
        const half = Math.min((body.stringWidth(label) >> 1) + line + 3, (textRenderer.panelWidth >> 1) - 3);
        g.setColor(COLORS.bar);
        g.fillRoundRect((width >> 1) - half, y, 2 * half, line, line, line);
        art.sprites.thrown.draw(g, frame >> 1, (width >> 1) - half + line / 3, y + line / 2);
      }
      textRenderer.write(g, label, y + ((line - body.getHeight()) >> 1), isChosen ? COLORS.pale : COLORS.dim);
    }
  }
}
