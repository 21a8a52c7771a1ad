import type { Graphics } from 'jamjar/midp';
import type { Button, Game, Scene } from '../game.ts';
import type { HighScore } from '../saved.ts';
import { drawFireworks } from '../view/effects.ts';
import { Homecoming } from '../view/homecoming.ts';
import { drawResult } from './interludes.ts';
import { Menu } from './menu.ts';

export class VictoryScene implements Scene {
  private readonly picture: Homecoming;
  private readonly epilogue: string[];
  readonly menu: Menu;

  constructor(
    private readonly game: Game,
    private readonly result: HighScore,
  ) {
    this.picture = new Homecoming(game.art, game.sky, game.width, game.height);
    this.epilogue = game.lettering.wrap(game.words.epilogue);
    this.menu = new Menu(game, [{ label: () => game.words.quit, choose: () => game.goHome() }]);
    game.speaker.playTune('victory');
  }

  press(button: Button): void {
    this.menu.press(button === 'soft' ? 'fire' : button);
  }

  draw(g: Graphics, frame: number): void {
    const { lettering, words, art, width, height } = this.game;
    const margin = height >> 4;
    const textTop = height - margin / 2 - (this.epilogue.length + 3) * lettering.line;
    this.picture.draw(g, frame, margin + lettering.heading.getHeight(), textTop - 8 * art.scale);
    drawFireworks(g, art, frame, width, textTop * 0.6);
    lettering.writeHeading(g, words.victory, margin);
    const resultTop = lettering.writeLines(g, this.epilogue, textTop);
    drawResult(g, this.game, this.result, resultTop, frame);
    this.menu.draw(g, resultTop + 2 * lettering.line, frame);
  }
}
