import { Canvas, type Graphics, type MIDlet, System, Thread } from 'jamjar/midp';
import { Game } from './game.ts';
import { TICK_MS } from './rules/data.ts';
import { bitOf } from './shell/keys.ts';
import { trace } from './trace.ts';

/** A slow handset takes up to this many steps per frame, so that the game keeps its speed. */
const MAX_STEPS = 3;

/** The game's one canvas and one loop. */
export class GameLoop extends Canvas {
  readonly game: Game;
  private thread: Thread | null = null;
  private readonly isTraced: boolean;

  constructor(midlet: MIDlet) {
    super();
    this.setFullScreenMode(true);
    this.game = new Game(this.getWidth(), this.getHeight(), midlet);
    this.isTraced = midlet.getAppProperty('Trace') === 'on';
  }

  start(): void {
    this.game.sound.resume();
    this.thread = new Thread(() => this.run());
    this.thread.start();
  }

  stop(): void {
    this.game.sound.pause();
    this.thread = null;
  }

  paint(g: Graphics): void {
    this.game.paint(g);
  }

  override keyPressed(keyCode: number): void {
    this.game.keys.press(this.bitOf(keyCode));
  }

  override keyRepeated(keyCode: number): void {
    this.game.keys.repeat(this.bitOf(keyCode));
  }

  override keyReleased(keyCode: number): void {
    this.game.keys.release(this.bitOf(keyCode));
  }

  /** A key that is released while the canvas is hidden is never reported. */
  override hideNotify(): void {
    this.game.keys.clear();
  }

  private bitOf(keyCode: number): number {
    return bitOf(keyCode, this.getGameAction(keyCode));
  }

  private async run(): Promise<void> {
    const thread = Thread.currentThread();
    let due = System.currentTimeMillis();
    while (this.thread === thread) {
      const now = System.currentTimeMillis();
      // Time that was lost to loading an area is not made up.
      if (now - due >= MAX_STEPS * TICK_MS) due = now;
      for (; due <= now; due += TICK_MS) this.game.step();
      if (this.isTraced) trace(this.game);
      this.repaint();
      this.serviceRepaints();
      await Thread.sleep(Math.max(0, due - System.currentTimeMillis()));
    }
  }
}
