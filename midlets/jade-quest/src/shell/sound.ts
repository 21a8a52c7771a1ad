import { Manager, type Player } from 'jamjar/midp';
import type { Options } from './storage.ts';

export class Sound {
  private readonly effects = new Map<string, Player>();
  private tune: string | null = null;
  private music: Player | null = null;

  constructor(private readonly options: Options) {}

  /** Plays a tune over and over, unless it is playing already. `null` is silence. */
  playTune(tune: string | null): void {
    if (tune === this.tune) return;
    this.tune = tune;
    this.music?.close();
    this.music = tune ? Manager.createPlayer(`resource:/sound/${tune}.mid`) : null;
    this.music?.setLoopCount(-1);
    this.resume();
  }

  play(effect: string): void {
    if (!this.options.sounds) return;
    const player = this.effects.get(effect) ?? Manager.createPlayer(`resource:/sound/${effect}.wav`);
    this.effects.set(effect, player);
    player.realize();
    player.setMediaTime(0n);
    player.start();
  }

  pause(): void {
    this.music?.stop();
  }

  /** Carries on with the tune, if the options allow music. */
  resume(): void {
    if (this.options.music) this.music?.start();
    else this.pause();
  }
}
