/** The smallest GameCanvas program: a turning cross that the keys move. Read this file first. */
import { Command, Display, GameCanvas, MIDlet, Thread } from 'jamjar/midp';

const FRAME_MS = 40;
const SPEED = 3;
const RADIUS = 20;
const DEGREES_PER_FRAME = 6;

export class Spinner extends MIDlet {
  private readonly canvas = new SpinnerCanvas();

  constructor() {
    super();
    this.canvas.addCommand(new Command('Exit', Command.EXIT, 1));
    this.canvas.setCommandListener({ commandAction: () => this.notifyDestroyed() });
    new Thread(this.canvas).start();
  }

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.canvas);
  }

  pauseApp(): void {}

  destroyApp(): void {}
}

class SpinnerCanvas extends GameCanvas {
  private x = this.getWidth() >> 1;
  private y = this.getHeight() >> 1;
  private angle = 0;

  constructor() {
    // The keys are polled, so their events are not wanted.
    super(true);
  }

  async run(): Promise<void> {
    const g = this.getGraphics();
    for (;;) {
      if (this.isShown()) {
        this.move(this.getKeyStates());
        g.setColor(0x14203a);
        g.fillRect(0, 0, this.getWidth(), this.getHeight());
        for (const [arm, color] of [0xffd23f, 0xff6b5a, 0x4fd1c5, 0xf4f1e8].entries()) {
          g.setColor(color);
          g.fillArc(this.x - RADIUS, this.y - RADIUS, 2 * RADIUS, 2 * RADIUS, arm * 90 - this.angle, 30);
        }
        this.flushGraphics();
      }
      await Thread.sleep(FRAME_MS);
    }
  }

  private move(keys: number): void {
    if (keys & GameCanvas.LEFT_PRESSED) this.x = Math.max(this.x - SPEED, RADIUS);
    if (keys & GameCanvas.RIGHT_PRESSED) this.x = Math.min(this.x + SPEED, this.getWidth() - RADIUS);
    if (keys & GameCanvas.UP_PRESSED) this.y = Math.max(this.y - SPEED, RADIUS);
    if (keys & GameCanvas.DOWN_PRESSED) this.y = Math.min(this.y + SPEED, this.getHeight() - RADIUS);
    this.angle = (this.angle + DEGREES_PER_FRAME) % 360;
  }
}
