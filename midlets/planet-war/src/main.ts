import { Display, MIDlet } from 'jamjar/midp';
import { MainCanvas } from './main-canvas.ts';

export class PlanetWar extends MIDlet {
  private canvas: MainCanvas | null = null;

  startApp(): void {
    this.canvas ??= new MainCanvas(() => this.notifyDestroyed());
    Display.getDisplay(this).setCurrent(this.canvas);
    this.canvas.start();
  }

  pauseApp(): void {
    this.canvas?.stop();
  }

  destroyApp(): void {
    this.canvas?.stop();
  }
}
