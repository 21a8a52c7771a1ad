import { hasTag } from '../../kernel/bytes.ts';
import { amrDuration } from './amr.ts';
import { readMidi } from './midi.ts';
import { mp3Duration } from './mp3.ts';
import { readRingTone } from './ring-tone.ts';
import { readToneSequence } from './tone-sequence.ts';
import { readWav } from './wav.ts';

/** Long enough that a game which restarts a sound whenever it ends does not run in a busy loop. */
const UNMEASURED_DURATION = 1_000_000;

function unmeasured(hasSignature: (bytes: Uint8Array) => boolean): (bytes: Uint8Array) => number | null {
  return (bytes) => (hasSignature(bytes) ? UNMEASURED_DURATION : null);
}

/** Each returns the duration in microseconds of a file in its format. MP3 has no signature, so it is tried last. */
const DURATION_READERS = {
  midi: (bytes) => readMidi(bytes)?.duration,
  wav: (bytes) => {
    const wav = readWav(bytes);
    return wav && (wav.frames / wav.rate) * 1e6;
  },
  toneSequence: (bytes) => readToneSequence(bytes)?.duration,
  ringTone: (bytes) => readRingTone(bytes)?.duration,
  amr: amrDuration,
  aac: unmeasured((bytes) => hasTag(bytes, 0, 'ADIF') || (bytes[0] === 0xff && (bytes[1] & 0xf6) === 0xf0)),
  au: unmeasured((bytes) => hasTag(bytes, 0, '.snd')),
  iMelody: unmeasured((bytes) => hasTag(bytes, 0, 'BEGIN:IMELODY')),
  mp4: unmeasured((bytes) => hasTag(bytes, 4, 'ftyp')),
  smaf: unmeasured((bytes) => hasTag(bytes, 0, 'MMMD')),
  xmf: unmeasured((bytes) => hasTag(bytes, 0, 'XMF_')),
  mp3: mp3Duration,
} satisfies Record<string, (bytes: Uint8Array) => number | null | undefined>;

export type FileFormat = keyof typeof DURATION_READERS;

/** Detects a sound file's format and duration from its content, because games often declare the wrong type. */
export function identify(bytes: Uint8Array): { format: FileFormat; duration: number } | null {
  for (const format of Object.keys(DURATION_READERS) as FileFormat[]) {
    const duration = DURATION_READERS[format](bytes);
    if (typeof duration === 'number') return { format, duration: Math.round(duration) };
  }
  return null;
}
