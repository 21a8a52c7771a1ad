import type { Bytes } from '../../../../core/arrays.ts';
import type { Control } from '../Control.ts';

/** Gives a tune to the player of `Manager.TONE_DEVICE_LOCATOR`. */
export interface ToneControl extends Control {
  /**
   * Call it before the player is prefetched. A sequence is pairs of bytes: `VERSION, 1`; then, if wanted, `TEMPO` and a
   * quarter of the beats a minute, `RESOLUTION` and the units to a whole note (64), and blocks; then MIDI note numbers,
   * each with its length in units.
   */
  setSequence(sequence: Bytes | null): void;
}

export const ToneControl = {
  /** A rest, in place of a note. */
  SILENCE: -1,
  VERSION: -2,
  TEMPO: -3,
  RESOLUTION: -4,
  /** With `BLOCK_END`, encloses a phrase. Each is followed by the phrase's number. */
  BLOCK_START: -5,
  BLOCK_END: -6,
  PLAY_BLOCK: -7,
  /** Followed by a level from 0 to 100. */
  SET_VOLUME: -8,
  /** Followed by how many times to play the next note. */
  REPEAT: -9,
  /** Middle C. */
  C4: 60,
} as const;
