import { Graphics } from 'jamjar/midp';
import type { Button, Game, Scene } from '../game.ts';
import { COLORS } from '../view/colors.ts';
import { Menu } from './menu.ts';

export class ScoresScene implements Scene {
  readonly menu: Menu;

  constructor(
    private readonly game: Game,
    private readonly previous: Scene,
  ) {
    this.menu = new Menu(game, [{ label: () => game.words.back, choose: () => this.press('soft') }]);
  }

  press(button: Button): void {
    if (button === 'soft') this.game.show(this.previous);
    else this.menu.press(button);
  }

  draw(g: Graphics, frame: number): void {
    const { sky, textRenderer, words, saved, width } = this.game;
    const { line, panelWidth } = textRenderer;
    const tableHeight = (Math.max(saved.scores.length, 1) + 0.5) * line;
    sky.draw(g, frame);
    const top = textRenderer.panel(g, words.scores, tableHeight + line);
    if (saved.scores.length === 0) textRenderer.write(g, words.noScores, top);
    const margin = (width - panelWidth) / 2 + line * 0.7;
    g.setFont(textRenderer.body);
    for (const [place, { score, level }] of saved.scores.entries()) {
      const y = top + place * line;
      g.setColor(place === 0 ? COLORS.gold : COLORS.text);
      g.drawString(`${place + 1}.`, margin, y, Graphics.TOP | Graphics.LEFT);
      g.drawString(`${score}`, width / 2 + 2, y, Graphics.TOP | Graphics.RIGHT);
      g.drawString(words.level(level), width - margin, y, Graphics.TOP | Graphics.RIGHT);
    }
    this.menu.draw(g, Math.round(top + tableHeight), frame);
  }
}
