import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const sample = (name) => new Uint8Array(readFileSync(join(__dirname, '../audio/samples', name)));

export const ascii = (text) => [...Buffer.from(text, 'latin1')];
export const bigEndian = (value) => [value >>> 24, value >>> 16, value >>> 8, value].map((byte) => byte & 255);

/** A Standard MIDI File. Each track is its bytes; by default a tick is 5 ms. */
export function midiFile(tracks, { format = 1, division = 100 } = {}) {
  const header = [...ascii('MThd'), ...bigEndian(6), 0, format, 0, tracks.length, division >> 8, division & 255];
  const chunks = tracks.flatMap((track) => [...ascii('MTrk'), ...bigEndian(track.length), ...track]);
  return Uint8Array.from([...header, ...chunks]);
}

export const END_OF_TRACK = [0xff, 0x2f, 0];

/** A flute plays A (440 Hz) and then the A above, half a second each, in running status. */
export const FLUTE_TRACK = [0, 0xc0, 73, 0, 0x90, 69, 100, 100, 69, 0, 0, 81, 100, 100, 81, 0, 0, ...END_OF_TRACK];
export const FLUTE_SONG = midiFile([FLUTE_TRACK]);

/** The same two notes as a tone sequence. */
export const TWO_TONES = Int8Array.of(-2, 1, 69, 16, 81, 16);

/** A ringing tone with no title, from the bits of its patterns. Spaces between fields are ignored. */
export function ringTone(...patterns) {
  const bits = `00000010 01001010 0011101 010 ${patterns.length.toString(2).padStart(8, '0')} ${patterns.join('')}`;
  const bytes = bits.replaceAll(' ', '').match(/.{1,8}/g);
  return Uint8Array.from([...bytes.map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)), 0]);
}

/** Legato at 125 beats a minute: a crotchet of the A at 880 Hz, which is in the default scale, then one at 440 Hz. */
export const TWO_NOTE_RING = ringTone('000 00 0000 00000101 100 01110 011 01 001 1010 010 00 010 00 001 1010 010 00');

export const iMelody = (...lines) =>
  Uint8Array.from(ascii(['BEGIN:IMELODY', 'VERSION:1.2', 'FORMAT:CLASS1.0', ...lines, 'END:IMELODY', ''].join('\r\n')));

/** The A at 440 Hz for two quavers, and then the A above for a crotchet: half a second each. */
export const TWO_NOTE_IMELODY = iMelody('BEAT:120', 'STYLE:S1', 'MELODY:(*3a3@2V+)a2');

/** The pitch of a steady sound: the shortest lag at which it nearly repeats, refined over many periods. */
export function pitchOf(samples, rate) {
  const mismatch = (lag) => {
    let [difference, energy] = [0, 0];
    for (let i = lag; i < samples.length; i++) {
      difference += (samples[i] - samples[i - lag]) ** 2;
      energy += samples[i] ** 2 + samples[i - lag] ** 2;
    }
    return difference / energy;
  };
  const descend = (from) => {
    let lag = from;
    while (mismatch(lag + 1) < mismatch(lag)) lag++;
    while (mismatch(lag - 1) < mismatch(lag)) lag--;
    return lag;
  };
  let lag = 1;
  while (mismatch(lag) < 1) lag++;
  while (mismatch(lag) > 0.1) lag++;
  lag = descend(lag);
  for (let doubling = 0; doubling < 3; doubling++) lag = descend(lag * 2);
  return (8 * rate) / lag;
}

export const peakOf = (samples) => samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
