import { Canvas, GameCanvas, System, Thread } from 'jamjar/midp';
import { type Button, Game } from './game.ts';
import { FRAMES_PER_SECOND } from './rules/tuning.ts';
import { TitleScene } from './scenes/title.ts';

const FRAME_MS = 1000 / FRAMES_PER_SECOND;

const BUTTONS: Record<number, Button | undefined> = {
  [Canvas.UP]: 'up',
  [Canvas.DOWN]: 'down',
  [Canvas.LEFT]: 'left',
  [Canvas.RIGHT]: 'right',
  [Canvas.FIRE]: 'fire',
};

/** The one canvas and the one loop. They run whichever scene is on. */
export class MainCanvas extends GameCanvas {
  private readonly game: Game;
  /** A loop ends when its thread is no longer this one. */
  private loop: Thread | null = null;
  private frame = 0;

  constructor(exit: () => void) {
    super(false);
    this.setFullScreenMode(true);
    this.game = new Game(this.getWidth(), this.getHeight(), (game) => new TitleScene(game), exit);
  }

  start(): void {
    if (this.loop) return;
    if (!this.game.scene.isPaused) this.game.audio.resume();
    this.loop = new Thread(() => this.run());
    this.loop.start();
  }

  stop(): void {
    if (!this.loop) return;
    this.loop = null;
    this.game.scene.interrupt?.();
    this.game.audio.silence();
  }

  // Some phones only hide the canvas for a call, and never pause the MIDlet.
  override hideNotify(): void {
    this.stop();
  }

  override showNotify(): void {
    this.start();
  }

  override keyPressed(keyCode: number): void {
    // Vendors number their soft keys differently, but all below zero, and none gives them a game action.
    const button = BUTTONS[this.getGameAction(keyCode)] ?? (keyCode < 0 ? 'soft' : null);
    if (button) this.game.scene.press(button);
  }

  override pointerPressed(x: number, y: number): void {
    const { scene } = this.game;
    scene.menu?.tap(y);
    scene.touch?.('down', x, y);
  }

  override pointerDragged(x: number, y: number): void {
    this.game.scene.touch?.('drag', x, y);
  }

  override pointerReleased(x: number, y: number): void {
    this.game.scene.touch?.('up', x, y);
  }

  private async run(): Promise<void> {
    const g = this.getGraphics();
    const thread = Thread.currentThread();
    let due = System.currentTimeMillis();
    while (this.loop === thread) {
      this.game.scene.tick?.(this.getKeyStates());
      this.game.scene.draw(g, this.frame++);
      this.flushGraphics();
      const now = System.currentTimeMillis();
      due = Math.max(due + FRAME_MS, now);
      await Thread.sleep(due - now);
    }
  }
}
