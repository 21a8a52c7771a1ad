import { Command, Display, MIDlet } from 'jamjar/midp';
import { GameScreen } from './GameScreen.ts';

export class Game extends MIDlet {
  private readonly screen = new GameScreen();

  constructor() {
    super();
    this.screen.addCommand(new Command('Exit', Command.EXIT, 1));
    this.screen.setCommandListener({ commandAction: () => this.notifyDestroyed() });
    this.screen.start();
  }

  /** The handset calls this at launch, and again after each pause. */
  startApp(): void {
    Display.getDisplay(this).setCurrent(this.screen);
  }

  /** The game loop skips its work while the screen is hidden, so nothing is needed here. */
  pauseApp(): void {}

  /** The best score is saved as soon as it is made, so nothing is left to do. */
  destroyApp(): void {}
}
