import { type Note, ratioOfSemitones } from '../formats/melody.ts';
import { DECLICK_MS, type Source, type Span, type Stereo } from './source.ts';

/** A pure tone at full scale is much louder than music or speech with the same peak. */
const AMPLITUDE = 0.4;

/** Plays notes as triangle waves, which sound like a buzzer and, unlike square ones, hardly alias. */
export class MelodySource implements Source {
  readonly fadeMs = DECLICK_MS;
  /** The first note that had not ended at the last frame. */
  private index = 0;

  constructor(
    private readonly notes: readonly Note[],
    private readonly span: Span,
    private readonly rate: number,
  ) {}

  render({ left, right }: Stereo, position: number, count: number): void {
    const { pass, total, tuning } = this.span;
    const rate = this.rate / tuning.speed;
    const cycleScale = ratioOfSemitones(tuning.pitch) / tuning.speed;
    for (let i = 0; i < count; i++) {
      const frame = position + i;
      left[i] = right[i] = frame < total ? this.sampleAt(((frame % pass) * 1e6) / rate, cycleScale) : 0;
    }
  }

  /** @param cycleScale What a note's hertz are multiplied by, to give its cycles per second of media time. */
  private sampleAt(time: number, cycleScale: number): number {
    const { notes } = this;
    if (this.index > 0 && time < endOf(notes[this.index - 1])) this.index = 0;
    while (this.index < notes.length && time >= endOf(notes[this.index])) this.index++;
    const note = notes[this.index];
    if (!note || time < note.start || note.hertz === 0) return 0;
    const age = time - note.start;
    const envelope = Math.min(1, Math.min(age, note.length - age) / (DECLICK_MS * 1000));
    const phase = ((age * note.hertz * cycleScale) / 1e6 + 0.25) % 1;
    return (1 - 4 * Math.abs(phase - 0.5)) * envelope * note.gain * AMPLITUDE;
  }
}

function endOf(note: Note): number {
  return note.start + note.length;
}
