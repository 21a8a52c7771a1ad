import { Command, Display, MIDlet } from 'jamjar/midp';
import { TankCanvas } from './TankCanvas.ts';

/** The handset makes one of these, and tells it when to start, pause and end. */
export class MicroTank extends MIDlet {
  private readonly canvas = new TankCanvas();

  constructor() {
    super();
    this.canvas.addCommand(new Command('Exit', Command.EXIT, 1));
    this.canvas.setCommandListener({ commandAction: () => this.exit() });
  }

  /** Called at launch and again after each pause, which is why the canvas is not made here. */
  startApp(): void {
    Display.getDisplay(this).setCurrent(this.canvas);
    this.canvas.start();
  }

  pauseApp(): void {
    this.canvas.stop();
  }

  destroyApp(): void {
    this.canvas.stop();
  }

  /** `notifyDestroyed` does not call `destroyApp`, so a MIDlet that ends itself calls both. */
  private exit(): void {
    this.destroyApp();
    this.notifyDestroyed();
  }
}
