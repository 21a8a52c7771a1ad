import { Manager, type Player } from 'jamjar/midp';
import type { BattleEvent } from './rules/battle.ts';
import type { Options } from './saved.ts';

export type Effect = BattleEvent | 'select';

/** Plays one tune and any of the effects, as the options allow. */
export class SoundPlayer {
  private readonly effects = new Map<Effect, Player>();
  private tune: { name: string; player: Player; loops: boolean } | null = null;

  constructor(private readonly options: Options) {}

  /** An effect that is still sounding starts again. */
  play(effect: Effect): void {
    if (!this.options.sound) return;
    let player = this.effects.get(effect);
    if (!player) {
      player = Manager.createPlayer(`resource:/sounds/${effect}.wav`);
      player.prefetch();
      this.effects.set(effect, player);
    }
    player.setMediaTime(0n);
    player.start();
  }

  /** Carries on from where it was, if this tune is the present one. */
  playTune(name: string, loops = true): void {
    if (this.tune?.name !== name) {
      this.tune?.player.close();
      this.tune = { name, player: Manager.createPlayer(`resource:/music/${name}.mid`), loops };
      this.tune.player.setLoopCount(loops ? -1 : 1);
    }
    if (this.options.music) this.tune.player.start();
  }

  /** Starts the tune again after `silence`, unless it was only a jingle. */
  resume(): void {
    if (this.options.music && this.tune?.loops) this.tune.player.start();
  }

  silence(): void {
    this.tune?.player.stop();
    for (const player of this.effects.values()) player.stop();
  }
}
