import type { Graphics } from 'jamjar/midp';
import type { Button, Game, Scene } from '../game.ts';
import { drawLesson, LESSONS } from '../view/lessons.ts';
import { Menu } from './menu.ts';

const PICTURE_HEIGHT = 52;

/** A page for each lesson: a few lines, under a moving picture if the screen has room for it. */
export class HelpScene implements Scene {
  readonly menu: Menu;
  private readonly pages: string[][];
  private page = 0;
  private age = 0;

  constructor(
    private readonly game: Game,
    private readonly previous: Scene,
  ) {
    const { words, textRenderer } = game;
    this.pages = LESSONS.map((lesson) => textRenderer.wrap(words.lessons[lesson]));
    const label = () =>
      `${this.page < LESSONS.length - 1 ? words.next : words.back} (${this.page + 1}/${LESSONS.length})`;
    this.menu = new Menu(game, [{ label, choose: () => this.turn(1) }]);
  }

  tick(): void {
    this.age++;
  }

  press(button: Button): void {
    if (button === 'soft') this.game.show(this.previous);
    else if (button === 'left' || button === 'right') this.turn(button === 'left' ? -1 : 1);
    else this.menu.press(button);
  }

  draw(g: Graphics, frame: number): void {
    const { sky, textRenderer, words, art, width } = this.game;
    const textHeight = Math.max(...this.pages.map((lines) => lines.length)) * textRenderer.line + 4;
    const hasPicture = PICTURE_HEIGHT * art.scale + textHeight + this.menu.height <= textRenderer.panelRoom;
    const pictureHeight = hasPicture ? PICTURE_HEIGHT * art.scale : 0;
    sky.draw(g, frame);
    const top = textRenderer.panel(g, words.help, pictureHeight + textHeight + this.menu.height);
    if (hasPicture) drawLesson(g, art, LESSONS[this.page], this.age, width / 2, top + pictureHeight / 2 - 2);
    textRenderer.writeLines(g, this.pages[this.page], top + pictureHeight);
    this.menu.draw(g, top + pictureHeight + textHeight, frame);
  }

  private turn(pages: number): void {
    this.age = 0;
    if (LESSONS[this.page + pages]) this.page += pages;
    else this.game.show(this.previous);
  }
}
