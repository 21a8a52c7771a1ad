import type { Sound } from './Sound.ts';

/** Receives each change of a sound's state, some time after the call that caused it. */
export interface SoundListener {
  /** @param event The new state. */
  soundStateChanged(sound: Sound, event: number): void;
}
