import { Graphics, type Image } from 'jamjar/midp';
import type { Button, Game, Scene } from '../game.ts';
import { TitleArt } from '../view/title-art.ts';
import { HelpScene } from './help.ts';
import { Menu } from './menu.ts';
import { OptionsScene } from './options.ts';
import { PlayScene } from './play.ts';
import { ScoresScene } from './scores.ts';

export class TitleScene implements Scene {
  readonly menu: Menu;
  private readonly picture: TitleArt;
  private logo: { language: string; image: Image } | null = null;

  constructor(private readonly game: Game) {
    const { reached } = game.saved;
    const carryOn = {
      label: () => game.words.continueFrom(reached),
      choose: () => game.show(new PlayScene(game, reached)),
    };
    this.menu = new Menu(game, [
      ...(reached > 1 ? [carryOn] : []),
      { label: () => game.words.play, choose: () => game.show(new PlayScene(game, 1)) },
      { label: () => game.words.help, choose: () => game.show(new HelpScene(game, this)) },
      { label: () => game.words.scores, choose: () => game.show(new ScoresScene(game, this)) },
      { label: () => game.words.options, choose: () => game.show(new OptionsScene(game, this)) },
      { label: () => game.words.exit, choose: game.exit },
    ]);
    this.picture = new TitleArt(game.art, game.sky, game.width, game.height);
    game.audio.playTune('title');
  }

  press(button: Button): void {
    this.menu.press(button);
  }

  draw(g: Graphics, frame: number): void {
    const { width, height, art, language } = this.game;
    if (this.logo?.language !== language) this.logo = { language, image: art.load(`logo-${language}`) };
    const margin = (height - 150) >> 4;
    const menuTop = height - this.menu.height - margin;
    this.picture.draw(g, frame, margin + 2 + this.logo.image.getHeight(), menuTop);
    g.drawImage(this.logo.image, width >> 1, margin + 2, Graphics.TOP | Graphics.HCENTER);
    this.menu.draw(g, menuTop, frame);
  }
}
