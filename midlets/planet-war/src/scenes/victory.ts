import type { Graphics } from 'jamjar/midp';
import type { Button, Game, Scene } from '../game.ts';
import type { HighScore } from '../saved.ts';
import { drawFireworks } from '../view/effects.ts';
import { TitleArt } from '../view/title-art.ts';
import { Menu } from './menu.ts';
import { drawResult } from './overlays.ts';

export class VictoryScene implements Scene {
  private readonly picture: TitleArt;
  private readonly epilogue: string[];
  readonly menu: Menu;

  constructor(
    private readonly game: Game,
    private readonly result: HighScore,
  ) {
    this.picture = new TitleArt(game.art, game.sky, game.width, game.height);
    this.epilogue = game.textRenderer.wrap(game.words.epilogue);
    this.menu = new Menu(game, [{ label: () => game.words.quit, choose: () => game.goHome() }]);
    game.audio.playTune('victory');
  }

  press(button: Button): void {
    this.menu.press(button === 'soft' ? 'fire' : button);
  }

  draw(g: Graphics, frame: number): void {
    const { textRenderer, words, art, width, height } = this.game;
    const margin = height >> 4;
    const textTop = height - margin / 2 - (this.epilogue.length + 3) * textRenderer.line;
    this.picture.draw(g, frame, margin + textRenderer.heading.getHeight(), textTop - 8 * art.scale);
    drawFireworks(g, art, frame, width, textTop * 0.6);
    textRenderer.writeHeading(g, words.victory, margin);
    const resultTop = textRenderer.writeLines(g, this.epilogue, textTop);
    drawResult(g, this.game, this.result, resultTop, frame);
    this.menu.draw(g, resultTop + 2 * textRenderer.line, frame);
  }
}
