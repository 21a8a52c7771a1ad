import type { Sound } from './Sound.ts';

/** Hears each change of a sound's state, later than the call that caused it. */
export interface SoundListener {
  /** @param event The new state. */
  soundStateChanged(sound: Sound, event: number): void;
}
