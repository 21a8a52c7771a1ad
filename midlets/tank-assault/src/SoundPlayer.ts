import { Manager, type Player, System } from 'jamjar/midp';
import type { Options } from './Saves.ts';

export type Sound = 'shot' | 'hit' | 'kill' | 'blast' | 'medal' | 'reinforcements' | 'alarm';

/** A sound starts again no sooner than this, so that the three shells of a volley make one. */
const RETRIGGER_MS = 90;
const FOR_EVER = -1;

/** Plays one tune at a time, and any sounds over it, as far as the options allow. */
export class SoundPlayer {
  private tune: Player | null = null;
  private readonly sounds = new Map<Sound, { player: Player; startedAt: number }>();

  constructor(private readonly options: Options) {}

  play(name: Sound): void {
    if (!this.options.effects) return;
    const now = System.currentTimeMillis();
    const sound = this.sounds.get(name) ?? {
      player: Manager.createPlayer(`resource:/sounds/${name}.wav`),
      startedAt: 0,
    };
    if (now - sound.startedAt < RETRIGGER_MS) return;
    this.sounds.set(name, sound);
    sound.startedAt = now;
    sound.player.prefetch();
    sound.player.setMediaTime(0n);
    sound.player.start();
  }

  /** @param name The name of a file in res/music/. */
  playTune(name: string, repeat: 'once' | 'looped' = 'looped'): void {
    this.stopTune();
    if (!this.options.music) return;
    this.tune = Manager.createPlayer(`resource:/music/${name}.mid`);
    this.tune.setLoopCount(repeat === 'once' ? 1 : FOR_EVER);
    this.tune.start();
  }

  pauseTune(): void {
    this.tune?.stop();
  }

  resumeTune(): void {
    this.tune?.start();
  }

  stopTune(): void {
    this.tune?.close();
    this.tune = null;
  }
}
