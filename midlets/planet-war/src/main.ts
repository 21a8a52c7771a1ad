import { Display, MIDlet } from 'jamjar/midp';
import { Stage } from './stage.ts';

export class PlanetWar extends MIDlet {
  private stage: Stage | null = null;

  startApp(): void {
    this.stage ??= new Stage(() => this.notifyDestroyed());
    Display.getDisplay(this).setCurrent(this.stage);
    this.stage.start();
  }

  pauseApp(): void {
    this.stage?.stop();
  }

  destroyApp(): void {
    this.stage?.stop();
  }
}
