import type { Graphics } from 'jamjar/midp';
import type { Button, Game, Scene } from '../game.ts';
import { Menu } from './menu.ts';

export class OptionsScene implements Scene {
  readonly menu: Menu;

  constructor(
    private readonly game: Game,
    private readonly previous: Scene,
  ) {
    const { options } = game.saved;
    this.menu = new Menu(game, [
      { label: () => game.words.language, choose: () => this.change('language') },
      { label: () => game.words.music(options.music), choose: () => this.change('music') },
      { label: () => game.words.sound(options.sound), choose: () => this.change('sound') },
      { label: () => game.words.back, choose: () => this.press('soft') },
    ]);
  }

  get isPaused(): boolean {
    return this.previous.isPaused ?? false;
  }

  press(button: Button): void {
    if (button === 'soft') this.game.show(this.previous);
    else this.menu.press(button);
  }

  draw(g: Graphics, frame: number): void {
    const { sky, textRenderer, words } = this.game;
    sky.draw(g, frame);
    this.menu.draw(g, textRenderer.panel(g, words.options, this.menu.height), frame);
  }

  private change(option: 'language' | 'music' | 'sound'): void {
    const { saved, audio, language } = this.game;
    if (option === 'language') saved.options.language = language === 'en' ? 'zh' : 'en';
    else saved.options[option] = !saved.options[option];
    saved.write();
    if (!saved.options.music) audio.silence();
    else if (!this.isPaused) audio.resume();
  }
}
