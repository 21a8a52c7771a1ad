import { Display, MIDlet, MIDletStateChangeException } from 'jamjar/midp';
import { GameLoop } from './game-loop.ts';

export class JadeQuest extends MIDlet {
  private loop: GameLoop | undefined;

  startApp(): void {
    this.loop ??= new GameLoop(this);
    Display.getDisplay(this).setCurrent(this.loop);
    this.loop.start();
  }

  pauseApp(): void {
    this.loop?.stop();
    this.loop?.game.suspend();
  }

  destroyApp(unconditional: boolean): void {
    const play = this.loop?.game.play;
    if (!unconditional && play?.refusesToEnd()) throw new MIDletStateChangeException('The boss fight is not over');
    this.loop?.stop();
    play?.save();
  }
}
