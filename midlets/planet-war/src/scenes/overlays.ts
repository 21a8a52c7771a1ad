import type { Graphics } from 'jamjar/midp';
import type { Button, Game, Scene } from '../game.ts';
import type { HighScore } from '../saved.ts';
import { COLORS } from '../view/colors.ts';
import { Menu } from './menu.ts';
import { OptionsScene } from './options.ts';

/** What the pause and game-over overlays need from the game behind them. */
export interface Playing extends Scene {
  readonly result: HighScore;
  drawField(g: Graphics): void;
  /** Begins a new game, with no score and all its lives. */
  startAgain(level: number): void;
}

export class PauseScene implements Scene {
  readonly isPaused = true;
  readonly menu: Menu;

  constructor(
    private readonly game: Game,
    private readonly playing: Playing,
  ) {
    game.audio.silence();
    this.menu = new Menu(game, [
      { label: () => game.words.resume, choose: () => this.press('soft') },
      { label: () => game.words.options, choose: () => game.show(new OptionsScene(game, this)) },
      { label: () => game.words.quit, choose: () => game.goHome() },
    ]);
  }

  press(button: Button): void {
    if (button === 'soft') {
      this.game.show(this.playing);
      this.game.audio.resume();
    } else {
      this.menu.press(button);
    }
  }

  draw(g: Graphics, frame: number): void {
    this.playing.drawField(g);
    this.menu.draw(g, this.game.textRenderer.panel(g, this.game.words.paused, this.menu.height), frame);
  }
}

export class GameOverScene implements Scene {
  readonly menu: Menu;

  constructor(
    private readonly game: Game,
    private readonly playing: Playing,
  ) {
    const { level } = playing.result;
    const retry = { label: () => game.words.retry(level), choose: () => playing.startAgain(level) };
    this.menu = new Menu(game, [
      ...(level > 1 ? [retry] : []),
      { label: () => game.words.restart, choose: () => playing.startAgain(1) },
      { label: () => game.words.quit, choose: () => game.goHome() },
    ]);
  }

  press(button: Button): void {
    if (button === 'soft') this.game.goHome();
    else this.menu.press(button);
  }

  draw(g: Graphics, frame: number): void {
    const { textRenderer, words } = this.game;
    this.playing.drawField(g);
    const top = textRenderer.panel(g, words.gameOver, 2 * textRenderer.line + this.menu.height, COLORS.danger);
    drawResult(g, this.game, this.playing.result, top, frame);
    this.menu.draw(g, top + 2 * textRenderer.line, frame);
  }
}

/** A game's score, and under it a word if that is the best yet. It takes two lines. */
export function drawResult(g: Graphics, game: Game, result: HighScore, top: number, frame: number): void {
  const { textRenderer, words, saved } = game;
  const isBest = saved.scores[0] === result;
  textRenderer.write(g, words.score(result.score), isBest ? top : top + (textRenderer.line >> 2));
  if (isBest) textRenderer.write(g, words.newBest, top + textRenderer.line - 2, frame & 8 ? COLORS.gold : COLORS.mint);
}
