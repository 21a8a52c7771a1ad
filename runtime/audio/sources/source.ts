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
  /** Called once the mixer has finished with it. */
  release?(): void;
}

/** How long each pass through a clip lasts, and all of them together, in frames. Neither need be whole. */
export interface Span {
  readonly pass: number;
  readonly total: number;
}

/** Long enough not to click, and too short to hear as a fade. */
export const DECLICK_MS = 2;

export function createStereo(frames: number): Stereo {
  return { left: new Float32Array(frames), right: new Float32Array(frames) };
}
