import type { FileFormat } from '../commands.ts';
import { amrDuration } from './amr.ts';
import { readMidi } from './midi.ts';
import { mp3Duration } from './mp3.ts';
import { readRingTone } from './ring-tone.ts';
import { readToneSequence } from './tone-sequence.ts';
import { readWav } from './wav.ts';

/** Each gives the microseconds that a file of its format lasts. MP3 has no signature, and so comes last. */
const MEASURES: Record<FileFormat, (bytes: Uint8Array) => number | null | undefined> = {
  midi: (bytes) => readMidi(bytes)?.duration,
  wav: (bytes) => {
    const wav = readWav(bytes);
    return wav && (wav.frames / wav.rate) * 1e6;
  },
  toneSequence: (bytes) => readToneSequence(bytes)?.duration,
  ringTone: (bytes) => readRingTone(bytes)?.duration,
  amr: amrDuration,
  mp3: mp3Duration,
};

/** Tells a sound file's format and length from its content, since the type that a game declares is often wrong. */
export function identify(bytes: Uint8Array): { format: FileFormat; duration: number } | null {
  for (const format of Object.keys(MEASURES) as FileFormat[]) {
    const duration = MEASURES[format](bytes);
    if (typeof duration === 'number') return { format, duration: Math.round(duration) };
  }
  return null;
}
