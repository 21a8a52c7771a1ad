import type { Tuning } from '../commands.ts';
import type { MidiMessage } from '../formats/midi.ts';

export interface Stereo {
  readonly left: Float32Array;
  readonly right: Float32Array;
}

/** Turns one clip into samples at the mixer's rate, at full volume. */
export interface Source {
  /** How long it takes to fade out when it is stopped. */
  readonly fadeMs: number;
  /**
   * Fills the first `count` frames of `out`.
   * @param position The first of those frames, counted from the start of the first pass and on through later ones.
   */
  render(out: Stereo, position: number, count: number): void;
  /** Called after its span has changed. Positions have moved by `shift` frames, although the music has not. */
  retune?(shift: number, message?: MidiMessage): void;
  /** Called once the mixer has finished with it. */
  release?(): void;
}

/** How long each pass through a clip lasts, and all of them together, in frames. Only its voice changes it. */
export interface Span {
  pass: number;
  total: number;
  tuning: Tuning;
}

/** Long enough not to click, and too short to hear as a fade. */
export const DECLICK_MS = 2;

export function createStereo(frames: number): Stereo {
  return { left: new Float32Array(frames), right: new Float32Array(frames) };
}
