/** One note of a tune that has a single voice. Times are in microseconds. */
export interface Note {
  readonly start: number;
  readonly length: number;
  readonly hertz: number;
  readonly gain: number;
}

/** Notes in order, none overlapping another. Rests are the gaps between them. */
export interface Melody {
  readonly notes: readonly Note[];
  readonly duration: number;
}

/** Repeats and nested blocks let a few bytes stand for any number of notes. A tune of more steps than this is refused. */
export const MAX_MELODY_STEPS = 100_000;

/** The lengths of plain, dotted, double-dotted and triplet notes. */
export const LENGTH_FACTORS = [1, 1.5, 1.75, 2 / 3];

/** The twelfth root of two. */
const SEMITONE = 1.0594630943592953;

/** Multiplies step by step, because the last bits of `Math.pow` differ between hosts. */
export function hertzOfNote(midiNote: number): number {
  let hertz = 440;
  for (let note = 69; note < midiNote; note++) hertz *= SEMITONE;
  for (let note = 69; note > midiNote; note--) hertz /= SEMITONE;
  return hertz;
}

/** What a shift of pitch multiplies a frequency by. Between whole semitones it is right to within a cent. */
export function ratioOfSemitones(semitones: number): number {
  const whole = Math.floor(semitones);
  return (hertzOfNote(69 + whole) / 440) * (1 + (semitones - whole) * (SEMITONE - 1));
}
