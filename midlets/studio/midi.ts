import { MIDIBuilder } from 'spessasynth_core';

const TICKS_PER_STEP = 24;
const DRUM_CHANNEL = 9;
const SEMITONES: Readonly<Record<string, number>> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const DRUMS: Readonly<Record<string, number>> = { kick: 36, snare: 38, hat: 42, open: 46, tom: 45, crash: 49 };

export interface Voice {
  /** A General MIDI program, counted from 0. */
  readonly instrument: number | 'drums';
  /** From 1 to 127. */
  readonly velocity: number;
  /**
   * Words such as `c4`, `f#3:4`, `c4+eb4+g4:8`, `kick+hat` and the rest `-:2`. The number after a colon is the length
   * in sixteenth notes, and holds until the next. A `|` between bars is ignored.
   */
  readonly notes: string;
}

/** Writes a Standard MIDI File. A voice that is shorter than the longest repeats. */
export function composeMidi(beatsPerMinute: number, voices: readonly Voice[]): Uint8Array {
  const song = new MIDIBuilder({ timeDivision: 4 * TICKS_PER_STEP, initialTempo: beatsPerMinute, format: 0 });
  const phrases = voices.map(({ notes }) => parse(notes));
  const end = Math.max(...phrases.map(lengthOf));
  for (const [index, { instrument, velocity }] of voices.entries()) {
    const phrase = phrases[index];
    if (end % lengthOf(phrase) !== 0)
      throw new Error(`Voice ${index + 1} does not fit the song a whole number of times`);
    const channel = instrument === 'drums' ? DRUM_CHANNEL : index;
    if (instrument !== 'drums') song.programChange(0, 0, channel, instrument);
    for (let at = 0, n = 0; at < end; n++) {
      const { pitches, ticks } = phrase[n % phrase.length];
      for (const pitch of pitches) {
        song.noteOn(at, 0, channel, pitch, velocity);
        song.noteOff(at + ticks - 2, 0, channel, pitch);
      }
      at += ticks;
    }
  }
  // An event at the very end, so that a song which loops keeps its last rest.
  song.controllerChange(end, 0, 0, 64, 0);
  song.flush();
  return new Uint8Array(song.writeMIDI());
}

interface Chord {
  readonly pitches: number[];
  readonly ticks: number;
}

function lengthOf(phrase: readonly Chord[]): number {
  return phrase.reduce((sum, { ticks }) => sum + ticks, 0);
}

function parse(notes: string): Chord[] {
  let steps = 1;
  return (notes.match(/[^\s|]+/g) ?? []).map((word) => {
    const [names, length] = word.split(':');
    if (length) steps = Number(length);
    return { pitches: names === '-' ? [] : names.split('+').map(pitchOf), ticks: steps * TICKS_PER_STEP };
  });
}

function pitchOf(name: string): number {
  if (name in DRUMS) return DRUMS[name];
  const [, letter, accidental, octave] = /^([a-g])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`${name} is not a note`);
  return 12 * (Number(octave) + 1) + SEMITONES[letter] + Number(accidental === '#') - Number(accidental === 'b');
}
